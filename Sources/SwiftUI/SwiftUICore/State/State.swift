/// A value that belongs to a view's node, and updates the views that read it.
@propertyWrapper
public struct State<Value>: DynamicProperty, NodeOwnedProperty {
    private enum Initial {
        case value(Value)
        case deferred(() -> Value)
    }

    private let initial: Initial
    private var cell: StateCell<Value>?
    /// That of the cell when the body that holds this copy was evaluated.
    private var version = 0

    public init(wrappedValue value: Value) {
        initial = .value(value)
    }

    public init(initialValue value: Value) {
        initial = .value(value)
    }

    /// What an initial value expands to for iOS 27, where an object is made only once.
    public init(_once make: @escaping () -> Value) {
        initial = Value.self is AnyClass ? .deferred(make) : .value(make())
    }

    private var initialValue: Value {
        switch initial {
        case .value(let value): value
        case .deferred(let make): make()
        }
    }

    /// Outside a shown view this is the initial value, and setting it does nothing, as on iOS.
    public var wrappedValue: Value {
        get {
            guard let cell else { return initialValue }
            if cell.version != version { Dependency.noteReadOfChangedState() }
            return cell.value
        }
        nonmutating set { cell?.value = newValue }
    }

    public var projectedValue: Binding<Value> { cell?.binding ?? .constant(initialValue) }

    public static var _isPrimitive: Bool { true }

    public mutating func _install(in slot: _PropertySlot) {
        cell = slot.cell(initialValue: initialValue)
        version = cell?.version ?? 0
    }
}

extension State: @unchecked Sendable where Value: Sendable {}

extension State where Value: ExpressibleByNilLiteral {
    public init() {
        self.init(wrappedValue: nil)
    }
}
