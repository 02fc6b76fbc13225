import SwiftUI

public enum SKPaymentTransactionState: Int, Sendable { case purchasing, purchased, failed, restored, deferred }

public protocol SKPaymentTransactionObserver: NSObjectProtocol {}
public protocol SKRequestDelegate: NSObjectProtocol {}

public protocol SKProductsRequestDelegate: SKRequestDelegate {
    func productsRequest(_ request: SKProductsRequest, didReceive response: SKProductsResponse)
}

/// A product of the project's `.storekit` file, for StoreKit's first API.
public final class SKProduct: NSObject, Sendable {
    private let product: Product

    fileprivate init(_ product: Product) { self.product = product }

    public var productIdentifier: String { product.id }
    public var localizedTitle: String { product.displayName }
    public var localizedDescription: String { product.description }
    public var price: NSDecimalNumber { NSDecimalNumber(decimal: product.price) }
    public var priceLocale: Locale { product.priceFormatStyle.locale }
}

public final class SKProductsResponse: NSObject, Sendable {
    public let products: [SKProduct]
    public let invalidProductIdentifiers: [String]

    fileprivate init(_ wanted: Set<String>) {
        products = Product.all.filter { wanted.contains($0.id) }.map(SKProduct.init)
        invalidProductIdentifiers = wanted.subtracting(products.map(\.productIdentifier)).sorted()
    }
}

open class SKRequest: NSObject, @unchecked Sendable {
    fileprivate var isCancelled: Bool = false

    open func cancel() { isCancelled = true }
}

open class SKProductsRequest: SKRequest, @unchecked Sendable {
    open weak var delegate: (any SKProductsRequestDelegate)?
    private let identifiers: Set<String>

    public init(productIdentifiers: Set<String>) { identifiers = productIdentifiers }

    open func start() {
        let response = SKProductsResponse(identifiers)
        DispatchQueue.main.async { [self] in if !isCancelled { delegate?.productsRequest(self, didReceive: response) } }
    }
}

open class SKPayment: NSObject {
    public let productIdentifier: String

    public init(product: SKProduct) { productIdentifier = product.productIdentifier }
}

/// None is ever made.
public final class SKPaymentTransaction: NSObject {
    public let payment: SKPayment
    public let transactionState: SKPaymentTransactionState = .failed
    public let transactionIdentifier: String? = nil
    public let original: SKPaymentTransaction? = nil
    public let error: (any Error)? = nil

    private init(payment: SKPayment) { self.payment = payment }
}

/// Nothing has been bought, so observers have no effect.
public final class SKPaymentQueue: NSObject, Sendable {
    private static let shared: SKPaymentQueue = SKPaymentQueue()

    public static func `default`() -> SKPaymentQueue { shared }
    public static func canMakePayments() -> Bool { AppStore.canMakePayments }

    public var transactions: [SKPaymentTransaction] { [] }

    public func add(_ observer: any SKPaymentTransactionObserver) {}
    public func remove(_ observer: any SKPaymentTransactionObserver) {}
    public func add(_ payment: SKPayment) { Fidelity.ignore("a purchase", lasts: true) }
    public func finishTransaction(_ transaction: SKPaymentTransaction) {}
    public func restoreCompletedTransactions() {}
    public func presentCodeRedemptionSheet() { Fidelity.ignore("offerCodeRedemption", lasts: true) }
}
