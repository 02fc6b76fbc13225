extension Path {
    /// Starts at three o'clock and runs clockwise, which is what `trim` shows.
    public init(ellipseIn rect: CGRect) {
        self.init()
        guard !rect.isNull else { return }
        let fit = CGAffineTransform(a: rect.width / 2, b: 0, c: 0, d: rect.height / 2, tx: rect.midX, ty: rect.midY)
        addRelativeArc(center: .zero, radius: 1, startAngle: .zero, delta: .radians(2 * .pi), transform: fit)
        closeSubpath()
    }

    public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        addPath(Path(ellipseIn: rect), transform: transform)
    }

    public mutating func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
    ) {
        guard startAngle.radians.isFinite, delta.radians.isFinite else { return }
        func direction(_ angle: Double) -> CGPoint { CGPoint(x: cos(angle), y: sin(angle)) }
        func place(_ point: CGPoint) -> CGPoint { (center + point * radius).applying(transform) }

        // Turns past the second only retrace the circle.
        let turn = 2 * Double.pi
        var sweep = delta.radians
        if abs(sweep) > 2 * turn { sweep = sweep.truncatingRemainder(dividingBy: turn) + (sweep > 0 ? turn : -turn) }

        var from = direction(startAngle.radians)
        elements.append(isEmpty ? .move(to: place(from)) : .line(to: place(from)))
        let count = Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up))
        guard count > 0 else { return }
        let step = sweep / Double(count)
        let reach = 4 / 3 * tan(step / 4)
        for index in 1...count {
            let to = direction(startAngle.radians + step * Double(index))
            addCurve(
                to: place(to), control1: place(from + from.perpendicular * reach),
                control2: place(to - to.perpendicular * reach))
            from = to
        }
    }

    /// `clockwise` is meant with the y axis pointing up, so on the screen such an arc runs anticlockwise.
    public mutating func addArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let turn = 2 * Double.pi
        let sign: Double = clockwise ? -1 : 1
        var sweep = (endAngle.radians - startAngle.radians) * sign
        if sweep < 0 {
            let remainder = sweep.truncatingRemainder(dividingBy: turn)
            sweep = sweep > -1e-9 ? 0 : remainder + turn
        }
        addRelativeArc(
            center: center, radius: radius, startAngle: startAngle, delta: .radians(sweep * sign), transform: transform)
    }

    public mutating func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        guard let start = currentPoint?.applying(transform.inverted()) else { return }
        let (back, onward) = ((start - tangent1End).unit, (tangent2End - tangent1End).unit)
        let sine = back.cross(onward)
        guard abs(sine) > 1e-9, radius > 0 else { return addLine(to: tangent1End.applying(transform)) }
        let opening = atan2(abs(sine), back.dot(onward))
        let center = tangent1End + (back + onward).unit * (radius / sin(opening / 2))
        let spoke = tangent1End + back * (radius / tan(opening / 2)) - center
        addRelativeArc(
            center: center, radius: radius, startAngle: .radians(atan2(spoke.y, spoke.x)),
            delta: .radians((.pi - opening) * (sine < 0 ? 1 : -1)), transform: transform)
    }
}
