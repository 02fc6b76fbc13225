public struct GlassButtonStyle: PrimitiveButtonStyle {
    private let glass: Glass

    public init() { self.init(.regular) }
    public init(_ glass: Glass) { self.glass = glass }

    public func makeBody(configuration: Configuration) -> some View {
        BorderedButton(configuration: configuration, isProminent: false, glass: glass)
    }
}

public struct GlassProminentButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BorderedButton(configuration: configuration, isProminent: true, glass: .regular)
    }
}

extension PrimitiveButtonStyle where Self == GlassButtonStyle {
    public static var glass: GlassButtonStyle { GlassButtonStyle() }
    public static func glass(_ glass: Glass) -> GlassButtonStyle { GlassButtonStyle(glass) }
}

extension PrimitiveButtonStyle where Self == GlassProminentButtonStyle {
    public static var glassProminent: GlassProminentButtonStyle { GlassProminentButtonStyle() }
}

/// On a toolbar's item whose glass has this colour.
package enum ProminentItemTrait: TraitKey {
    package typealias Value = Color
}

public enum ButtonSizing: Hashable, Sendable {
    case automatic, fitted, flexible
}

extension EnvironmentValues {
    public var buttonSizing: ButtonSizing { self[nearest: ButtonSizing.self] ?? .automatic }

    /// The tint around a bar of glass, which only its prominent items take.
    package var outerTint: AnyShapeStyle? {
        get { self[nearest: AnyShapeStyle.self] }
        set { self[nearest: AnyShapeStyle.self] = newValue }
    }

    /// Whether a bar provides the glass behind the controls here.
    package var isOnBarGlass: Bool { controlContext == .toolbar && look.glassBars != nil }
}

extension View {
    public func buttonSizing(_ sizing: ButtonSizing) -> some View {
        changingEnvironment(named: "buttonSizing") { $0[nearest: ButtonSizing.self] = sizing }
    }
}
