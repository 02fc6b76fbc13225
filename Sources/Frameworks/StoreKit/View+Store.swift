import SwiftUI

public enum StoreKitError: Error {
    case unknown, userCancelled, notAvailableInStorefront, notEntitled, unsupported
    case networkError(URLError)
    case systemError(any Error)
}

/// The App Store sends none.
public struct Message: Hashable, Sendable {
    public enum Reason: Sendable { case generic, billingIssue, priceIncreaseConsent, winBackOffer }

    public let reason: Reason

    public static var messages: AsyncStream<Message> { AsyncStream { $0.finish() } }
}

/// It has no effect: there is no message to show.
public struct DisplayMessageAction: Sendable {
    public func callAsFunction(_ message: Message) throws {}
}

public struct PurchaseAction: Sendable {
    public func callAsFunction(_ product: Product, options: Set<Product.PurchaseOption> = []) async throws
        -> Product.PurchaseResult
    { try await product.purchase(options: options) }
}

extension EnvironmentValues {
    public var displayStoreKitMessage: DisplayMessageAction { DisplayMessageAction() }
    public var purchase: PurchaseAction { PurchaseAction() }
}

public enum EntitlementTaskState<Value> {
    case loading
    case failure(any Error)
    case success(Value)

    public var value: Value? { if case .success(let value) = self { value } else { nil } }
    public var transaction: VerificationResult<Transaction>? { value as? VerificationResult<Transaction> }

    public func map<New>(_ transform: (Value) async throws -> New) async rethrows -> EntitlementTaskState<New> {
        switch self {
        case .loading: .loading
        case .failure(let error): .failure(error)
        case .success(let value): .success(try await transform(value))
        }
    }
}

/// It has no effect by itself: showing it is reported.
public enum SKOverlay {
    public enum Position: Sendable { case bottom, bottomRaised }

    public final class AppConfiguration {
        public init(appIdentifier: String, position: Position) {}
    }

    public typealias Configuration = AppConfiguration
}

/// Nothing has been bought, and nothing can be.
extension View {
    /// It has no effect.
    public func onInAppPurchaseStart(perform action: (@MainActor (Product) async -> Void)?) -> Self { self }

    /// It has no effect.
    public func onInAppPurchaseCompletion(
        perform action: (@MainActor (Product, Result<Product.PurchaseResult, any Error>) async -> Void)?
    ) -> Self { self }

    public func subscriptionStatusTask(
        for groupID: String, priority: TaskPriority = .medium,
        action: @escaping @MainActor (EntitlementTaskState<[Product.SubscriptionInfo.Status]>) async -> Void
    ) -> some View {
        task(id: groupID, priority: priority) { await action(.success([])) }
    }

    public func currentEntitlementTask(
        for productID: String, priority: TaskPriority = .medium,
        action: @escaping @MainActor (EntitlementTaskState<VerificationResult<Transaction>?>) async -> Void
    ) -> some View {
        task(id: productID, priority: priority) { await action(.success(nil)) }
    }

    /// `configuration` is reported as "appStoreOverlay".
    public func appStoreOverlay(isPresented: Binding<Bool>, configuration: @escaping () -> SKOverlay.Configuration)
        -> some View
    {
        ignoring("appStoreOverlay", if: isPresented.wrappedValue)
    }
}

public enum _StoreStyle: Sendable {
    case automatic, compact, regular, large, picker, prominentPicker, compactPicker, pagedPicker, pagedProminentPicker,
        buttons
    case action, displayName, price, multiline, singleLine
}

public enum StoreButtonKind: Sendable { case cancellation, restorePurchases, redeemCode, signIn, policies }
public enum SubscriptionStorePolicyKind: Sendable { case privacyPolicy, termsOfService }

/// They have no effect on the estimated look of StoreKit's views, which is reported.
extension View {
    public func productViewStyle(_ style: _StoreStyle) -> Self { self }
    public func subscriptionStoreControlStyle(_ style: _StoreStyle) -> Self { self }
    public func subscriptionStoreButtonLabel(_ label: _StoreStyle) -> Self { self }
    public func subscriptionStorePickerItemBackground(_ style: some ShapeStyle) -> Self { self }
    public func subscriptionStorePolicyDestination(url: URL, for policy: SubscriptionStorePolicyKind) -> Self { self }
    public func storeButton(_ visibility: Visibility, for kinds: StoreButtonKind...) -> Self { self }
}
