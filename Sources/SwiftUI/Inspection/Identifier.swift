enum IdentifierTrait: TraitKey {
    typealias Value = String
}

extension View {
    /// Names the view for `--do` steps and in `layout`.
    public func accessibilityIdentifier(_ identifier: String) -> some View {
        trait(IdentifierTrait.self, identifier)
    }

    public func accessibilityIdentifier(_ identifier: String, isEnabled: Bool) -> some View {
        wrapped(named: nil) { $0.ownTrait = isEnabled ? (ObjectIdentifier(IdentifierTrait.self), identifier) : nil }
    }

    public func accessibility(identifier: String) -> some View {
        accessibilityIdentifier(identifier)
    }
}

extension Element {
    /// The identifier that this very element gives to the view inside it.
    var ownIdentifier: String? {
        ownTrait.flatMap { $0.key == ObjectIdentifier(IdentifierTrait.self) ? $0.value as? String : nil }
    }
}
