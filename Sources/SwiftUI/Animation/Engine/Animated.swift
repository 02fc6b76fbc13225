/// A value as it is shown.
@MainActor
package final class Animated<Value: Animatable> {
    private var target: Value?

    package init() {}

    package var value: Value { target! }
    package var isMoving: Bool { false }

    package func set(_ new: Value, in node: ViewNode) { target = new }
}

@MainActor
final class AnimatedStyle {
    private(set) var value: AnyShapeStyle = AnyShapeStyle(Color.clear)
    var isMoving: Bool { false }

    func set(_ new: AnyShapeStyle, in node: ViewNode) { value = new }

    func present(_ new: AnyShapeStyle, updating node: ViewNode) -> AnyShapeStyle { new }
}
