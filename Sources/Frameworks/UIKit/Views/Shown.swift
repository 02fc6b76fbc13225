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
            if !isSame(exchange(&owner[keyPath: storage].value, with: newValue), newValue) {
                (owner as? any ShownOwner)?.didChange(owner[keyPath: storage].name)
            }
        }
    }
}

/// False where that cannot be told.
package func isSame<Value>(_ old: Value, _ new: Value) -> Bool {
    func equals<Old: Equatable>(_ old: Old) -> Bool { old == new as? Old }
    if case Optional<Any>.none = old as Any, case Optional<Any>.none = new as Any { return true }
    return (old as? any Equatable).map { equals($0) } ?? false
}
