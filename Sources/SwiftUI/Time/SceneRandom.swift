private import Synchronization

/// The randomness of a scene. It starts from the same seed whenever a scene is shown, so that a picture with random
/// content is the same on every run, and a random initial value does not pass for an edited one.
package struct SceneRandom: RandomNumberGenerator {
    private static let state = Atomic<UInt64>(0)

    package init() {}

    package static func restart() { state.store(0, ordering: .relaxed) }

    /// SplitMix64 in a scene process, and the system's randomness elsewhere.
    package func next() -> UInt64 {
        guard SceneTime.isRunning else {
            var system = SystemRandomNumberGenerator()
            return system.next()
        }
        var bits = Self.state.wrappingAdd(0x9E37_79B9_7F4A_7C15, ordering: .relaxed).newValue
        bits = (bits ^ (bits >> 30)) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
        return bits ^ (bits >> 31)
    }

    fileprivate static func use<Result>(_ body: (inout SceneRandom) -> Result) -> Result {
        var generator = SceneRandom()
        return body(&generator)
    }
}

// These shadow the standard library's forms that take no generator.

extension FixedWidthInteger {
    public static func random(in range: Range<Self>) -> Self { SceneRandom.use { random(in: range, using: &$0) } }
    public static func random(in range: ClosedRange<Self>) -> Self { SceneRandom.use { random(in: range, using: &$0) } }
}

extension BinaryFloatingPoint where RawSignificand: FixedWidthInteger {
    public static func random(in range: Range<Self>) -> Self { SceneRandom.use { random(in: range, using: &$0) } }
    public static func random(in range: ClosedRange<Self>) -> Self { SceneRandom.use { random(in: range, using: &$0) } }
}

extension Bool {
    public static func random() -> Bool { SceneRandom.use { random(using: &$0) } }
}

extension Sequence {
    public func shuffled() -> [Element] { SceneRandom.use { shuffled(using: &$0) } }
}

extension Collection {
    public func randomElement() -> Element? { SceneRandom.use { randomElement(using: &$0) } }
}

extension MutableCollection where Self: RandomAccessCollection {
    public mutating func shuffle() { SceneRandom.use { shuffle(using: &$0) } }
}
