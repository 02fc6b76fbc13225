import Foundation
import Platform

@MainActor @preconcurrency
public protocol UITextViewDelegate: UIScrollViewDelegate {
    func textViewShouldBeginEditing(_ textView: UITextView) -> Bool
    func textViewDidBeginEditing(_ textView: UITextView)
    func textViewDidEndEditing(_ textView: UITextView)
    func textViewDidChange(_ textView: UITextView)
    func textViewDidChangeSelection(_ textView: UITextView)
    func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String) -> Bool
}

extension UITextViewDelegate {
    public func textViewShouldBeginEditing(_ textView: UITextView) -> Bool { true }
    public func textViewDidBeginEditing(_ textView: UITextView) {}
    public func textViewDidEndEditing(_ textView: UITextView) {}
    public func textViewDidChange(_ textView: UITextView) {}
    public func textViewDidChangeSelection(_ textView: UITextView) {}
    public func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String)
        -> Bool
    { true }
}

public enum UITextItemInteraction: Sendable { case invokeDefaultAction, presentActions, preview }

public struct UIDataDetectorTypes: OptionSet, Sendable {
    public let rawValue: UInt
    public static let phoneNumber: Self = Self(rawValue: 1)
    public static let link: Self = Self(rawValue: 2)
    public static let address: Self = Self(rawValue: 4)
    public static let calendarEvent: Self = Self(rawValue: 8)
    public static let all: Self = Self(rawValue: .max)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// `size`, `heightTracksTextView`, `widthTracksTextView` and `lineBreakMode` have no effect: the text wraps at its view's width.
public final class NSTextContainer {
    public var lineFragmentPadding: CGFloat = 5
    public var maximumNumberOfLines: Int = 0
    public var lineBreakMode: NSLineBreakMode = .byWordWrapping
    public var widthTracksTextView: Bool = true
    public var heightTracksTextView: Bool = false
    public var size: CGSize = .zero
}

/// `isSelectable`, `allowsEditingTextAttributes`, `isFindInteractionEnabled` and `adjustsFontForContentSizeCategory` have no effect on the picture.
open class UITextView: UIScrollView, UITextInput {
    public static let textDidChangeNotification: Notification.Name = .init("UITextViewTextDidChangeNotification")
    public nonisolated static let textDidBeginEditingNotification: Foundation.Notification.Name = .init(
        "UITextViewTextDidBeginEditingNotification")
    public nonisolated static let textDidEndEditingNotification: Foundation.Notification.Name = .init(
        "UITextViewTextDidEndEditingNotification")

    @Shown open var attributedText: NSAttributedString! = NSAttributedString(string: "")
    @Shown("font") open var font: UIFont? = nil
    @Shown("textColor") open var textColor: UIColor? = nil
    @Shown open var textAlignment: NSTextAlignment = .natural
    @Shown("textContainerInset") open var textContainerInset: UIEdgeInsets = UIEdgeInsets(
        top: 8, left: 0, bottom: 8, right: 0)
    @Shown open var isEditable: Bool = true
    @Shown public var _traits: _TextTraits = _TextTraits()
    @Shown("linkTextAttributes") open var linkTextAttributes: [NSAttributedString.Key: Any]! = [:]
    @Shown("dataDetectorTypes") open var dataDetectorTypes: UIDataDetectorTypes = []
    open var isSelectable: Bool = true
    open var allowsEditingTextAttributes: Bool = false
    open var adjustsFontForContentSizeCategory: Bool = false
    open var isFindInteractionEnabled: Bool = false
    open var selectedRange: NSRange = NSRange() { didSet { reportSelection() } }
    open var typingAttributes: [NSAttributedString.Key: Any] = [:]
    public let textContainer: NSTextContainer = NSTextContainer()

    public override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor =
            UIKitHost.current.proxies[ObjectIdentifier(UITextView.self)]?.backgroundColor ?? .systemBackground
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public convenience init(frame: CGRect, textContainer: NSTextContainer?) {
        self.init(frame: frame)
        if textContainer != nil { reportIgnored("init(frame:textContainer:)") }
    }

    /// `usingTextLayoutManager` has no effect: both of iOS's engines set the same lines.
    public convenience init(usingTextLayoutManager: Bool) { self.init(frame: .zero) }

    open var text: String! {
        get { attributedText?.string ?? "" }
        set { if newValue != text { attributedText = NSAttributedString(string: newValue ?? "") } }
    }

    public var _characters: String { text }
    open override var canBecomeFirstResponder: Bool {
        isEditable && textDelegate?.textViewShouldBeginEditing(self) != false
    }

    open override var contentSize: CGSize {
        get { CGSize(width: frame.width, height: sizeThatFits(frame.size).height) }
        set {}
    }

    /// It has one only where it does not scroll.
    open override var intrinsicContentSize: CGSize {
        isScrollEnabled
            ? super.intrinsicContentSize
            : sizeThatFits(
                CGSize(
                    width: layoutState.wrappingWidth ?? (frame.width > 0 ? frame.width : .infinity), height: .infinity))
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        var measured = styled
        // The caret stands on a line of its own after a last line break.
        if text.last?.isNewline != false {
            let padded = NSMutableAttributedString(attributedString: measured.string)
            padded.append(NSAttributedString(string: " "))
            measured.string = padded
        }
        let sides = textInsets.left + textInsets.right
        let inner = measured.size(in: size.width > sides ? size.width - sides : .infinity)
        return CGSize(width: inner.width + sides, height: inner.height + textInsets.top + textInsets.bottom)
    }

    /// `range` has no effect where all the text is in sight, and is reported otherwise.
    open func scrollRangeToVisible(_ range: NSRange) {
        if isScrollEnabled, !isFirstResponder, frame.height > 0, contentSize.height > frame.height {
            reportIgnored("scrollRangeToVisible")
        }
    }

    /// Whether iOS might find a link, a number, an address or a date in it.
    package var mayHaveDetectedData: Bool {
        !isEditable && !dataDetectorTypes.isEmpty
            && text.contains(dataDetectorTypes == .link ? /\w\.[A-Za-z]{2}|:\/\// : /\d|\w\.[A-Za-z]{2}|:\/\//)
    }

    package var textInsets: UIEdgeInsets {
        let (inset, padding) = (textContainerInset, textContainer.lineFragmentPadding)
        return UIEdgeInsets(
            top: inset.top, left: inset.left + padding, bottom: inset.bottom, right: inset.right + padding)
    }

    package var styled: StyledString {
        StyledString(
            string: attributedText ?? NSAttributedString(string: ""),
            font: font ?? UIFont(name: "Helvetica", size: 12) ?? .systemFont(ofSize: 12), color: textColor ?? .label,
            alignment: textAlignment, lineLimit: textContainer.maximumNumberOfLines)
    }

    private var textDelegate: (any UITextViewDelegate)? { delegate as? any UITextViewDelegate }

    package override func focusDidChange() {
        NotificationCenter.default.post(
            name: isFirstResponder ? Self.textDidBeginEditingNotification : Self.textDidEndEditingNotification,
            object: self)
        if isFirstResponder {
            textDelegate?.textViewDidBeginEditing(self)
        } else {
            textDelegate?.textViewDidEndEditing(self)
        }
        didChange(nil)
    }

    public func _edit(to new: String) {
        let (range, inserted) = text.edit(leadingTo: new)
        guard textDelegate?.textView(self, shouldChangeTextIn: range, replacementText: inserted) != false else {
            return didChange(nil)
        }
        let edited = NSMutableAttributedString(attributedString: styled.string)
        edited.replaceCharacters(in: range, with: inserted)
        edited.addAttributes(typingAttributes, range: NSRange(location: range.location, length: inserted.utf16.count))
        (attributedText, selectedRange) = (edited, NSRange(location: range.location + inserted.utf16.count, length: 0))
        textDelegate?.textViewDidChangeSelection(self)
        textDelegate?.textViewDidChange(self)
        NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
    }
}
