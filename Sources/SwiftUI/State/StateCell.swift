/// The storage of one `@State`, whatever its type.
package class AnyStateCell {
    var erased: (initial: Any, current: Any)? { nil }
}

/// A value whose readers are updated when it changes.
package final class StateCell<Value>: AnyStateCell, @unchecked Sendable {
    private let initial: Value
    private var current: Value
    private let dependency = Dependency()

    package init(_ value: Value) {
        initial = value
        current = value
    }

    package var value: Value {
        get {
            dependency.noteRead()
            return current
        }
        set {
            OpenTransactions.separateFromEarlierChanges()
            // An equal value still replaces the old one: a type's `==` may look at less than a view shows.
            let isSame = Self.isPlainlyEqual(current, newValue)
            current = newValue
            if !isSame { dependency.noteChange() }
        }
    }

    package var binding: Binding<Value> {
        Binding(get: { self.value }, set: { self.value = $0 })
    }

    override var erased: (initial: Any, current: Any)? { (initial, current) }

    private static func isPlainlyEqual(_ a: Value, _ b: Value) -> Bool {
        func equal<T: Equatable>(_ a: T) -> Bool { a == b as? T }
        return (a as? any Equatable).map { equal($0) } ?? false
    }
}
