open class UIBezierPath {
    /// It has no effect: curves are always smooth.
    public var flatness: CGFloat = 0.6
    private var path: Path

    public var lineWidth: CGFloat = 1
    public var lineCapStyle: CGLineCap = .butt
    public var lineJoinStyle: CGLineJoin = .miter
    public var miterLimit: CGFloat = 10
    public var usesEvenOddFillRule: Bool = false
    var dash: (lengths: [CGFloat], phase: CGFloat) = ([], 0)

    public init() { path = Path() }

    public init(cgPath: CGPath) { path = Path(cgPath) }

    public init(rect: CGRect) { path = Path(rect) }

    public init(ovalIn rect: CGRect) { path = Path(ellipseIn: rect) }

    public init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        path = Path(roundedRect: rect, cornerRadius: cornerRadius)
    }

    public init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
        func radius(_ corner: UIRectCorner) -> CGFloat { corners.contains(corner) ? cornerRadii.width : 0 }
        let radii = RectangleCornerRadii(
            topLeading: radius(.topLeft), bottomLeading: radius(.bottomLeft), bottomTrailing: radius(.bottomRight),
            topTrailing: radius(.topRight))
        path = Path(roundedRect: rect, cornerRadii: radii)
    }

    public convenience init(
        arcCenter: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        self.init()
        addArc(withCenter: arcCenter, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
    }

    public var cgPath: CGPath {
        get { path.cgPath }
        set { path = Path(newValue) }
    }

    public var bounds: CGRect { path.boundingRect }
    public var isEmpty: Bool { path.isEmpty }
    public var currentPoint: CGPoint { path.currentPoint ?? .zero }

    public func move(to point: CGPoint) { path.move(to: point) }

    public func addLine(to point: CGPoint) { path.addLine(to: point) }

    public func addQuadCurve(to point: CGPoint, controlPoint: CGPoint) {
        path.addQuadCurve(to: point, control: controlPoint)
    }

    public func addCurve(to point: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        path.addCurve(to: point, control1: controlPoint1, control2: controlPoint2)
    }

    /// Unlike `Path`, UIKit means clockwise as seen on the screen.
    public func addArc(
        withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        path.addArc(
            center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
            clockwise: !clockwise)
    }

    public func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {
        dash = (Array(UnsafeBufferPointer(start: pattern, count: pattern == nil ? 0 : count)), phase)
    }

    public func copy() -> Any {
        let twin = UIBezierPath(cgPath: cgPath)
        (twin.lineWidth, twin.lineCapStyle, twin.lineJoinStyle, twin.miterLimit) = (
            lineWidth, lineCapStyle, lineJoinStyle, miterLimit
        )
        (twin.usesEvenOddFillRule, twin.dash) = (usesEvenOddFillRule, dash)
        return twin
    }

    /// Each subpath runs the other way, which cuts a hole where it is appended to one around it.
    public func reversing() -> UIBezierPath {
        var (result, steps): (Path, [Path.Element]) = (Path(), [])
        var last: CGPoint?
        func finish(isClosed: Bool) {
            guard let last, !steps.isEmpty else { return }
            for step in [.move(to: last)] + exchange(&steps, with: []).reversed() + (isClosed ? [.closeSubpath] : []) {
                switch step {
                case .move(let point): result.move(to: point)
                case .line(let point): result.addLine(to: point)
                case .quadCurve(let point, let control): result.addQuadCurve(to: point, control: control)
                case .curve(let point, let first, let second):
                    result.addCurve(to: point, control1: first, control2: second)
                case .closeSubpath: result.closeSubpath()
                }
            }
        }
        // swift-format-ignore: ReplaceForEachWithForLoop
        path.forEach { element in
            let from = last ?? .zero
            switch element {
            case .move(let point):
                finish(isClosed: false)
                last = point
            case .line(let point): (steps, last) = (steps + [.line(to: from)], point)
            case .quadCurve(let point, let control):
                (steps, last) = (steps + [.quadCurve(to: from, control: control)], point)
            case .curve(let point, let first, let second):
                (steps, last) = (steps + [.curve(to: from, control1: second, control2: first)], point)
            case .closeSubpath: finish(isClosed: true)
            }
        }
        finish(isClosed: false)
        return UIBezierPath(cgPath: result.cgPath)
    }

    public func close() { path.closeSubpath() }

    public func removeAllPoints() { path = Path() }

    public func append(_ other: UIBezierPath) { path.addPath(other.path) }

    public func apply(_ transform: CGAffineTransform) { path = path.applying(transform) }

    public func contains(_ point: CGPoint) -> Bool { path.contains(point, eoFill: usesEvenOddFillRule) }
}
