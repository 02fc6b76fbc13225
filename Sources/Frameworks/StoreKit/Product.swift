import SwiftUI

/// A product of the project's `.storekit` file. Without one there are none.
public struct Product: Identifiable, Hashable, Sendable {
    public enum ProductType: String, Sendable {
        case consumable = "Consumable"
        case nonConsumable = "NonConsumable"
        case nonRenewable = "NonRenewingSubscription"
        case autoRenewable = "RecurringSubscription"
    }

    public enum PurchaseResult {
        case success(VerificationResult<Transaction>)
        case userCancelled, pending
    }

    public let id: String
    public let type: ProductType
    public let displayName: String
    public let description: String
    public let price: Decimal
    public let displayPrice: String
    public let subscription: SubscriptionInfo?
    public let isFamilyShareable: Bool

    public var priceFormatStyle: Decimal.FormatStyle.Currency { Self.currency }
    public var subscriptionPeriodUnitFormatStyle: SubscriptionPeriod.Unit.FormatStyle { .init() }
    public var currentEntitlement: VerificationResult<Transaction>? { get async { nil } }
    public var latestTransaction: VerificationResult<Transaction>? { get async { nil } }

    public static func products(for identifiers: some Collection<String>) async throws -> [Product] {
        all.filter { identifiers.contains($0.id) }
    }

    /// `token` and `quantity` have no effect: nothing can be bought.
    public struct PurchaseOption: Hashable, Sendable {
        public static func appAccountToken(_ token: UUID) -> Self { Self() }
        public static func quantity(_ quantity: Int) -> Self { Self() }
    }

    public enum PurchaseError: Error {
        case invalidQuantity, productUnavailable, purchaseNotAllowed, ineligibleForOffer
    }

    public func purchase(options: Set<PurchaseOption> = []) async throws -> PurchaseResult {
        Fidelity.ignore("a purchase", lasts: true)
        return .userCancelled
    }

    private static let currency: Decimal.FormatStyle.Currency = .currency(code: "USD").locale(
        Locale(identifier: "en_US"))

    static var all: [Product] {
        let files =
            Resources.provider.map { provider in provider.paths(ofFile: "", extension: "storekit").map(provider.use) }
            ?? []
        if files.isEmpty { Fidelity.report(.missing, "the App Store's products (add a .storekit file)", lasts: true) }
        return files.prefix(1).flatMap { path -> [Product] in
            guard let file = try? JSONDecoder().decode(StoreFile.self, from: Data(contentsOf: URL(filePath: path)))
            else {
                Fidelity.report(.missing, "the products of \(path), which is damaged", lasts: true)
                return []
            }
            return
                ((file.products ?? []) + (file.nonRenewingSubscriptions ?? [])
                + (file.subscriptionGroups ?? []).flatMap(\.subscriptions)).map(Product.init)
        }
    }

    private init(_ entry: StoreFile.Entry) {
        let texts =
            entry.localizations?.first { $0.locale == ScreenRuntime.current.locale } ?? entry.localizations?.first
        (id, type, price) = (
            entry.productID, ProductType(rawValue: entry.type) ?? .nonConsumable,
            Decimal(string: entry.displayPrice) ?? 0
        )
        (displayName, description) = (texts?.displayName ?? "", texts?.description ?? "")
        displayPrice = price.formatted(Self.currency)
        isFamilyShareable = entry.familyShareable == true
        subscription = entry.recurringSubscriptionPeriod.map { period in
            let offer = entry.introductoryOffer.map { offer in
                let price = offer.displayPrice.flatMap { Decimal(string: $0) } ?? 0
                return SubscriptionOffer(
                    price: price, displayPrice: price.formatted(Self.currency),
                    period: SubscriptionPeriod(offer.subscriptionPeriod), periodCount: offer.numberOfPeriods ?? 1,
                    paymentMode: .init(rawValue: offer.paymentMode) ?? .freeTrial)
            }
            return SubscriptionInfo(
                subscriptionGroupID: entry.subscriptionGroupID ?? "", subscriptionPeriod: SubscriptionPeriod(period),
                groupLevel: entry.groupNumber ?? 1, introductoryOffer: offer)
        }
    }
}

private struct StoreFile: Decodable {
    struct Texts: Decodable {
        let locale: String
        let displayName: String
        let description: String
    }

    struct Entry: Decodable {
        let productID: String
        let type: String
        let displayPrice: String
        let localizations: [Texts]?
        let recurringSubscriptionPeriod: String?
        let subscriptionGroupID: String?
        let groupNumber: Int?
        let familyShareable: Bool?
        let introductoryOffer: Offer?
    }

    struct Offer: Decodable {
        let paymentMode: String
        let subscriptionPeriod: String
        let displayPrice: String?
        let numberOfPeriods: Int?
    }

    struct Group: Decodable {
        let subscriptions: [Entry]
    }

    let products: [Entry]?
    let nonRenewingSubscriptions: [Entry]?
    let subscriptionGroups: [Group]?
}
