import SwiftUI

public enum LAPolicy: Sendable { case deviceOwnerAuthenticationWithBiometrics, deviceOwnerAuthentication }
public enum LABiometryType: Sendable { case none, touchID, faceID, opticID }

public struct LAError: Error {
    public enum Code: Sendable {
        case authenticationFailed, userCancel, userFallback, systemCancel, passcodeNotSet, biometryNotAvailable,
            biometryNotEnrolled, biometryLockout

        public static func ~= (code: Code, error: any Error) -> Bool { (error as? LAError)?.code == code }
    }

    public let code: Code

    public static let authenticationFailed: Code = .authenticationFailed
    public static let userCancel: Code = .userCancel
    public static let userFallback: Code = .userFallback
    public static let systemCancel: Code = .systemCancel
    public static let passcodeNotSet: Code = .passcodeNotSet
    public static let biometryNotAvailable: Code = .biometryNotAvailable
    public static let biometryNotEnrolled: Code = .biometryNotEnrolled
    public static let biometryLockout: Code = .biometryLockout

}

/// No face is enrolled. Reported as "Face ID".
open class LAContext: NSObject {
    public var localizedCancelTitle: String?
    public var localizedFallbackTitle: String?

    public var biometryType: LABiometryType { .faceID }

    public func canEvaluatePolicy(_ policy: LAPolicy, error: UnsafeMutablePointer<NSError?>?) -> Bool {
        error?.pointee = NSError(
            domain: "com.apple.LocalAuthentication", code: -7,
            userInfo: [NSLocalizedDescriptionKey: "No identities are enrolled."])
        return false
    }

    public func evaluatePolicy(
        _ policy: LAPolicy, localizedReason: String, reply: @escaping (Bool, (any Error)?) -> Void
    ) { reply(false, failure) }
    public func evaluatePolicy(_ policy: LAPolicy, localizedReason: String) async throws -> Bool { throw failure }
    public func invalidate() {}

    private var failure: LAError {
        Fidelity.ignore("Face ID", lasts: true)
        return LAError(code: .biometryNotEnrolled)
    }
}
