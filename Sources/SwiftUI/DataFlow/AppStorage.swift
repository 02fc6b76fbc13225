private import Synchronization

/// A value kept under a key for the whole scene. It lives in memory, so a preview never changes stored settings.
@propertyWrapper
public struct AppStorage<Value>: DynamicProperty {
    private let key: String
    private let initialValue: Value
    /// Raw values are stored in place of the scene's own types, which each reload replaces.
    private var encode: (Value) -> Any = { $0 }
    private var decode: (Any) -> Value? = { $0 as? Value }

    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) {
        self.key = key
        initialValue = wrappedValue
    }

    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value: RawRepresentable {
        self.key = key
        initialValue = wrappedValue
        encode = { $0.rawValue }
        decode = { ($0 as? Value.RawValue).flatMap(Value.init(rawValue:)) }
    }

    public init(_ key: String, store: UserDefaults? = nil) where Value: ExpressibleByNilLiteral {
        self.key = key
        initialValue = nil
    }

    public var wrappedValue: Value {
        get { StoredDefaults.cell(for: key).value.flatMap(decode) ?? initialValue }
        nonmutating set { StoredDefaults.cell(for: key).value = .some(encode(newValue)) }
    }

    public var projectedValue: Binding<Value> {
        Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
    }

    public static var _isPrimitive: Bool { true }
}

/// A preview has one scene, so its storage is the app's.
public typealias SceneStorage = AppStorage

package enum StoredDefaults {
    private static let cells: Mutex<[String: StateCell<Any?>]> = Mutex([:])

    /// What has been stored, by key.
    package static var values: [String: Any] {
        get { cells.withLock { $0 }.compactMapValues(\.value) }
        set {
            for key in Set(cells.withLock { $0 }.keys).union(newValue.keys) { cell(for: key).value = newValue[key] }
        }
    }

    /// Forgets every value, as when the scene's state is reset.
    package static func reset() {
        values = [:]
    }

    fileprivate static func cell(for key: String) -> StateCell<Any?> {
        cells.withLock { cells in
            if let cell = cells[key] { return cell }
            let cell = StateCell<Any?>(nil)
            cells[key] = cell
            return cell
        }
    }
}

extension View {
    /// Every store is the same one in memory.
    public func defaultAppStorage(_ store: UserDefaults) -> some View { self }
}
