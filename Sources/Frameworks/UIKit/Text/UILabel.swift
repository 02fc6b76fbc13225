import Foundation
import Platform

public enum NSLineBreakMode: Int, Sendable {
    case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

/// A text of UIKit's, with what its view gives the parts that have no attributes of their own.
package struct StyledString {
    package var string: NSAttributedString
    package var font: UIFont
    package var color: UIColor
    package var alignment: NSTextAlignment = .natural
    /// Zero is no limit.
    package var lineLimit: Int = 0

    package init(
        string: NSAttributedString, font: UIFont, color: UIColor, alignment: NSTextAlignment = .natural,
        lineLimit: Int = 0
    ) {
        (self.string, self.font, self.color, self.alignment, self.lineLimit) = (
            string, font, color, alignment, lineLimit
        )
    }

    @MainActor
    func size(in width: CGFloat) -> CGSize { UIKitHost.current.measureStyled(self, width) }
}

public enum UIBaselineAdjustment: Sendable { case alignBaselines, alignCenters, none }

/// `adjustsFontForContentSizeCategory` has no effect: a scene starts afresh with a new type size.
open class UILabel: UIView {
    @Shown open var attributedText: NSAttributedString? = nil
    @Shown open var font: UIFont! = .systemFont(ofSize: 17)
    @Shown("textColor") open var textColor: UIColor! = .label
    @Shown open var textAlignment: NSTextAlignment = .natural
    @Shown open var numberOfLines: Int = 1
    @Shown open var lineBreakMode: NSLineBreakMode = .byTruncatingTail
    @Shown open var preferredMaxLayoutWidth: CGFloat = 0
    @Shown open var adjustsFontSizeToFitWidth: Bool = false
    @Shown open var minimumScaleFactor: CGFloat = 0
    @Shown open var allowsDefaultTighteningForTruncation: Bool = false
    @Shown open var isEnabled: Bool = true
    @Shown open var shadowColor: UIColor? = nil
    @Shown open var shadowOffset: CGSize = CGSize(width: 0, height: -1)
    @Undrawn("baselineAdjustment") open var baselineAdjustment: UIBaselineAdjustment = .alignBaselines
    /// It has no effect: no label is highlighted.
    open var highlightedTextColor: UIColor?
    @Undrawn("lineBreakStrategy") open var lineBreakStrategy: NSParagraphStyle.LineBreakStrategy = .standard
    private var textFrame: CGRect = .zero
    open var adjustsFontForContentSizeCategory: Bool = false

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var text: String? {
        get { attributedText?.string }
        set { attributedText = newValue.map(NSAttributedString.init(string:)) }
    }

    package var styled: StyledString {
        StyledString(
            string: attributedText ?? NSAttributedString(string: ""), font: font ?? .systemFont(ofSize: 17),
            color: isEnabled ? textColor ?? .label : .tertiaryLabel, alignment: textAlignment, lineLimit: numberOfLines)
    }

    /// A subclass pads the text by passing a smaller rectangle.
    open func drawText(in rect: CGRect) { textFrame = rect }

    package func textFrame(in bounds: CGRect) -> CGRect {
        textFrame = bounds
        _ = UIGraphicsImageRendererContext.recording { drawText(in: bounds) }
        return textFrame
    }

    open override var intrinsicContentSize: CGSize {
        sizeThatFits(
            CGSize(
                width: preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : layoutState.wrappingWidth ?? .infinity,
                height: .infinity))
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        text?.isEmpty == false ? styled.size(in: numberOfLines == 1 || size.width <= 0 ? .infinity : size.width) : .zero
    }
}
