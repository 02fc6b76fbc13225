public struct BorderedButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BorderedButton(configuration: configuration, isProminent: false)
    }
}

public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BorderedButton(configuration: configuration, isProminent: true)
    }
}

extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
    public static var bordered: BorderedButtonStyle { BorderedButtonStyle() }
}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
    public static var borderedProminent: BorderedProminentButtonStyle { BorderedProminentButtonStyle() }
}

struct BorderedButton: View {
    let configuration: PrimitiveButtonStyleConfiguration
    let isProminent: Bool
    var glass: Glass?
    @Environment(\.self) private var environment

    private var fill: AnyShapeStyle {
        guard environment.isEnabled else { return AnyShapeStyle(Color(system: .tertiaryFill)) }
        let color = environment.buttonColor(for: configuration.role)
        if isProminent { return color }
        guard environment.tint != nil else { return AnyShapeStyle(Color(system: .secondaryFill)) }
        let opacity = environment.look.buttons.tintedFillOpacity
        return AnyShapeStyle(color.opacity(environment.colorScheme == .dark ? opacity.dark : opacity.light))
    }

    var body: some View {
        if environment.isOnBarGlass, isProminent, environment.isEnabled {
            label(AnyShapeStyle(Color.white)) { $0.touchableThroughout() }.trait(ProminentItemTrait.self, tint)
        } else if environment.isOnBarGlass {
            label(environment.buttonColor(for: configuration.role)) { $0.touchableThroughout() }
        } else if let glass, environment.look.glass != nil {
            let isTinted = isProminent && environment.isEnabled
            label(
                isTinted ? AnyShapeStyle(Color.white) : environment.buttonColor(for: configuration.role, onGlass: true)
            ) {
                $0.modifier(
                    ButtonBorder(
                        fill: AnyShapeStyle(Color.clear), glass: (isTinted ? glass.tint(tint) : glass).interactive()))
            }
        } else {
            let _ = glass.map { _ in Fidelity.approximate("buttonStyle(.glass)") }
            label(
                isProminent && environment.isEnabled
                    ? AnyShapeStyle(Color.white) : environment.buttonColor(for: configuration.role)
            ) {
                $0.modifier(ButtonBorder(fill: fill, isCapsule: glass != nil))
            }
        }
    }

    private var tint: Color {
        let style =
            configuration.role == .destructive
            ? AnyShapeStyle(Color.red) : environment.tint ?? environment.outerTint ?? AnyShapeStyle(Color.accentColor)
        return Color(
            source: .fixed(
                style.paint(in: CGRect(x: 0, y: 0, width: 1, height: 1), environment: environment).representativeColor))
    }

    private func label(_ color: AnyShapeStyle, dressed: @escaping (_ControlPart) -> some View) -> some View {
        Pressable(action: configuration.action) { isPressed in
            dressed(_ControlPart(ButtonLabel(label: configuration.label).defaultForegroundStyle(color)))
                .opacity(isPressed ? environment.look.buttons.pressedOpacity : 1)
        }
    }
}

/// The padding, the font and the filled shape of a bordered button.
struct ButtonBorder: ViewModifier {
    let fill: AnyShapeStyle
    var glass: Glass = .identity
    var isCapsule = false
    @Environment(\.self) private var environment

    func body(content: Content) -> some View {
        let (size, metrics) = (environment.controlSize, environment.look.buttons)
        let shape = isCapsule ? .capsule : environment[ButtonBorderShapeKey.self].resolved(for: size, environment.look)
        let padding = size < .regular ? metrics.smallPadding : size > .regular ? metrics.largePadding : metrics.padding
        if size != .regular, environment.look.glass == nil {
            Fidelity.approximate("the padding of controlSize(.\(size))")
        }
        return
            content
            .defaultFont(size < .regular ? .subheadline : .body)
            .multilineTextAlignment(.center)
            .environment(\.controlContext, environment.controlContext == .toolbar ? .toolbar : .standard)
            .frame(maxWidth: environment.buttonSizing == .flexible ? .infinity : nil)
            .padding(.horizontal, shape == .circle ? padding.height : padding.width)
            .padding(.vertical, padding.height)
            .background(shape.fill(fill))
            .onGlass(glass, in: shape)
            .touchableThroughout()
    }
}
