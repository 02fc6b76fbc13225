/// Frosted glass: it blurs what is behind it.
public struct Material: Hashable, ShapeStyle {
    private enum Kind {
        case ultraThin, thin, regular, thick, ultraThick, bar
    }

    private let kind: Kind

    public static let ultraThin: Material = Material(kind: .ultraThin)
    public static let thin: Material = Material(kind: .thin)
    public static let regular: Material = Material(kind: .regular)
    public static let thick: Material = Material(kind: .thick)
    public static let ultraThick: Material = Material(kind: .ultraThick)
    public static let bar: Material = Material(kind: .bar)

    public func _ink(in context: _StyleContext) -> _Ink {
        if kind == .ultraThick { Fidelity.approximate("ultraThickMaterial") }
        let recipes = context.environment.look.materials
        let recipe =
            switch kind {
            case .ultraThin: recipes.ultraThin
            case .thin: recipes.thin
            case .regular: recipes.regular
            case .thick, .ultraThick: recipes.thick
            case .bar: recipes.bar
            }
        let paint = recipe.paint(isDark: context.environment.colorScheme == .dark)
        guard context.environment.accessibilityReduceTransparency else { return Ink(paint) }
        var opaque = paint.representativeColor
        opaque.alpha = 1
        return Ink(.color(opaque))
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
