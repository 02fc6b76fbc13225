/// A number that grows with Dynamic Type as a text style does.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
    private let value: Value
    private let style: Font.TextStyle
    @Environment(\.dynamicTypeSize) private var typeSize: DynamicTypeSize
    @Environment(\.displayScale) private var scale: CGFloat

    public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
        value = wrappedValue
        style = textStyle
    }

    public var wrappedValue: Value {
        typeSize == .large ? value : (value * Value(style.growth(at: typeSize) * scale)).rounded() / Value(scale)
    }
}
