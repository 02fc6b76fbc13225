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
