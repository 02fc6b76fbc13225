public struct DefaultButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        AutomaticButton(configuration: configuration)
    }
}

public struct BorderlessButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BorderlessButton(configuration: configuration)
    }
}

public struct PlainButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        PlainButton(configuration: configuration)
    }
}

extension PrimitiveButtonStyle where Self == DefaultButtonStyle {
    public static var automatic: DefaultButtonStyle { DefaultButtonStyle() }
}

extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
    public static var borderless: BorderlessButtonStyle { BorderlessButtonStyle() }
}

extension PrimitiveButtonStyle where Self == PlainButtonStyle {
    public static var plain: PlainButtonStyle { PlainButtonStyle() }
}

/// A button's label as one view: several stand side by side.
package struct ButtonLabel: View {
    package let label: _ControlPart

    package init(label: _ControlPart) {
        self.label = label
    }

    package var body: some View {
        HStack { label }
    }
}

struct AutomaticButton: PrimitiveView {
    let configuration: PrimitiveButtonStyleConfiguration

    func _update(_ node: ViewNode) {
        var environment = node.environment
        let isConfirming = environment.isOnBarGlass && configuration.role == .confirm
        guard
            let style = isConfirming
                ? AnyPrimitiveButtonStyle(GlassProminentButtonStyle()) : environment.automaticButtonStyle
        else {
            return node.setContent(BorderlessButton(configuration: configuration), environment: environment)
        }
        environment.automaticButtonStyle = nil
        node.setContent(style.makeBody(configuration), environment: environment)
    }
}

private struct BorderlessButton: View {
    let configuration: PrimitiveButtonStyleConfiguration
    @Environment(\.self) private var environment

    var body: some View {
        Pressable(action: configuration.action) { isPressed in
            ButtonLabel(label: configuration.label)
                .defaultForegroundStyle(environment.buttonColor(for: configuration.role))
                .multilineTextAlignment(environment.controlContext == .listRow ? .leading : .center)
                .opacity(isPressed ? environment.look.buttons.pressedBorderlessOpacity : 1)
                .touchableThroughout()
        }
    }
}

private struct PlainButton: View {
    let configuration: PrimitiveButtonStyleConfiguration
    @Environment(\.isEnabled) private var isEnabled
    @Environment(\.look.buttons) private var metrics

    var body: some View {
        Pressable(action: configuration.action) { isPressed in
            ButtonLabel(label: configuration.label).opacity(
                isEnabled ? (isPressed ? metrics.pressedOpacity : 1) : metrics.disabledOpacity)
        }
    }
}

extension EnvironmentValues {
    package func buttonColor(for role: ButtonRole?, onGlass: Bool = false) -> AnyShapeStyle {
        guard isEnabled else { return AnyShapeStyle(Color(system: .tertiaryLabel)) }
        if role == .destructive, controlContext != .toolbar || look.glass != nil { return AnyShapeStyle(Color.red) }
        return (onGlass || isOnBarGlass) && tint == nil ? AnyShapeStyle(Color.primary) : AnyShapeStyle(.tint)
    }
}
