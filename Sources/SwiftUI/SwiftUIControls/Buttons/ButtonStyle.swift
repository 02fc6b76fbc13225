/// Gives buttons a look, and leaves them the usual touch.
@MainActor @preconcurrency
public protocol ButtonStyle {
    associatedtype Body: View

    typealias Configuration = ButtonStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ButtonStyleConfiguration {
    public typealias Label = _ControlPart

    public let role: ButtonRole?
    public let label: Label
    public let isPressed: Bool
}

/// Gives buttons a look, and decides what triggers them.
@MainActor @preconcurrency
public protocol PrimitiveButtonStyle {
    associatedtype Body: View

    typealias Configuration = PrimitiveButtonStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct PrimitiveButtonStyleConfiguration {
    public typealias Label = _ControlPart

    public let role: ButtonRole?
    public let label: Label
    let action: @MainActor () -> Void

    @MainActor @preconcurrency
    public func trigger() {
        action()
    }
}

package typealias AnyPrimitiveButtonStyle = AnyStyle<PrimitiveButtonStyleConfiguration>

extension AnyPrimitiveButtonStyle {
    package init(_ style: some PrimitiveButtonStyle) {
        self.init(style) { $0.makeBody(configuration: $1) }
    }

    package init(_ style: some ButtonStyle) {
        self.init(
            PressedButtonStyle(look: AnyStyle<ButtonStyleConfiguration>(style) { $0.makeBody(configuration: $1) }))
    }
}

/// Adds the usual touch to a `ButtonStyle`.
private struct PressedButtonStyle: PrimitiveButtonStyle {
    let look: AnyStyle<ButtonStyleConfiguration>

    func makeBody(configuration: Configuration) -> some View {
        Pressable(action: configuration.action) { isPressed in
            let label = _ControlPart(ButtonLabel(label: configuration.label))
            _ControlPart(
                look.makeBody(ButtonStyleConfiguration(role: configuration.role, label: label, isPressed: isPressed)))
        }
    }
}

extension EnvironmentValues {
    /// The look that a menu, an alert or a bar gives to buttons that have no style of their own.
    package var automaticButtonStyle: AnyPrimitiveButtonStyle? {
        get { self[AutomaticButtonStyleKey.self] }
        set { self[AutomaticButtonStyleKey.self] = newValue }
    }
}

private enum AutomaticButtonStyleKey: EnvironmentKey {
    static var defaultValue: AnyPrimitiveButtonStyle? { nil }
}

extension View {
    public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
        styled(AnyPrimitiveButtonStyle(style), named: "buttonStyle")
    }

    public func buttonStyle(_ style: some ButtonStyle) -> some View {
        styled(AnyPrimitiveButtonStyle(style), named: "buttonStyle")
    }
}

extension AnyPrimitiveButtonStyle: ScreenBound {}
