import SwiftUI

public struct ASAuthorizationError: Error {
    public enum Code: Sendable { case unknown, canceled, invalidResponse, notHandled, failed, notInteractive }

    public let code: Code = .unknown

    init() { Fidelity.ignore("signing in", lasts: true) }
}

public protocol ASAuthorizationCredential: NSObjectProtocol {}

/// None is ever given.
public final class ASAuthorization: NSObject {
    public enum Scope: Sendable { case fullName, email }

    public let credential: any ASAuthorizationCredential

    init(credential: any ASAuthorizationCredential) { self.credential = credential }
}

public final class ASAuthorizationAppleIDCredential: NSObject, ASAuthorizationCredential {
    public let user: String = ""
    public let email: String? = nil
    public let fullName: PersonNameComponents? = nil
    public let identityToken: Data? = nil
    public let authorizationCode: Data? = nil
}

public class ASAuthorizationRequest: NSObject {}

/// Its settings have no effect: every request fails.
public final class ASAuthorizationAppleIDRequest: ASAuthorizationRequest {
    public var requestedScopes: [ASAuthorization.Scope]?
    public var nonce: String?
    public var state: String?
}

/// `userID` has no effect: no user is known.
public final class ASAuthorizationAppleIDProvider: NSObject {
    public enum CredentialState: Sendable { case revoked, authorized, notFound, transferred }

    public func createRequest() -> ASAuthorizationAppleIDRequest { ASAuthorizationAppleIDRequest() }
    public func getCredentialState(
        forUserID userID: String, completion: @escaping (CredentialState, (any Error)?) -> Void
    ) { completion(.notFound, nil) }
}

public typealias ASPresentationAnchor = UIWindow

@MainActor @preconcurrency
public protocol ASAuthorizationControllerDelegate: NSObjectProtocol {
    func authorizationController(controller: ASAuthorizationController, didCompleteWithError error: any Error)
}

extension ASAuthorizationControllerDelegate {
    public func authorizationController(controller: ASAuthorizationController, didCompleteWithError error: any Error) {}
}

public protocol ASAuthorizationControllerPresentationContextProviding: NSObjectProtocol {}
public protocol ASWebAuthenticationPresentationContextProviding: NSObjectProtocol {}

/// Reported as "signing in".
@MainActor @preconcurrency
public final class ASAuthorizationController: NSObject {
    public weak var delegate: (any ASAuthorizationControllerDelegate)?
    public weak var presentationContextProvider: (any ASAuthorizationControllerPresentationContextProviding)?

    public init(authorizationRequests: [ASAuthorizationRequest]) {}

    public func performRequests() {
        delegate?.authorizationController(controller: self, didCompleteWithError: ASAuthorizationError())
    }
}

/// Reported as "signing in".
public final class ASWebAuthenticationSession: NSObject {
    public weak var presentationContextProvider: (any ASWebAuthenticationPresentationContextProviding)?
    public var prefersEphemeralWebBrowserSession: Bool = false
    private let completion: (URL?, (any Error)?) -> Void

    public init(url: URL, callbackURLScheme: String?, completionHandler: @escaping (URL?, (any Error)?) -> Void) {
        completion = completionHandler
    }

    @discardableResult
    public func start() -> Bool {
        completion(nil, ASAuthorizationError())
        return false
    }
}

/// Reported as "signing in".
public struct WebAuthenticationSession: Sendable {
    public enum BrowserSession: Sendable { case ephemeral, shared }

    public func authenticate(using url: URL, callbackURLScheme: String, preferredBrowserSession: BrowserSession? = nil)
        async throws -> URL
    { throw ASAuthorizationError() }
}

extension EnvironmentValues {
    public var webAuthenticationSession: WebAuthenticationSession { WebAuthenticationSession() }
}
