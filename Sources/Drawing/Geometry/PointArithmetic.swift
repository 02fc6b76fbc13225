/// Internal, so that a scene may declare the same operators itself.
extension CGPoint {
    static func + (left: CGPoint, right: CGPoint) -> CGPoint { CGPoint(x: left.x + right.x, y: left.y + right.y) }

    static func - (left: CGPoint, right: CGPoint) -> CGPoint { CGPoint(x: left.x - right.x, y: left.y - right.y) }

    static func * (point: CGPoint, factor: CGFloat) -> CGPoint { CGPoint(x: point.x * factor, y: point.y * factor) }

    var norm: CGFloat { (x * x + y * y).squareRoot() }

    var unit: CGPoint { norm > 0 ? self * (1 / norm) : .zero }

    /// The vector turned a quarter clockwise on the screen.
    var perpendicular: CGPoint { CGPoint(x: -y, y: x) }

    func dot(_ other: CGPoint) -> CGFloat { x * other.x + y * other.y }

    func cross(_ other: CGPoint) -> CGFloat { x * other.y - y * other.x }

    package func toward(_ other: CGPoint, by fraction: CGFloat) -> CGPoint { self + (other - self) * fraction }
}
