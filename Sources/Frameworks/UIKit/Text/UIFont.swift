public final class UIFont: Hashable, Sendable {
    public struct Weight: Hashable, RawRepresentable, Codable, Sendable {
        public let rawValue: CGFloat

        public static let ultraLight: Weight = Weight(-0.8)
        public static let thin: Weight = Weight(-0.6)
        public static let light: Weight = Weight(-0.4)
        public static let regular: Weight = Weight(0)
        public static let medium: Weight = Weight(0.23)
        public static let semibold: Weight = Weight(0.3)
        public static let bold: Weight = Weight(0.4)
        public static let heavy: Weight = Weight(0.56)
        public static let black: Weight = Weight(0.62)

        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        /// The nearest of the weights 100 to 900.
        package var numeric: Int {
            let named: [Weight] = [.ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black]
            let distances = named.map { abs($0.rawValue - rawValue) }
            return 100 * (1 + (distances.indices.min { distances[$0] < distances[$1] } ?? 3))
        }
    }

    public enum Width: Sendable { case compressed, condensed, standard, expanded }

    public enum TextStyle: Hashable, Sendable {
        case largeTitle, title1, title2, title3, headline, subheadline, body, callout, footnote, caption1, caption2

        var defaultSize: CGFloat {
            switch self {
            case .largeTitle: 34
            case .title1: 28
            case .title2: 22
            case .title3: 20
            case .headline, .body: 17
            case .callout: 16
            case .subheadline: 15
            case .footnote: 13
            case .caption1: 12
            case .caption2: 11
            }
        }

        var currentSize: CGFloat { size(for: UITraitCollection()) }

        func size(for traits: UITraitCollection) -> CGFloat {
            UIKitHost.current.textStyleSize(self, traits.preferredContentSizeCategory) ?? defaultSize
        }
    }

    public let fontDescriptor: UIFontDescriptor

    public static let systemFontSize: CGFloat = 14
    public static let smallSystemFontSize: CGFloat = 12
    public static let labelFontSize: CGFloat = 17
    public static let buttonFontSize: CGFloat = 18

    /// A size of zero keeps the descriptor's.
    public init(descriptor: UIFontDescriptor, size: CGFloat) {
        fontDescriptor = size > 0 ? descriptor.withSize(size) : descriptor
    }

    public convenience init?(name: String, size: CGFloat) {
        self.init(descriptor: UIFontDescriptor(name: name, size: size), size: 0)
    }

    public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular, width: Width = .standard) -> UIFont {
        if width != .standard { Fidelity.ignore("UIFont.Width", lasts: true) }
        return UIFont(descriptor: UIFontDescriptor(pointSize: size, weight: weight), size: 0)
    }

    public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .semibold) }

    public static func italicSystemFont(ofSize size: CGFloat) -> UIFont {
        UIFont(descriptor: UIFontDescriptor(pointSize: size, isItalic: true), size: 0)
    }

    public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        UIFont(descriptor: UIFontDescriptor(pointSize: size, weight: weight, design: .monospaced), size: 0)
    }

    public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        UIFont(descriptor: UIFontDescriptor(pointSize: size, weight: weight, hasMonospacedDigits: true), size: 0)
    }

    public static func preferredFont(forTextStyle style: TextStyle, compatibleWith: UITraitCollection? = nil) -> UIFont
    {
        UIFont(descriptor: .preferredFontDescriptor(withTextStyle: style), size: compatibleWith.map(style.size) ?? 0)
    }

    public func withSize(_ size: CGFloat) -> UIFont { UIFont(descriptor: fontDescriptor, size: size) }

    public var pointSize: CGFloat { fontDescriptor.pointSize }
    public var fontName: String { fontDescriptor.name ?? ".SFUI-Regular" }
    public var familyName: String {
        fontDescriptor.name.map { String($0.prefix { $0 != "-" }) } ?? ".AppleSystemUIFont"
    }

    // San Francisco's proportions, for every font.
    public var lineHeight: CGFloat { pointSize * 1.193359 }
    public var ascender: CGFloat { pointSize * 0.952148 }
    public var descender: CGFloat { pointSize * -0.241211 }
    public var leading: CGFloat { 0 }
    public var capHeight: CGFloat { pointSize * 0.7046 }
    public var xHeight: CGFloat { pointSize * 0.526 }

    public static func == (left: UIFont, right: UIFont) -> Bool { left.fontDescriptor == right.fontDescriptor }

    public func hash(into hasher: inout Hasher) { hasher.combine(fontDescriptor) }
}

/// Scales sizes as Dynamic Type scales a text style.
public final class UIFontMetrics: Sendable {
    private let style: UIFont.TextStyle

    public static let `default`: UIFontMetrics = UIFontMetrics(forTextStyle: .body)

    public init(forTextStyle style: UIFont.TextStyle) {
        self.style = style
    }

    public func scaledValue(for value: CGFloat, compatibleWith: UITraitCollection? = nil) -> CGFloat {
        value * (compatibleWith.map(style.size) ?? style.currentSize) / style.defaultSize
    }

    public func scaledFont(
        for font: UIFont, maximumPointSize: CGFloat = .infinity, compatibleWith: UITraitCollection? = nil
    ) -> UIFont {
        font.withSize(min(scaledValue(for: font.pointSize, compatibleWith: compatibleWith).rounded(), maximumPointSize))
    }
}
