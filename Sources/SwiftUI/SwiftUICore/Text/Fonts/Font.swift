/// A font whose size may depend on the environment.
public struct Font: Hashable, Sendable {
    public struct Weight: Hashable, Sendable {
        /// From 100 to 900.
        let value: Int

        public static let ultraLight: Weight = Weight(value: 100)
        public static let thin: Weight = Weight(value: 200)
        public static let light: Weight = Weight(value: 300)
        public static let regular: Weight = Weight(value: 400)
        public static let medium: Weight = Weight(value: 500)
        public static let semibold: Weight = Weight(value: 600)
        public static let bold: Weight = Weight(value: 700)
        public static let heavy: Weight = Weight(value: 800)
        public static let black: Weight = Weight(value: 900)
    }

    public struct Width: Hashable, Sendable {
        public var value: CGFloat

        public static let compressed: Width = Width(-0.3)
        public static let condensed: Width = Width(-0.2)
        public static let standard: Width = Width(0)
        public static let expanded: Width = Width(0.2)

        public init(_ value: CGFloat) { self.value = value }
    }

    public enum Design: Hashable, Sendable {
        case `default`, serif, rounded, monospaced
    }

    public enum Leading: Hashable, Sendable {
        case standard, tight, loose
    }

    /// What can be changed about a font, by the font's own methods or by modifiers around the text.
    struct Traits: Hashable, Sendable {
        var weight: Weight?
        var design: Design?
        var width: Width?
        var isBold: Bool?
        var isItalic: Bool?
        var isMonospaced: Bool?
        var hasMonospacedDigits: Bool?

        /// These traits, and those of `outer` where none is set.
        func over(_ outer: Traits) -> Traits {
            Traits(
                weight: weight ?? outer.weight, design: design ?? outer.design, width: width ?? outer.width,
                isBold: isBold ?? outer.isBold, isItalic: isItalic ?? outer.isItalic,
                isMonospaced: isMonospaced ?? outer.isMonospaced,
                hasMonospacedDigits: hasMonospacedDigits ?? outer.hasMonospacedDigits)
        }
    }

    private var name: String?
    /// Nil is the style's own size. With a style, a size grows as the style does.
    private var size: CGFloat?
    private var style: TextStyle?
    private(set) var traits = Traits()
    private(set) var leading = Leading.standard
    private var scale: CGFloat = 1
    private var hasSmallLowercase = false
    private var hasSmallUppercase = false

    public static let `default`: Font = .body
    public static let largeTitle: Font = Font(style: .largeTitle)
    public static let title: Font = Font(style: .title)
    public static let title2: Font = Font(style: .title2)
    public static let title3: Font = Font(style: .title3)
    public static let headline: Font = Font(style: .headline)
    public static let subheadline: Font = Font(style: .subheadline)
    public static let body: Font = Font(style: .body)
    public static let callout: Font = Font(style: .callout)
    public static let footnote: Font = Font(style: .footnote)
    public static let caption: Font = Font(style: .caption)
    public static let caption2: Font = Font(style: .caption2)

    public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
        Font(style: style, traits: Traits(weight: weight, design: design))
    }

    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
        Font(size: size, traits: Traits(weight: weight, design: design))
    }

    public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle = .body) -> Font {
        Font(name: name, size: size, style: textStyle)
    }

    public static func custom(_ name: String, fixedSize: CGFloat) -> Font { Font(name: name, size: fixedSize) }

    public func scaled(by factor: CGFloat) -> Font { changing { $0.scale *= factor } }
    public func pointSize(_ size: CGFloat) -> Font { changing { ($0.size, $0.style, $0.scale) = (size, nil, 1) } }
    public func weight(_ weight: Weight) -> Font { changing { $0.traits.weight = weight } }
    public func width(_ width: Width) -> Font { changing { $0.traits.width = width } }
    public func bold(_ isActive: Bool = true) -> Font { changing { $0.traits.isBold = isActive } }
    public func italic(_ isActive: Bool = true) -> Font { changing { $0.traits.isItalic = isActive } }
    public func monospaced(_ isActive: Bool = true) -> Font { changing { $0.traits.isMonospaced = isActive } }
    public func monospacedDigit() -> Font { changing { $0.traits.hasMonospacedDigits = true } }
    public func leading(_ leading: Leading) -> Font { changing { $0.leading = leading } }
    public func smallCaps() -> Font { lowercaseSmallCaps().uppercaseSmallCaps() }
    public func lowercaseSmallCaps() -> Font { changing { $0.hasSmallLowercase = true } }
    public func uppercaseSmallCaps() -> Font { changing { $0.hasSmallUppercase = true } }

    private func changing(_ change: (inout Font) -> Void) -> Font {
        var font = self
        change(&font)
        return font
    }

    /// The font at the settings' text size, with `overrides` in place of its own traits.
    func resolved(_ overrides: Traits, _ settings: TextSettings, in look: Look) -> FontSpec {
        let (traits, typeSize) = (overrides.over(traits), settings.dynamicTypeSize)
        var spec = FontSpec(size: style?.size(at: typeSize, in: look) ?? 17, weight: traits.weight?.value)
        if let size = size?.checked("A font's size") {
            if size < 0 { Fidelity.warn("A font's size is negative, so its text is not drawn.") }
            let growth = style?.growth(at: typeSize, in: look) ?? 1
            spec.size = FontSpec(size: growth == 1 ? size : (size * growth).rounded()).size
        } else if let style {
            spec.pitch = style.pitch(at: typeSize, in: look) + (leading == .tight ? -2 : leading == .loose ? 2 : 0)
            if style == .headline, spec.weight == nil { spec.weight = Weight.semibold.value }
        }
        if scale != 1, let scale = scale.checked("A font's scale") {
            (spec.size, spec.pitch) = (FontSpec(size: spec.size * scale).size, nil)
        }
        if traits.isBold == true {
            let bold = size == nil && style != .headline ? style?.emphasizedWeight : nil
            spec.weight = max(spec.weight ?? 0, (bold ?? .bold).value)
        }
        if settings.legibilityWeight == .bold, name == nil { spec.weight = min((spec.weight ?? 400) + 200, 900) }
        switch traits.isMonospaced == true ? .monospaced : traits.design ?? .default {
        case .default: spec.family = name.map { .named($0) } ?? .system
        case .serif: spec.family = .serif
        case .rounded: spec.family = .rounded
        case .monospaced: spec.family = .monospaced
        }
        if let width = traits.width?.value, abs(width) <= 1 { spec.width = 1 + width * 0.9 }
        (spec.isItalic, spec.hasMonospacedDigits) = (traits.isItalic == true, traits.hasMonospacedDigits == true)
        (spec.hasSmallLowercase, spec.hasSmallUppercase) = (hasSmallLowercase, hasSmallUppercase)
        return spec
    }
}

/// On iOS a `UIFont` is also Core Text's font.
public typealias CTFont = UIFont

extension Font {
    public init(_ font: UIFont) {
        let descriptor = font.fontDescriptor
        let designs: [UIFontDescriptor.SystemDesign: Design] = [
            .rounded: .rounded, .serif: .serif, .monospaced: .monospaced,
        ]
        self.init(
            name: descriptor.name, size: descriptor.pointSize,
            traits: Traits(
                weight: descriptor.weight == .regular ? nil : Weight(value: descriptor.weight.numeric),
                design: designs[descriptor.design], isItalic: descriptor.isItalic,
                hasMonospacedDigits: descriptor.hasMonospacedDigits))
    }
}
