public struct UIFontDescriptor: Hashable, Codable, Sendable {
    public enum AttributeName: Hashable, Sendable { case family, name, size, traits, featureSettings }
    public enum TraitKey: Hashable, Sendable { case weight, symbolic }

    public enum SystemDesign: Hashable, Codable, Sendable {
        case `default`, rounded, serif, monospaced
    }

    public struct SymbolicTraits: OptionSet, Sendable {
        public let rawValue: UInt32

        public static let traitItalic: SymbolicTraits = SymbolicTraits(rawValue: 1)
        public static let traitBold: SymbolicTraits = SymbolicTraits(rawValue: 2)

        public static let traitExpanded: SymbolicTraits = SymbolicTraits(rawValue: 32)
        public static let traitCondensed: SymbolicTraits = SymbolicTraits(rawValue: 64)
        public static let traitMonoSpace: SymbolicTraits = SymbolicTraits(rawValue: 1024)

        public init(rawValue: UInt32) { self.rawValue = rawValue }
    }

    public private(set) var pointSize: CGFloat
    /// Nil for the system font.
    package private(set) var name: String?
    package private(set) var weight: UIFont.Weight = .regular
    package private(set) var design: SystemDesign = .default
    package private(set) var isItalic: Bool = false
    package private(set) var hasMonospacedDigits: Bool = false

    init(
        pointSize: CGFloat, weight: UIFont.Weight = .regular, design: SystemDesign = .default, isItalic: Bool = false,
        hasMonospacedDigits: Bool = false
    ) {
        self.pointSize = pointSize
        self.weight = weight
        self.design = design
        self.isItalic = isItalic
        self.hasMonospacedDigits = hasMonospacedDigits
    }

    public init(name: String, size: CGFloat) {
        self.name = name
        pointSize = size
    }

    public init(fontAttributes: [AttributeName: Any] = [:]) {
        self = Self(pointSize: 12).addingAttributes(fontAttributes)
    }

    public static func preferredFontDescriptor(
        withTextStyle style: UIFont.TextStyle, compatibleWith: UITraitCollection? = nil
    ) -> UIFontDescriptor {
        UIFontDescriptor(
            pointSize: compatibleWith.map(style.size) ?? style.currentSize,
            weight: style == .headline ? .semibold : .regular)
    }

    public var symbolicTraits: SymbolicTraits {
        SymbolicTraits(isItalic ? [.traitItalic] : []).union(weight.numeric >= 600 ? .traitBold : [])
    }

    public func withSize(_ size: CGFloat) -> UIFontDescriptor {
        var copy = self
        copy.pointSize = size
        return copy
    }

    public func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
        var copy = self
        copy.design = design
        return copy
    }

    public func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? {
        var copy = self
        copy.isItalic = traits.contains(.traitItalic)
        if traits.contains(.traitMonoSpace) { copy.design = .monospaced }
        if !traits.isDisjoint(with: [.traitExpanded, .traitCondensed]) { Fidelity.ignore("UIFont.Width", lasts: true) }
        copy.weight = traits.contains(.traitBold) ? .bold : .regular
        return copy
    }

    public var postscriptName: String { UIFont(descriptor: self, size: 0).fontName }
    public func object(forKey key: AttributeName) -> Any? { fontAttributes[key] }

    public var fontAttributes: [AttributeName: Any] {
        let own: [AttributeName: Any?] = [
            .name: name, .size: pointSize,
            .traits: [TraitKey.weight: weight.rawValue, .symbolic: symbolicTraits.rawValue] as [TraitKey: Any],
        ]
        return own.compactMapValues(\.self)
    }

    public func withFamily(_ family: String) -> UIFontDescriptor { addingAttributes([.family: family]) }

    public func addingAttributes(_ attributes: [AttributeName: Any]) -> UIFontDescriptor {

        let traits = attributes[.traits] as? [TraitKey: Any] ?? [:]
        var copy = (traits[.symbolic] as? UInt32).flatMap { withSymbolicTraits(SymbolicTraits(rawValue: $0)) } ?? self
        copy.name = (attributes[.name] ?? attributes[.family]) as? String ?? name
        copy.pointSize = CGFloat(number: attributes[.size]) ?? pointSize
        copy.weight =
            traits[.weight] as? UIFont.Weight ?? CGFloat(number: traits[.weight]).map { UIFont.Weight($0) }
            ?? copy.weight
        if attributes[.featureSettings] != nil { Fidelity.ignore("a font's featureSettings", lasts: true) }
        return copy
    }
}
