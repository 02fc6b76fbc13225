import SwiftUI

/// A tap fails, as on a phone with no Apple Account.
public struct SignInWithAppleButton: View {
    public struct Label: Sendable {
        fileprivate let title: String

        public static let signIn: Self = Self(title: "Sign in with Apple")
        public static let `default`: Self = .signIn
        public static let signUp: Self = Self(title: "Sign up with Apple")
        public static let `continue`: Self = Self(title: "Continue with Apple")
    }

    public enum Style: Sendable { case black, white, whiteOutline }

    static let usualCornerRadius: CGFloat = 6

    private let label: Label
    private let cornerRadius: CGFloat
    private let tap: () -> Void
    @Environment(nearest: Style.self) private var style: Style?

    public init(
        _ label: Label = .signIn, onRequest: @escaping (ASAuthorizationAppleIDRequest) -> Void,
        onCompletion: @escaping (Result<ASAuthorization, any Error>) -> Void
    ) {
        self.init(label, cornerRadius: Self.usualCornerRadius) {
            onRequest(ASAuthorizationAppleIDRequest())
            onCompletion(.failure(ASAuthorizationError()))
        }
    }

    init(_ label: Label, cornerRadius: CGFloat, tap: @escaping () -> Void) {
        (self.label, self.cornerRadius, self.tap) = (label, cornerRadius, tap)
    }

    /// The proportions are those of Apple's guidelines: the title's size is 43% of the height.
    public var body: some View {
        let isBlack = style ?? .black == .black
        Button(action: { tap() }) {
            GeometryReader { room in
                HStack(spacing: 0.3 * min(room.size.height, 56) * 0.43) {
                    Image(systemName: "apple.logo").imageScale(.small)
                    Text(verbatim: .system(label.title)).lineLimit(1).minimumScaleFactor(0.5)
                }
                .font(.system(size: min(room.size.height, 56) * 0.43, weight: .medium)).foregroundStyle(
                    isBlack ? .white : .black
                )
                .frame(width: room.size.width, height: room.size.height)
            }
            .frame(minWidth: 140, idealWidth: 140, minHeight: 30, idealHeight: 30)
            .background {
                RoundedRectangle(cornerRadius: cornerRadius).fill(isBlack ? .black : .white).strokeBorder(
                    style == .whiteOutline ? .black : .clear, lineWidth: 0.5)
            }
        }
        .buttonStyle(.plain)
    }
}

extension View {
    public func signInWithAppleButtonStyle(_ style: SignInWithAppleButton.Style) -> some View {
        changingEnvironment(named: "signInWithAppleButtonStyle") {
            $0[nearest: SignInWithAppleButton.Style.self] = style
        }
    }
}
