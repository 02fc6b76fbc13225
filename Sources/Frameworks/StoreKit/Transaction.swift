import SwiftUI

public enum VerificationResult<SignedType: Sendable>: Sendable {
    public enum VerificationError: Error { case invalidSignature }

    case unverified(SignedType, VerificationError)
    case verified(SignedType)

    public var unsafePayloadValue: SignedType {
        switch self {
        case .verified(let value), .unverified(let value, _): value
        }
    }

    public var payloadValue: SignedType {
        get throws {
            switch self {
            case .verified(let value): value
            case .unverified(_, let error): throw error
            }
        }
    }
}

/// Nothing has been bought, so its methods have no effect.
public struct Transaction: Identifiable, Sendable {
    public typealias Transactions = AsyncStream<VerificationResult<Transaction>>

    public enum RefundRequestStatus: Sendable { case userCancelled, success }
    public enum RefundRequestError: Error { case duplicateRequest, failed }

    public let id: UInt64
    public let originalID: UInt64
    public let subscriptionGroupID: String?
    public let purchasedQuantity: Int
    public let productID: String
    public let productType: Product.ProductType
    public let purchaseDate: Date
    public let expirationDate: Date?
    public let revocationDate: Date?
    public let isUpgraded: Bool

    public static var updates: Transactions { Transactions { $0.finish() } }
    public static var currentEntitlements: Transactions { Transactions { $0.finish() } }
    public static var unfinished: Transactions { Transactions { $0.finish() } }
    public static var all: Transactions { Transactions { $0.finish() } }

    public static func latest(for productID: String) async -> VerificationResult<Transaction>? { nil }
    public static func currentEntitlement(for productID: String) async -> VerificationResult<Transaction>? { nil }

    public func finish() async {}
}

/// `scene` is reported as "the review prompt".
public enum AppStore {
    public static var canMakePayments: Bool { true }

    public static func sync() async throws {}
    public static func showManageSubscriptions(in scene: UIWindowScene) async throws {
        Fidelity.ignore("manageSubscriptionsSheet", lasts: true)
    }
    public static func requestReview(in scene: UIWindowScene? = nil) {
        Fidelity.ignore("the review prompt", lasts: true)
    }
}

public typealias SKStoreReviewController = AppStore

extension View {
    /// `subscriptionGroupID` is reported as "manageSubscriptionsSheet".
    public func manageSubscriptionsSheet(isPresented: Binding<Bool>, subscriptionGroupID: String = "") -> some View {
        ignoring("manageSubscriptionsSheet", if: isPresented.wrappedValue)
    }

    /// `transactionID` and `onDismiss` have no effect: nothing has been bought.
    public func refundRequestSheet(
        for transactionID: Transaction.ID, isPresented: Binding<Bool>,
        onDismiss: (@MainActor (Result<Transaction.RefundRequestStatus, Transaction.RefundRequestError>) -> Void)? = nil
    ) -> some View {
        ignoring("refundRequestSheet", if: isPresented.wrappedValue)
    }

    public func offerCodeRedemption(
        isPresented: Binding<Bool>, onCompletion: @escaping (Result<Void, any Error>) -> Void = { _ in }
    ) -> some View {
        onChange(of: isPresented.wrappedValue) { _, isShown in if !isShown { onCompletion(.success(())) } }.ignoring(
            "offerCodeRedemption", if: isPresented.wrappedValue)
    }
}
