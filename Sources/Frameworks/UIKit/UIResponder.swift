@MainActor @preconcurrency
open class UIResponder: NSObject {
    public nonisolated static let keyboardWillShowNotification: Notification.Name = .init(
        "UIKeyboardWillShowNotification")
    public nonisolated static let keyboardDidShowNotification: Notification.Name = .init(
        "UIKeyboardDidShowNotification")
    public nonisolated static let keyboardWillHideNotification: Notification.Name = .init(
        "UIKeyboardWillHideNotification")
    public nonisolated static let keyboardDidHideNotification: Notification.Name = .init(
        "UIKeyboardDidHideNotification")
    public nonisolated static let keyboardWillChangeFrameNotification: Notification.Name = .init(
        "UIKeyboardWillChangeFrameNotification")
    public nonisolated static let keyboardDidChangeFrameNotification: Notification.Name = .init(
        "UIKeyboardDidChangeFrameNotification")
    public nonisolated static let keyboardFrameBeginUserInfoKey: String = "UIKeyboardFrameBeginUserInfoKey"
    public nonisolated static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEndUserInfoKey"
    public nonisolated static let keyboardAnimationDurationUserInfoKey: String =
        "UIKeyboardAnimationDurationUserInfoKey"
    public nonisolated static let keyboardIsLocalUserInfoKey: String = "UIKeyboardIsLocalUserInfoKey"
    public nonisolated static let keyboardAnimationCurveUserInfoKey: String = "UIKeyboardAnimationCurveUserInfoKey"

    public private(set) var isFirstResponder: Bool = false
    var traitObservers: [TraitObserver] = []

    open var next: UIResponder? { nil }
    open var canBecomeFirstResponder: Bool { false }
    open var canResignFirstResponder: Bool { true }
    /// Any other than the system's own is reported when editing begins.
    open var textInputMode: UITextInputMode? { .english }
    open var textInputContextIdentifier: String? { nil }
    open var keyCommands: [UIKeyCommand]? { nil }

    /// `action` and `sender` have no effect: the edit menu is that of any field.
    open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { true }

    open func reloadInputViews() {}

    /// `sender` has no effect. They name the edit menu's items, which do not call them.
    open func cut(_ sender: Any?) {}

    /// `sender` has no effect.
    open func copy(_ sender: Any?) {}

    /// `sender` has no effect.
    open func paste(_ sender: Any?) {}

    @discardableResult
    open func becomeFirstResponder() -> Bool {
        guard !isFirstResponder, canBecomeFirstResponder else { return isFirstResponder }
        if textInputMode !== UITextInputMode.english { Fidelity.ignore("textInputMode", lasts: true) }
        if let view = self as? UIView {
            if view.inputView != nil { view.reportIgnored("inputView") }
            if let bar = view.inputAccessoryView, !(bar is UIToolbar) { view.reportIgnored("inputAccessoryView") }
        }
        if keyCommands?.isEmpty == false { Fidelity.ignore("keyCommands", lasts: true) }
        isFirstResponder = true
        focusDidChange()
        return true
    }

    @discardableResult
    open func resignFirstResponder() -> Bool {
        guard isFirstResponder, canResignFirstResponder else { return !isFirstResponder }
        isFirstResponder = false
        focusDidChange()
        return true
    }

    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesBegan(touches, with: event) }
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesMoved(touches, with: event) }
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesEnded(touches, with: event) }
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        next?.touchesCancelled(touches, with: event)
    }
    /// It has no effect: the device is never shaken.
    open func motionEnded(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {}

    /// It has no effect: the device is never shaken.
    open func motionBegan(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {}
    /// `sender` has no effect.
    open func select(_ sender: Any?) {}

    package func focusDidChange() {}
}

public typealias UIResponderStandardEditActions = UIResponder

extension UIKitHost {
    /// Posts the keyboard's notifications for a slide between two heights: as it starts, or once it `hasEnded`.
    package func postKeyboardChange(from oldHeight: CGFloat, to newHeight: CGFloat, hasEnded: Bool = false) {
        func frame(_ height: CGFloat) -> CGRect {
            CGRect(
                x: 0, y: screenSize.height - height, width: screenSize.width,
                height: height > 0 ? height : max(oldHeight, newHeight))
        }
        let details: [AnyHashable: Any] = [
            UIResponder.keyboardFrameBeginUserInfoKey: frame(oldHeight),
            UIResponder.keyboardFrameEndUserInfoKey: frame(newHeight),
            UIResponder.keyboardAnimationDurationUserInfoKey: 0.25,
            UIResponder.keyboardAnimationCurveUserInfoKey: NSNumber(value: 7),
            UIResponder.keyboardIsLocalUserInfoKey: true,
        ]
        let names =
            switch (hasEnded, newHeight > 0) {
            case (false, true):
                [UIResponder.keyboardWillChangeFrameNotification, UIResponder.keyboardWillShowNotification]
            case (false, false):
                [UIResponder.keyboardWillChangeFrameNotification, UIResponder.keyboardWillHideNotification]
            case (true, true):
                [UIResponder.keyboardDidChangeFrameNotification, UIResponder.keyboardDidShowNotification]
            case (true, false):
                [UIResponder.keyboardDidChangeFrameNotification, UIResponder.keyboardDidHideNotification]
            }
        for name in names { NotificationCenter.default.postToScreen(name: name, userInfo: details) }
    }
}
