/// What a scene's `@Observable` class conforms to, once it is expanded.
public protocol _Observed: AnyObject, Observable {}

// Setting a property to an equal value, or to the same object, tells nobody.
extension _Observed {
    /// `old` and `new` have no effect where they cannot be compared.
    public func shouldNotifyObservers<Value>(_ old: Value, _ new: Value) -> Bool { true }

    public func shouldNotifyObservers<Value: Equatable>(_ old: Value, _ new: Value) -> Bool { old != new }

    public func shouldNotifyObservers<Value: AnyObject>(_ old: Value, _ new: Value) -> Bool { old !== new }

    public func shouldNotifyObservers<Value: Equatable & AnyObject>(_ old: Value, _ new: Value) -> Bool { old != new }
}
