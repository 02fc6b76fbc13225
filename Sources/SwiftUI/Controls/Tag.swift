package enum TagTrait: TraitKey {
    package typealias Value = AnyHashable
}

extension View {
    public func tag<V: Hashable>(_ tag: V, includeOptional: Bool = true) -> some View {
        trait(TagTrait.self, AnyHashable(tag), named: "tag")
    }
}

extension Subview {
    /// The value that selects the view: its tag, or else the identifier of its `ForEach` row.
    package func tag<Value: Hashable>(as type: Value.Type) -> Value? {
        self[TagTrait.self].flatMap { $0.base as? Value } ?? row.flatMap { $0.id.base as? Value }
    }
}
