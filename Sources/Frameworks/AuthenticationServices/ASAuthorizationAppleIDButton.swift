import SwiftUI

open class ASAuthorizationAppleIDButton: UIControl {
    public typealias ButtonType = SignInWithAppleButton.Label
    public typealias Style = SignInWithAppleButton.Style

    @Shown open var cornerRadius: CGFloat = SignInWithAppleButton.usualCornerRadius

    public init(authorizationButtonType type: ButtonType, authorizationButtonStyle style: Style) {
        super.init(frame: .zero)
        makeFace = { [unowned self] in
            SignInWithAppleButton(type, cornerRadius: cornerRadius) { [weak self] in
                self?.sendActions(for: [.touchUpInside, .primaryActionTriggered])
            }
            .signInWithAppleButtonStyle(style)
        }
    }

    public convenience init(type: ButtonType = .default, style: Style = .black) {
        self.init(authorizationButtonType: type, authorizationButtonStyle: style)
    }

    /// `coder` has no effect: there are no storyboards.
    public required init?(coder: NSCoder) { nil }

    open override var intrinsicContentSize: CGSize { UIKitHost.current.measureFace(self, nil) }
}
