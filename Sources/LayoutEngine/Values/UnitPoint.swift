/// A point in a view, as fractions of its size.
public struct UnitPoint: Hashable, Sendable {
    public var x: CGFloat
    public var y: CGFloat

    public static let zero: UnitPoint = UnitPoint(x: 0, y: 0)
    public static let center: UnitPoint = UnitPoint(x: 0.5, y: 0.5)
    public static let leading: UnitPoint = UnitPoint(x: 0, y: 0.5)
    public static let trailing: UnitPoint = UnitPoint(x: 1, y: 0.5)
    public static let top: UnitPoint = UnitPoint(x: 0.5, y: 0)
    public static let bottom: UnitPoint = UnitPoint(x: 0.5, y: 1)
    public static let topLeading: UnitPoint = UnitPoint(x: 0, y: 0)
    public static let topTrailing: UnitPoint = UnitPoint(x: 1, y: 0)
    public static let bottomLeading: UnitPoint = UnitPoint(x: 0, y: 1)
    public static let bottomTrailing: UnitPoint = UnitPoint(x: 1, y: 1)

    public init(x: CGFloat, y: CGFloat) {
        self.x = x
        self.y = y
    }

    public init() {
        self.init(x: 0, y: 0)
    }

    package func point(in rect: CGRect) -> CGPoint {
        CGPoint(x: rect.origin.x + x * rect.size.width, y: rect.origin.y + y * rect.size.height)
    }
}
