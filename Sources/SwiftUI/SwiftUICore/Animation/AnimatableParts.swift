/// The `animatableData` that `@Animatable` expands to: one part for each stored property.
public struct _AnimatableParts: VectorArithmetic {
    private var parts: [any VectorArithmetic] = []

    public init() {}

    public static var zero: Self { Self() }

    public func adding(_ value: some VectorArithmetic) -> Self {
        var longer = self
        longer.parts.append(value)
        return longer
    }

    @_disfavoredOverload
    public func adding(_ value: some Animatable) -> Self { adding(value.animatableData) }

    public func assign<Value: VectorArithmetic>(_ index: Int, to value: inout Value) {
        value = parts.dropFirst(index).first as? Value ?? .zero
    }

    @_disfavoredOverload
    public func assign(_ index: Int, to value: inout some Animatable) { assign(index, to: &value.animatableData) }

    public var magnitudeSquared: Double { parts.reduce(0) { $0 + $1.magnitudeSquared } }

    public mutating func scale(by rhs: Double) {
        for index in parts.indices { parts[index].scale(by: rhs) }
    }

    public static func + (a: Self, b: Self) -> Self {
        func sum<Part: VectorArithmetic>(_ first: Part, _ second: any VectorArithmetic) -> any VectorArithmetic {
            first + (second as? Part ?? .zero)
        }
        var total = a.parts.count >= b.parts.count ? a : b
        for index in 0..<min(a.parts.count, b.parts.count) { total.parts[index] = sum(a.parts[index], b.parts[index]) }
        return total
    }

    public static func - (a: Self, b: Self) -> Self { a + b.scaled(by: -1) }

    public static func == (a: Self, b: Self) -> Bool { (a - b).magnitudeSquared == 0 }
}
