extension Edge {
    public enum Corner: Int8, CaseIterable, Hashable, Sendable {
        case topLeading, topTrailing, bottomTrailing, bottomLeading

        public struct Style: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
            fileprivate let isConcentric: Bool
            fileprivate let least: CGFloat

            private init(isConcentric: Bool, least: CGFloat) { (self.isConcentric, self.least) = (isConcentric, least) }
            public init(integerLiteral value: Int) { self = .fixed(CGFloat(value)) }
            public init(floatLiteral value: Double) { self = .fixed(value) }

            public static var concentric: Style { .concentric(minimum: nil) }
            public static func concentric(minimum: Style? = nil) -> Style {
                Style(isConcentric: true, least: minimum?.least ?? 0)
            }
            public static func fixed(_ radius: CGFloat) -> Style { Style(isConcentric: false, least: radius) }
        }
    }
}

/// A rectangle whose corners share their centres with those of its container, or of the screen.
public struct ConcentricRectangle: BasicShape {
    public typealias Style = Edge.Corner.Style

    /// Clockwise from the top leading corner.
    private let styles: [Style]
    /// Corners that all take the largest of their radii.
    private let groups: [[Int]]

    private init(_ styles: [Style], uniform groups: [[Int]]) { (self.styles, self.groups) = (styles, groups) }

    public init() { self.init(corners: .concentric) }

    public init(corners: Style, isUniform: Bool = false) {
        self.init([corners, corners, corners, corners], uniform: isUniform ? [[0, 1, 2, 3]] : [])
    }

    public init(
        topLeadingCorner: Style, topTrailingCorner: Style = .concentric, bottomLeadingCorner: Style = .concentric,
        bottomTrailingCorner: Style = .concentric
    ) {
        self.init([topLeadingCorner, topTrailingCorner, bottomTrailingCorner, bottomLeadingCorner], uniform: [])
    }

    public init(uniformTopCorners top: Style, uniformBottomCorners bottom: Style = .concentric) {
        self.init([top, top, bottom, bottom], uniform: [[0, 1], [2, 3]])
    }

    public init(uniformLeadingCorners leading: Style, uniformTrailingCorners trailing: Style = .concentric) {
        self.init([leading, trailing, trailing, leading], uniform: [[0, 3], [1, 2]])
    }

    public init(uniformTopCorners top: Style, bottomLeadingCorner: Style, bottomTrailingCorner: Style = .concentric) {
        self.init([top, top, bottomTrailingCorner, bottomLeadingCorner], uniform: [[0, 1]])
    }

    public init(
        uniformBottomCorners bottom: Style, topLeadingCorner: Style = .concentric,
        topTrailingCorner: Style = .concentric
    ) {
        self.init([topLeadingCorner, topTrailingCorner, bottom, bottom], uniform: [[2, 3]])
    }

    public func path(in rect: CGRect) -> Path { path(in: rect, tightenedBy: 0) }

    package func path(in rect: CGRect, tightenedBy amount: CGFloat) -> Path {
        let concentric = ShapePlace.current?.concentricRadii ?? [0, 0, 0, 0]
        var radii = zip(styles, concentric).map { max($0.least, $0.isConcentric ? $1 : 0) - amount }
        for group in groups {
            let largest = group.map { radii[$0] }.max() ?? 0
            for corner in group { radii[corner] = largest }
        }
        return Path(
            roundedRect: rect,
            cornerRadii: RectangleCornerRadii(
                topLeading: radii[0], bottomLeading: radii[3], bottomTrailing: radii[2], topTrailing: radii[1]),
            style: .continuous)
    }
}

extension Shape where Self == ConcentricRectangle {
    public static func rect(corners: Edge.Corner.Style, isUniform: Bool = false) -> Self {
        Self(corners: corners, isUniform: isUniform)
    }

    public static func rect(uniformTopCorners: Edge.Corner.Style, uniformBottomCorners: Edge.Corner.Style = .concentric)
        -> Self
    {
        Self(uniformTopCorners: uniformTopCorners, uniformBottomCorners: uniformBottomCorners)
    }
}

public protocol RoundedRectangularShape: InsettableShape {}

extension Rectangle: RoundedRectangularShape {}
extension RoundedRectangle: RoundedRectangularShape {}
extension UnevenRoundedRectangle: RoundedRectangularShape {}
extension Capsule: RoundedRectangularShape {}
extension Circle: RoundedRectangularShape {}
