public protocol SliderTickContent<Value> {
    associatedtype Value: BinaryFloatingPoint

    var _values: [Value] { get }
}

/// A mark under a slider's track. Its label has no effect: iOS does not show it.
public struct SliderTick<Value: BinaryFloatingPoint>: SliderTickContent {
    public let _values: [Value]

    public init(_ value: Value) { _values = [value] }
    /// `label` has no effect: iOS does not show it.
    public init(_ value: Value, @ViewBuilder label: () -> some View) { _values = [value] }
    /// `title` has no effect: iOS does not show it.
    public init(_ title: some _UnseenText, _ value: Value) { _values = [value] }
}

public struct SliderTickContentForEach<Value: BinaryFloatingPoint>: SliderTickContent {
    public let _values: [Value]

    fileprivate init(values: [Value]) { _values = values }

    /// `id` has no effect: marks keep no state.
    public init<Data: RandomAccessCollection>(
        _ data: Data, id: KeyPath<Data.Element, some Hashable>,
        @SliderTickBuilder<Value> content: (Data.Element) -> some SliderTickContent<Value>
    ) {
        _values = data.flatMap { content($0)._values }
    }
}

@resultBuilder
public enum SliderTickBuilder<Value: BinaryFloatingPoint> {
    public typealias Ticks = SliderTickContentForEach<Value>

    public static func buildExpression(_ content: some SliderTickContent<Value>) -> Ticks {
        Ticks(values: content._values)
    }
    public static func buildBlock(_ contents: Ticks...) -> Ticks { Ticks(values: contents.flatMap(\._values)) }
    public static func buildOptional(_ content: Ticks?) -> Ticks { content ?? Ticks(values: []) }
    public static func buildEither(first: Ticks) -> Ticks { first }
    public static func buildEither(second: Ticks) -> Ticks { second }
}
