public struct NSKeyValueObservingOptions: OptionSet, Sendable {
    public let rawValue: UInt
    public static let new: Self = Self(rawValue: 1)
    public static let old: Self = Self(rawValue: 2)
    public static let initial: Self = Self(rawValue: 4)
    public static let prior: Self = Self(rawValue: 8)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public struct NSKeyValueObservedChange<Value> {
    public let newValue: Value?
    public let oldValue: Value?
}

public final class NSKeyValueObservation: NSObject, @unchecked Sendable {
    private let observed: ObjectIdentifier
    private var defaultsObserver: AnyCancellable?
    private var isTelling: Bool = false

    fileprivate init<Object: NSObject, Value>(
        of object: Object, _ keyPath: KeyPath<Object, Value>,
        tell: @escaping (Object, _ old: Value, _ new: Value) -> Void
    ) {
        observed = ObjectIdentifier(object)
        super.init()
        var last = object[keyPath: keyPath]
        let check = { [weak self, weak object] in
            guard let self, let object, !isTelling, case let new = object[keyPath: keyPath], !isSame(last, new) else {
                return
            }
            isTelling = true
            defer { isTelling = false }
            tell(object, exchange(&last, with: new), new)
        }
        KeyValueObservers.shared.add(self, to: observed, check: check)
        if object is UserDefaults {
            defaultsObserver = NotificationCenter.default.publisher(for: UserDefaults.didChangeNotification).sink { _ in
                check()
            }
        } else if object is Operation || String(reflecting: type(of: object)).hasPrefix("Foundation") {
            Fidelity.ignore("key-value observing of \(type(of: object))", lasts: true)
        }

    }

    deinit { invalidate() }

    public func invalidate() {
        KeyValueObservers.shared.remove(self, from: observed)
        defaultsObserver = nil
    }
}

/// Views, layers, defaults and `@objc dynamic` properties tell of their changes. Setting the same value again is not told.
extension NSObjectProtocol where Self: NSObject {
    public func observe<Value>(
        _ keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [],
        changeHandler: @escaping (Self, NSKeyValueObservedChange<Value>) -> Void
    ) -> NSKeyValueObservation {
        if options.contains(.prior) { Fidelity.ignore("NSKeyValueObservingOptions.prior", lasts: true) }
        func tell(_ object: Self, _ old: Value?, _ new: Value) {
            changeHandler(
                object,
                NSKeyValueObservedChange(
                    newValue: options.contains(.new) ? new : nil, oldValue: options.contains(.old) ? old : nil))
        }
        if options.contains(.initial) { tell(self, nil, self[keyPath: keyPath]) }
        return NSKeyValueObservation(of: self, keyPath) { tell($0, .some($1), $2) }
    }

    public func publisher<Value>(
        for keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [.initial, .new]
    ) -> AnyPublisher<Value, Never> {
        Deferred {
            let subject = CurrentValueSubject<Value, Never>(self[keyPath: keyPath])
            let observation = self.observe(keyPath) { object, _ in subject.send(object[keyPath: keyPath]) }
            return subject.dropFirst(options.contains(.initial) ? 0 : 1).handleEvents(
                receiveCancel: observation.invalidate)
        }
        .eraseToAnyPublisher()
    }
}
