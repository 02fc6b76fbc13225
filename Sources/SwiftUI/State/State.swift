/// A value that belongs to a view's node, and updates the views that read it.
@propertyWrapper
public struct State<Value>: DynamicProperty, NodeOwnedProperty {
    private let initialValue: Value
    private var cell: StateCell<Value>?

    public init(wrappedValue value: Value) {
        initialValue = value
    }

    public init(initialValue value: Value) {
        initialValue = value
    }

    /// Outside a shown view this is the initial value, and setting it does nothing, as on iOS.
    public var wrappedValue: Value {
        get { cell.map(\.value) ?? initialValue }
        nonmutating set { cell?.value = newValue }
    }

    public var projectedValue: Binding<Value> { cell?.binding ?? .constant(initialValue) }

    public static var _isPrimitive: Bool { true }

    public mutating func _install(in slot: _PropertySlot) {
        cell = slot.cell(initialValue: initialValue)
    }
}

extension State: Sendable where Value: Sendable {}

extension State where Value: ExpressibleByNilLiteral {
    public init() {
        self.init(wrappedValue: nil)
    }
}
