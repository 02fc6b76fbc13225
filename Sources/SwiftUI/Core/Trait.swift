/// Names a value that a view tells its container, such as a tag. It passes outward through modifiers.
package protocol TraitKey {
    associatedtype Value
}

extension Element {
    /// The outermost value set on this view's chain of modifiers.
    package subscript<Key: TraitKey>(trait key: Key.Type) -> Key.Value? {
        trait(ObjectIdentifier(key)).map { $0 as! Key.Value }
    }

    package func trait(_ key: ObjectIdentifier) -> Any? {
        var element = self
        while true {
            if let own = element.ownTrait, own.key == key { return own.value }
            guard element.isWrapper else { return nil }
            element = element.children[0]
        }
    }
}

extension View {
    package func trait<Key: TraitKey>(_ key: Key.Type, _ value: Key.Value, named name: String? = nil)
        -> ModifiedContent<Self, WrappingModifier>
    {
        wrapped(named: name) { $0.ownTrait = (ObjectIdentifier(key), value) }
    }
}
