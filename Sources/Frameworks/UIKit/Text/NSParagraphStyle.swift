import Foundation
import Platform

public struct NSUnderlineStyle: OptionSet, Sendable {
    public let rawValue: Int
    public static let single: Self = Self(rawValue: 1)
    public static let thick: Self = Self(rawValue: 2)
    public static let double: Self = Self(rawValue: 9)

    public init(rawValue: Int) { self.rawValue = rawValue }
}

/// It is no `NSObject`, since Foundation on Linux traps when it compares two of those in an attributed string.
/// `lineBreakMode` has no effect: the view's own decides.
open class NSParagraphStyle: Hashable {
    public struct LineBreakStrategy: OptionSet, Sendable {
        public let rawValue: UInt
        public static let pushOut: Self = Self(rawValue: 1)
        public static let hangulWordPriority: Self = Self(rawValue: 2)
        public static let standard: Self = Self(rawValue: 0xFFFF)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    @Undrawn("hyphenationFactor") open var hyphenationFactor: Float = 0
    @Undrawn("tailIndent") open var tailIndent: CGFloat = 0
    @Undrawn("lineBreakStrategy") open var lineBreakStrategy: LineBreakStrategy = []
    open var alignment: NSTextAlignment = .natural
    open var lineSpacing: CGFloat = 0
    open var paragraphSpacing: CGFloat = 0
    open var lineHeightMultiple: CGFloat = 0
    open var minimumLineHeight: CGFloat = 0
    open var maximumLineHeight: CGFloat = 0
    open var lineBreakMode: NSLineBreakMode = .byWordWrapping
    @Undrawn("paragraphSpacingBefore") open var paragraphSpacingBefore: CGFloat = 0
    @Undrawn("firstLineHeadIndent") open var firstLineHeadIndent: CGFloat = 0
    @Undrawn("headIndent") open var headIndent: CGFloat = 0

    public init() {}

    open class var `default`: NSParagraphStyle { NSParagraphStyle() }

    package var spacing: ParagraphSpacing {
        ParagraphSpacing(
            betweenLines: lineSpacing, after: paragraphSpacing,
            heightFactor: lineHeightMultiple > 0 ? lineHeightMultiple : 1,
            leastHeight: minimumLineHeight, greatestHeight: maximumLineHeight > 0 ? maximumLineHeight : .infinity)
    }

    open func copy() -> Any { mutableCopy() }

    open func mutableCopy() -> Any {
        let copy = NSMutableParagraphStyle()
        (copy.alignment, copy.lineSpacing, copy.paragraphSpacing) = (alignment, lineSpacing, paragraphSpacing)
        (copy.lineHeightMultiple, copy.minimumLineHeight, copy.maximumLineHeight) = (
            lineHeightMultiple, minimumLineHeight, maximumLineHeight
        )
        return copy
    }

    public static func == (a: NSParagraphStyle, b: NSParagraphStyle) -> Bool {
        a.alignment == b.alignment && a.spacing == b.spacing
    }
    public func hash(into hasher: inout Hasher) { hasher.combine(spacing) }
}

open class NSMutableParagraphStyle: NSParagraphStyle {}

extension NSAttributedString {
    /// All of it takes the attributes of its first character, and any other is reported.
    public func draw(in rect: CGRect) {
        guard length > 0 else { return }
        var first = NSRange()
        string.draw(in: rect, withAttributes: attributes(at: 0, effectiveRange: &first))
        if first.length < length { Fidelity.approximate("the attributes of a drawn string", lasts: true) }
    }

    public func draw(at point: CGPoint) {
        draw(in: CGRect(origin: point, size: CGSize(width: CGFloat.infinity, height: .infinity)))
    }

    public func size() -> CGSize { boundingRect(with: .zero, context: nil).size }

    /// `context` has no effect: it only receives measures.
    public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: AnyObject?) -> CGRect {
        let width = options.contains(.usesLineFragmentOrigin) && size.width > 0 ? size.width : .infinity
        return CGRect(
            origin: .zero,
            size: UIKitHost.current.measureStyled(
                StyledString(string: self, font: .systemFont(ofSize: 12), color: .black), width))
    }
}
