/// An object that lives as long as its view's node. Unlike `@State`, it is not carried across reloads.
@propertyWrapper
struct Kept<Object: AnyObject>: DynamicProperty, NodeOwnedProperty {
    private let make: @MainActor () -> Object
    private var object: Object?

    init(wrappedValue make: @autoclosure @escaping @MainActor () -> Object) {
        self.make = make
    }

    @MainActor var wrappedValue: Object { object ?? make() }

    static var _isPrimitive: Bool { true }

    mutating func _install(in slot: PropertySlot) {
        object = slot.storage(make)
    }
}

private enum NearestKey<Value>: EnvironmentKey {
    static var defaultValue: Value? { nil }
}

extension EnvironmentValues {
    /// What the nearest container of some kind offers to the views inside it.
    subscript<Value>(nearest type: Value.Type) -> Value? {
        get { self[NearestKey<Value>.self] }
        set { self[NearestKey<Value>.self] = newValue }
    }
}

extension Environment {
    init<Wrapped>(nearest type: Wrapped.Type) where Value == Wrapped? {
        self.init { $0[nearest: type] }
    }
}
