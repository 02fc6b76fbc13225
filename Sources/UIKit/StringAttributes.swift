extension NSAttributedString.Key {
    public static var font: Self { Self("NSFont") }
    public static var foregroundColor: Self { Self("NSColor") }
    public static var backgroundColor: Self { Self("NSBackgroundColor") }
    public static var kern: Self { Self("NSKern") }
}

extension String {
    /// The size of the text, unwrapped, in the font among the attributes.
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        let font = attributes?[.font] as? UIFont ?? .systemFont(ofSize: 12)
        let lines = components(separatedBy: "\n")
        let widths = lines.compactMap { UIKitHost.measureText($0, font) }
        if widths.isEmpty { UIKitHost.reportIgnored("String.size(withAttributes:)") }
        return CGSize(width: widths.max() ?? 0, height: font.lineHeight * CGFloat(lines.count))
    }
}

extension NSString {
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        description.size(withAttributes: attributes)
    }
}
