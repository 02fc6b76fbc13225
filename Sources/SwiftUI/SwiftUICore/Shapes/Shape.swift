/// An outline that fits itself to a rectangle. As a view it is filled with the foreground style.
public nonisolated protocol Shape: Animatable, View {
    func path(in rect: CGRect) -> Path
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
    var layoutDirectionBehavior: LayoutDirectionBehavior { get }
    static var role: ShapeRole { get }

    /// How the shape is drawn, which lets a stroked shape be drawn as a stroke and not as its outline.
    var _stroked: (shape: any Shape, style: StrokeStyle)? { get }
    /// Whether `sizeThatFits` gives the same answers for every value of the type.
    static var _sizesAlike: Bool { get }
}

public enum ShapeRole: Sendable {
    case fill, stroke, separator
}

public enum LayoutDirectionBehavior: Hashable, Sendable {
    case fixed
    case mirrors(in: LayoutDirection)

    public static var mirrors: LayoutDirectionBehavior { .mirrors(in: .rightToLeft) }
}

extension Shape {
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

    public var layoutDirectionBehavior: LayoutDirectionBehavior { .mirrors }

    public static var role: ShapeRole { .fill }

    public var _stroked: (shape: any Shape, style: StrokeStyle)? { nil }

    public static var _sizesAlike: Bool { false }

    @MainActor public var body: _ShapeView<Self> { fill() }

    @MainActor public func _makeNode() -> _ViewNode { ElementNode() }

    @MainActor public func _update(_ node: _ViewNode) {
        fill()._update(node)
    }

    /// The outline in a frame on the screen. A shape itself only ever sees a rectangle at the origin.
    package func screenPath(in frame: CGRect, environment: EnvironmentValues) -> Path {
        if Self.self == ContainerRelativeShape.self, environment.isInWidget {
            Fidelity.approximate("the corners of ContainerRelativeShape")
        }
        return placing(ownPath(in: frame, environment: environment), in: frame, environment: environment)
    }

    /// At the origin. Shapes that follow their container learn where the frame is.
    func ownPath(in frame: CGRect, environment: EnvironmentValues) -> Path {
        let outer = exchange(&ShapePlace.asked, with: (frame, environment))
        defer { ShapePlace.asked = outer }
        return path(in: CGRect(origin: .zero, size: frame.size))
    }

    func placing(_ path: Path, in frame: CGRect, environment: EnvironmentValues) -> Path {
        guard layoutDirectionBehavior == .mirrors(in: environment.layoutDirection) else {
            return path.offsetBy(dx: frame.minX, dy: frame.minY)
        }
        return path.applying(CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: frame.maxX, ty: frame.minY))
    }
}

/// A shape that can shrink evenly, so that a border fits inside it.
public nonisolated protocol InsettableShape: Shape {
    associatedtype InsetShape: InsettableShape

    func inset(by amount: CGFloat) -> InsetShape
}

extension Path: Shape {
    public func path(in rect: CGRect) -> Path { self }

    public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }

    public static var _sizesAlike: Bool { true }
}
