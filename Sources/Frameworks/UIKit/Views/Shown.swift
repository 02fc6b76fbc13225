import Foundation
import Platform

/// Something whose settings are drawn.
protocol ShownOwner: AnyObject {
    func didChange(_ name: String?)
}

/// A setting that is drawn. Changing it has its view drawn again.
@propertyWrapper
public struct Shown<Value> {
    /// For the report of an appearance proxy that does not reach SwiftUI's views.
    private let name: String?
    private var value: Value

    public init(wrappedValue: Value, _ name: String? = nil) { (value, self.name) = (wrappedValue, name) }

    @available(*, unavailable, message: "only classes have shown settings")
    public var wrappedValue: Value {
        get { value }
        set { value = newValue }
    }

    public static subscript<Owner: AnyObject>(_enclosingInstance owner: Owner,
        wrapped wrapped: ReferenceWritableKeyPath<Owner, Value>,
        storage storage: ReferenceWritableKeyPath<Owner, Shown<Value>>
    ) -> Value {
        get { owner[keyPath: storage].value }
        set {
            func equals<Old: Equatable>(_ old: Old) -> Bool { old == newValue as? Old }
            let isSame = (owner[keyPath: storage].value as? any Equatable).map { equals($0) } ?? false
            owner[keyPath: storage].value = newValue
            if !isSame { (owner as? any ShownOwner)?.didChange(owner[keyPath: storage].name) }
        }
    }
}
