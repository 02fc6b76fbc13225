import Foundation
import Platform

public struct NSUnderlineStyle: OptionSet, Sendable {
    public let rawValue: Int
    public static let single: Self = Self(rawValue: 1)
    public static let thick: Self = Self(rawValue: 2)
    public static let double: Self = Self(rawValue: 9)

    public init(rawValue: Int) { self.rawValue = rawValue }
}

/// That of a text's first paragraph is used for all of it. `lineBreakMode` has no effect: the view's own decides.
open class NSParagraphStyle: NSObject {
    open var alignment: NSTextAlignment = .natural
    open var lineSpacing: CGFloat = 0
    open var lineBreakMode: NSLineBreakMode = .byWordWrapping
    @Undrawn("paragraphSpacing") open var paragraphSpacing: CGFloat = 0
    @Undrawn("lineHeightMultiple") open var lineHeightMultiple: CGFloat = 0
    @Undrawn("minimumLineHeight") open var minimumLineHeight: CGFloat = 0
    @Undrawn("maximumLineHeight") open var maximumLineHeight: CGFloat = 0
    @Undrawn("firstLineHeadIndent") open var firstLineHeadIndent: CGFloat = 0
    @Undrawn("headIndent") open var headIndent: CGFloat = 0
}

open class NSMutableParagraphStyle: NSParagraphStyle {}

extension NSAttributedString {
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
