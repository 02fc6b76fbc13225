/// Frosted glass: it blurs what is behind it.
public struct Material: Hashable, ShapeStyle {
    private let blurRadius: CGFloat
    private let saturation: Double
    private let light: RGBA
    private let dark: RGBA

    public static let ultraThin: Material = Material(22.5, 1.1, light: (0xE4E4E4, 0.39), dark: (0x484848, 0.43))
    public static let thin: Material = Material(30, 1.35, light: (0xEDEDED, 0.6), dark: (0x303030, 0.63))
    public static let regular: Material = Material(30, 1.5, light: (0xF3F3F3, 0.81), dark: (0x262626, 0.8))
    public static let thick: Material = Material(45, 1.5, light: (0xF5F5F5, 0.96), dark: (0x202020, 0.98))
    public static var ultraThick: Material {
        Fidelity.approximate("ultraThickMaterial")
        return thick
    }
    public static let bar: Material = Material(22.5, 1.1, light: (0xF4F4F4, 0.73), dark: (0x191919, 0.73))

    private init(_ blurRadius: CGFloat, _ saturation: Double, light: (UInt32, Double), dark: (UInt32, Double)) {
        self.blurRadius = blurRadius
        self.saturation = saturation
        self.light = RGBA(hex: light.0, alpha: light.1)
        self.dark = RGBA(hex: dark.0, alpha: dark.1)
    }

    public func _ink(in context: _StyleContext) -> _Ink {
        let isDark = context.environment.colorScheme == .dark
        return Ink(
            .material(
                blurRadius: blurRadius, saturation: isDark && self == .bar ? 2 : saturation, tint: isDark ? dark : light
            ))
    }
}

extension ShapeStyle where Self == Material {
    public static var ultraThinMaterial: Material { .ultraThin }
    public static var thinMaterial: Material { .thin }
    public static var regularMaterial: Material { .regular }
    public static var thickMaterial: Material { .thick }
    public static var ultraThickMaterial: Material { .ultraThick }
    public static var bar: Material { Material.bar }
}

extension EnvironmentValues {
    /// The material that was last put behind the view.
    public var backgroundMaterial: Material? {
        get { self[nearest: Material.self] }
        set { self[nearest: Material.self] = newValue }
    }
}

extension View {
    func standing<Style: ShapeStyle>(on style: Style) -> ModifiedContent<Self, ActionModifier> {
        let material = Style.self == Material.self ? style as? Material : nil
        return changingEnvironment(named: nil) { if let material { $0.backgroundMaterial = material } }
    }
}
