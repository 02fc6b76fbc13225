import Foundation
import Platform

/// What the keyboard of a field or a text view is like.
/// `autocorrectionType`, `spellCheckingType`, `textContentType`, `smartQuotesType`, `smartDashesType`, `smartInsertDeleteType`, `inlinePredictionType`, `writingToolsBehavior` and `enablesReturnKeyAutomatically` have no effect: the keyboard suggests nothing.
@MainActor @preconcurrency
public protocol UITextInputTraits: AnyObject {
    var _traits: _TextTraits { get set }
}

public struct _TextTraits {
    package var keyboardType: UIKeyboardType = .default
    package var returnKeyType: UIReturnKeyType = .default
    package var capitalization: UITextAutocapitalizationType = .sentences
    package var isSecure: Bool = false
    package var appearance: UIKeyboardAppearance = .default
}

public enum UIWritingToolsBehavior: Sendable { case none, `default`, complete, limited }

/// It has no effect on an iPhone.
public final class UITextInputAssistantItem {
    public var leadingBarButtonGroups: [AnyObject] = []
    public var trailingBarButtonGroups: [AnyObject] = []
}

public typealias UITextSpellCheckingType = UITextAutocorrectionType

extension UITextInputTraits {
    public var keyboardType: UIKeyboardType {
        get { _traits.keyboardType }
        set { _traits.keyboardType = newValue }
    }

    public var returnKeyType: UIReturnKeyType {
        get { _traits.returnKeyType }
        set { _traits.returnKeyType = newValue }
    }

    public var autocapitalizationType: UITextAutocapitalizationType {
        get { _traits.capitalization }
        set { _traits.capitalization = newValue }
    }

    public var isSecureTextEntry: Bool {
        get { _traits.isSecure }
        set { _traits.isSecure = newValue }
    }

    // These change nothing, since the keyboard suggests nothing.

    public var autocorrectionType: UITextAutocorrectionType {
        get { .default }
        set {}
    }
    public var spellCheckingType: UITextSpellCheckingType {
        get { .default }
        set {}
    }
    public var smartQuotesType: UITextAutocorrectionType {
        get { .default }
        set {}
    }
    public var smartDashesType: UITextAutocorrectionType {
        get { .default }
        set {}
    }
    public var smartInsertDeleteType: UITextAutocorrectionType {
        get { .default }
        set {}
    }

    public var inlinePredictionType: UITextAutocorrectionType {
        get { .default }
        set {}
    }

    public var writingToolsBehavior: UIWritingToolsBehavior {
        get { .default }
        set {}
    }

    /// An iPhone's keyboard has no such bar.
    public var inputAssistantItem: UITextInputAssistantItem { UITextInputAssistantItem() }

    public var keyboardAppearance: UIKeyboardAppearance {
        get { _traits.appearance }
        set { _traits.appearance = newValue }
    }

    public var textContentType: UITextContentType! {
        get { nil }
        set {}
    }
    public var enablesReturnKeyAutomatically: Bool {
        get { false }
        set {}
    }
}

@MainActor @preconcurrency
public protocol UITextFieldDelegate: NSObjectProtocol {
    func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool
    func textFieldDidBeginEditing(_ textField: UITextField)
    func textFieldDidEndEditing(_ textField: UITextField)
    func textFieldDidChangeSelection(_ textField: UITextField)
    func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String)
        -> Bool
    func textFieldShouldReturn(_ textField: UITextField) -> Bool
}

extension UITextFieldDelegate {
    public func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool { true }
    public func textFieldDidBeginEditing(_ textField: UITextField) {}
    public func textFieldDidEndEditing(_ textField: UITextField) {}
    public func textFieldDidChangeSelection(_ textField: UITextField) {}
    public func textField(
        _ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String
    ) -> Bool { true }
    public func textFieldShouldReturn(_ textField: UITextField) -> Bool { true }
}

/// `adjustsFontForContentSizeCategory` and `minimumFontSize` have no effect.
open class UITextField: UIControl, UITextInput {
    public enum ViewMode: Sendable { case never, whileEditing, unlessEditing, always }
    public enum BorderStyle: Sendable { case none, line, bezel, roundedRect }

    public static let textDidChangeNotification: Notification.Name = .init("UITextFieldTextDidChangeNotification")
    public nonisolated static let textDidBeginEditingNotification: Foundation.Notification.Name = .init(
        "UITextFieldTextDidBeginEditingNotification")
    public nonisolated static let textDidEndEditingNotification: Foundation.Notification.Name = .init(
        "UITextFieldTextDidEndEditingNotification")

    @Shown open var text: String? = "" {
        didSet { if text != oldValue { selectedRange = NSRange(location: _characters.utf16.count, length: 0) } }
    }
    @Shown open var attributedPlaceholder: NSAttributedString? = nil
    @Shown("font") open var font: UIFont? = .systemFont(ofSize: 17)
    @Shown("textColor") open var textColor: UIColor? = .label
    @Shown open var textAlignment: NSTextAlignment = .natural
    @Shown open var borderStyle: BorderStyle = .none
    @Shown("clearButtonMode") open var clearButtonMode: ViewMode = .never
    @Shown open var leftView: UIView? = nil
    @Shown open var rightView: UIView? = nil
    @Shown open var leftViewMode: ViewMode = .never
    @Shown open var rightViewMode: ViewMode = .never
    @Shown public var _traits: _TextTraits = _TextTraits()

    @Undrawn("background") open var background: UIImage? = nil
    @Shown open var adjustsFontSizeToFitWidth: Bool = false
    open var minimumFontSize: CGFloat = 0
    open var adjustsFontForContentSizeCategory: Bool = false
    open var clearsOnBeginEditing: Bool = false
    public var selectedRange: NSRange = NSRange() { didSet { reportSelection() } }
    open weak var delegate: (any UITextFieldDelegate)?

    open var placeholder: String? {
        get { attributedPlaceholder?.string }
        set { attributedPlaceholder = newValue.map(NSAttributedString.init(string:)) }
    }

    /// The first character's font and colour are those of all.
    open var attributedText: NSAttributedString? {
        get { NSAttributedString(string: _characters, attributes: defaultTextAttributes) }
        set {
            text = newValue?.string
            if let newValue, newValue.length > 0 {
                defaultTextAttributes = newValue.attributes(at: 0, effectiveRange: nil)
            }
        }
    }

    open var defaultTextAttributes: [NSAttributedString.Key: Any] {
        get { [.font: font as Any, .foregroundColor: textColor as Any] }
        set {
            (font, textColor) = (
                newValue[.font] as? UIFont ?? font, newValue[.foregroundColor] as? UIColor ?? textColor
            )
            if newValue.keys.contains(where: { $0 != .font && $0 != .foregroundColor }) {
                reportIgnored("defaultTextAttributes")
            }
        }
    }

    public var _characters: String { text ?? "" }
    open var isEditing: Bool { isFirstResponder }
    open override var canBecomeFirstResponder: Bool {
        isEnabled && delegate?.textFieldShouldBeginEditing(self) != false
    }

    open override var intrinsicContentSize: CGSize {
        let (font, fields) = (font ?? .systemFont(ofSize: 17), look.fields)
        let width = ((text?.isEmpty == false ? text : placeholder) ?? "").size(withAttributes: [.font: font]).width
            .rounded(.up)
        return borderStyle == .none
            ? CGSize(width: width + 2, height: (font.lineHeight + fields.extraHeight).rounded(.up))
            : CGSize(width: width + 4 * fields.borderedInset, height: max(fields.borderedHeight, font.lineHeight + 8))
    }

    // What a subclass takes off these is kept clear.
    open func textRect(forBounds bounds: CGRect) -> CGRect { bounds }
    open func editingRect(forBounds bounds: CGRect) -> CGRect { bounds }
    open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }

    /// A subclass hides the caret with an empty one. `position` has no effect.
    open func caretRect(for position: UITextPosition) -> CGRect {
        CGRect(x: 0, y: 0, width: 2, height: font?.lineHeight ?? 20)
    }

    /// Called for a backspace, also in an empty field.
    open func deleteBackward() {}

    package override func focusDidChange() {
        if isFirstResponder, clearsOnBeginEditing { text = "" }
        NotificationCenter.default.post(
            name: isFirstResponder ? Self.textDidBeginEditingNotification : Self.textDidEndEditingNotification,
            object: self)
        sendActions(for: isFirstResponder ? .editingDidBegin : .editingDidEnd)
        if isFirstResponder { delegate?.textFieldDidBeginEditing(self) } else { delegate?.textFieldDidEndEditing(self) }
        didChange(nil)
    }

    public func _edit(to new: String) {
        let (range, inserted) = (text ?? "").edit(leadingTo: new)
        if inserted.isEmpty { deleteBackward() }
        guard delegate?.textField(self, shouldChangeCharactersIn: range, replacementString: inserted) != false else {
            return didChange(nil)
        }
        text = new
        sendActions(for: .editingChanged)
        delegate?.textFieldDidChangeSelection(self)
        NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
    }
}

extension String {
    /// The one replacement that turns it into `new`.
    func edit(leadingTo new: String) -> (range: NSRange, inserted: String) {
        let head = zip(self, new).prefix { $0 == $1 }.count
        let tail = zip(dropFirst(head).reversed(), new.dropFirst(head).reversed()).prefix { $0 == $1 }.count
        return (
            NSRange(location: prefix(head).utf16.count, length: dropFirst(head).dropLast(tail).utf16.count),
            String(new.dropFirst(head).dropLast(tail))
        )
    }
}
