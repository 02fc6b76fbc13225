public struct UIFontDescriptor: Hashable, Sendable {
    public enum SystemDesign: Hashable, Sendable {
        case `default`, rounded, serif, monospaced
    }

    public struct SymbolicTraits: OptionSet, Sendable {
        public let rawValue: UInt32

        public static let traitItalic: SymbolicTraits = SymbolicTraits(rawValue: 1)
        public static let traitBold: SymbolicTraits = SymbolicTraits(rawValue: 2)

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

    public static func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle) -> UIFontDescriptor {
        UIFontDescriptor(pointSize: style.currentSize, weight: style == .headline ? .semibold : .regular)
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
        copy.weight = traits.contains(.traitBold) ? .bold : .regular
        return copy
    }
}
