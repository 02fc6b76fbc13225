/// A setting that would show on iOS and is not drawn here. Setting it tells the user so, by name.
@propertyWrapper
public struct Undrawn<Value> {
    private let name: String
    private var value: Value

    init(wrappedValue: Value, _ name: String) {
        self.name = name
        value = wrappedValue
    }

    @available(*, unavailable, message: "only classes have undrawn settings")
    public var wrappedValue: Value {
        get { value }
        set { value = newValue }
    }

    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped wrapped: ReferenceWritableKeyPath<Owner, Value>,
        storage storage: ReferenceWritableKeyPath<Owner, Undrawn<Value>>
    ) -> Value {
        get { owner[keyPath: storage].value }
        set {
            guard !isSame(exchange(&owner[keyPath: storage].value, with: newValue), newValue) else { return }
            let name = owner[keyPath: storage].name
            if let view = owner as? UIView {
                view.reportIgnored(name)
            } else {
                Fidelity.ignore("\(type(of: owner)).\(name)", lasts: true)
            }
        }
    }
}
