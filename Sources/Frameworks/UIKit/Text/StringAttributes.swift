extension NSAttributedString.Key {
    public static var font: Self { Self("NSFont") }
    public static var foregroundColor: Self { Self("NSColor") }
    public static var backgroundColor: Self { Self("NSBackgroundColor") }
    public static var kern: Self { Self("NSKern") }
    public static var link: Self { Self("NSLink") }
    public static var underlineStyle: Self { Self("NSUnderline") }
    public static var underlineColor: Self { Self("NSUnderlineColor") }
    public static var strikethroughStyle: Self { Self("NSStrikethrough") }
    public static var strikethroughColor: Self { Self("NSStrikethroughColor") }
    public static var baselineOffset: Self { Self("NSBaselineOffset") }
    public static var paragraphStyle: Self { Self("NSParagraphStyle") }
    public static var strokeColor: Self { Self("NSStrokeColor") }
    public static var strokeWidth: Self { Self("NSStrokeWidth") }
}

extension String {
    /// The size of the text, unwrapped, in the font among the attributes.
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        let font = attributes?[.font] as? UIFont ?? .systemFont(ofSize: 12)
        let lines = components(separatedBy: "\n")
        let widths = lines.compactMap { UIKitHost.current.measureText($0, font) }
        if widths.isEmpty { Fidelity.ignore("String.size(withAttributes:)", lasts: true) }
        return CGSize(width: widths.max() ?? 0, height: font.lineHeight * CGFloat(lines.count))
    }
}

extension NSString {
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        description.size(withAttributes: attributes)
    }
}

public struct NSStringDrawingOptions: OptionSet, Sendable {
    public let rawValue: Int

    public static let usesLineFragmentOrigin: Self = Self(rawValue: 1)
    public static let usesFontLeading: Self = Self(rawValue: 2)
    public static let truncatesLastVisibleLine: Self = Self(rawValue: 32)

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

extension String {
    /// With `usesLineFragmentOrigin` the text wraps at the width of `size`.
    /// `context` has no effect: it only receives measures.
    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: AnyObject?
    ) -> CGRect {
        guard options.contains(.usesLineFragmentOrigin), size.width > 0 else {
            return CGRect(origin: .zero, size: self.size(withAttributes: attributes))
        }
        let font = attributes?[.font] as? UIFont ?? .systemFont(ofSize: 12)
        guard let wrapped = UIKitHost.current.wrapText(self, font, size.width) else {
            Fidelity.ignore("String.boundingRect", lasts: true)
            return .zero
        }
        return CGRect(x: 0, y: 0, width: wrapped.width, height: font.lineHeight * CGFloat(wrapped.lineCount))
    }
}

extension NSString {
    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: AnyObject?
    ) -> CGRect {
        description.boundingRect(with: size, options: options, attributes: attributes, context: context)
    }
}
