/// The shape of the nearest container, inset as far as the view is. Outside any container it is a rectangle.
public struct ContainerRelativeShape: BasicShape {
    public init() {}

    public func path(in rect: CGRect) -> Path { path(in: rect, tightenedBy: 0) }

    package func path(in rect: CGRect, tightenedBy amount: CGFloat) -> Path {
        guard let place = ShapePlace.current, place.isInContainer else { return Path(rect) }
        return Path(roundedRect: rect, cornerRadius: max(0, (place.concentricRadii.max() ?? 0) - amount))
    }
}

extension Shape where Self == ContainerRelativeShape {
    public static var containerRelative: ContainerRelativeShape { ContainerRelativeShape() }
}

/// Where the shape that is being asked for its path stands in its container, or else on the screen.
struct ShapePlace {
    /// Shapes are asked on the main thread. Few look here, so the place is worked out only then.
    nonisolated(unsafe) static var asked: (frame: CGRect, environment: EnvironmentValues)?

    static var current: ShapePlace? {
        guard MainThread.isCurrent, asked != nil else { return nil }
        return MainActor.assumeIsolated { asked.map { ShapePlace($0.frame, environment: $0.environment) } }
    }

    let isInContainer: Bool
    /// Clockwise from the top left: the container's radius, less the distance to that corner.
    let concentricRadii: [CGFloat]

    @MainActor
    init(_ frame: CGRect, environment: EnvironmentValues) {
        let container = environment[nearest: ContainerShape.self]
        let screen = Lens.Pane(
            rect: CGRect(origin: .zero, size: environment.screenSize), radius: environment.screenCornerRadius)
        let pane = container?.element.map { Lens.Pane(like: container?.outline($0.pixelFrame) ?? Path()) } ?? screen
        let (left, right) = (abs(frame.minX - pane.rect.minX), abs(pane.rect.maxX - frame.maxX))
        let (top, bottom) = (abs(frame.minY - pane.rect.minY), abs(pane.rect.maxY - frame.maxY))
        isInContainer = container != nil
        concentricRadii = [max(left, top), max(right, top), max(right, bottom), max(left, bottom)].map {
            max(0, pane.radius - $0)
        }
    }
}

/// What `containerShape` tells the shapes inside it.
@MainActor
final class ContainerShape: ScreenBound {
    weak var element: Element?
    var outline: (CGRect) -> Path = { Path($0) }
}

private struct ContainerShapeModifier<Outline: Shape>: ViewModifier {
    let shape: Outline
    @Kept private var container = ContainerShape()

    func body(content: Content) -> some View {
        content.changingEnvironment(named: nil) { $0[nearest: ContainerShape.self] = container }
            .wrapped(named: nil) { [container] in (container.element, container.outline) = ($0, shape.path) }
    }
}

extension View {
    public func containerShape<T: InsettableShape>(_ shape: T) -> some View {
        modifier(ContainerShapeModifier(shape: shape))
    }
}
