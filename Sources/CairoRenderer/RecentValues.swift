/// A cache in two generations: when the newer is full, the older is dropped with all that was not used again.
struct RecentValues<Key: Hashable, Value> {
    private let capacity: Int
    private var newer: [Key: Value] = [:]
    private var older: [Key: Value] = [:]
    private var load = 0

    /// - Parameter capacity: The summed cost of one generation.
    init(capacity: Int) {
        self.capacity = capacity
    }

    mutating func value(for key: Key, cost: (Value) -> Int = { _ in 1 }, make: () -> Value) -> Value {
        if let value = newer[key] { return value }
        let value = older.removeValue(forKey: key) ?? make()
        if load >= capacity { (older, newer, load) = (newer, [:], 0) }
        newer[key] = value
        load += cost(value)
        return value
    }

    mutating func removeAll() {
        (older, newer, load) = ([:], [:], 0)
    }
}
