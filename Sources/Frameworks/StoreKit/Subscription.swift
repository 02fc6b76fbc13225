import SwiftUI

extension Product {
    public struct SubscriptionPeriod: Hashable, Sendable {
        public enum Unit: String, Comparable, CaseIterable, Sendable {
            case day, week, month, year

            public struct FormatStyle: Foundation.FormatStyle, Sendable {
                public func format(_ value: Unit) -> String { value.rawValue }
            }

            public var localizedDescription: String { rawValue.capitalized }

            public func formatted(_ style: FormatStyle) -> String { style.format(self) }

            public static func < (one: Unit, other: Unit) -> Bool { allCases.prefix { $0 != other }.contains(one) }
        }

        public let unit: Unit
        public let value: Int

        /// From a duration such as `P3M`.
        init(_ text: String) {
            let units: [Character?: Unit] = ["D": .day, "W": .week, "M": .month]
            (unit, value) = (units[text.last] ?? .year, Int(text.filter(\.isNumber)) ?? 1)
        }
    }

    public struct SubscriptionOffer: Hashable, Sendable {
        public enum PaymentMode: String, Sendable {
            case freeTrial = "free"
            case payAsYouGo, payUpFront
        }

        public let price: Decimal
        public let displayPrice: String
        public let period: SubscriptionPeriod
        public let periodCount: Int
        public let paymentMode: PaymentMode
    }

    public struct SubscriptionInfo: Hashable, Sendable {
        public enum RenewalState: Sendable { case subscribed, expired, inBillingRetryPeriod, inGracePeriod, revoked }

        public struct RenewalInfo: Sendable {
            public let currentProductID: String
            public let autoRenewPreference: String?
            public let willAutoRenew: Bool
            public let renewalDate: Date?
        }

        public struct Status: Sendable {
            public let state: RenewalState
            public let transaction: VerificationResult<Transaction>
            public let renewalInfo: VerificationResult<RenewalInfo>

            public static var updates: AsyncStream<Status> { AsyncStream { $0.finish() } }
        }

        public let subscriptionGroupID: String
        public let subscriptionPeriod: SubscriptionPeriod
        public let groupLevel: Int
        public let introductoryOffer: SubscriptionOffer?

        public var status: [Status] { get async throws { [] } }
        public var isEligibleForIntroOffer: Bool { get async { true } }

        /// `groupID` has no effect: nothing has been bought.
        public static func status(for groupID: String) async throws -> [Status] { [] }
    }
}

/// The device has no account, and so none.
public struct Storefront: Identifiable, Sendable {
    public let id: String
    public let countryCode: String

    public static var current: Storefront? { get async { nil } }
    public static var updates: AsyncStream<Storefront> { AsyncStream { $0.finish() } }
}
