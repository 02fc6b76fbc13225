public struct LinearGradient: Sendable {
    private let gradient: Gradient
    private let start: UnitPoint
    private let end: UnitPoint

    public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
        (self.gradient, start, end) = (gradient, startPoint, endPoint)
    }

    public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
    }

    public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
    }

    public func _ink(in context: _StyleContext) -> _Ink {
        gradient.ink(along: .linear(start: context.point(start), end: context.point(end)), in: context)
    }
}

public struct RadialGradient: Sendable {
    private let gradient: Gradient
    private let center: UnitPoint
    private let radii: (start: CGFloat, end: CGFloat)

    public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        (self.gradient, self.center, radii) = (gradient, center, (startRadius, endRadius))
    }

    public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
    }

    public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.init(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
    }

    public func _ink(in context: _StyleContext) -> _Ink {
        gradient.ink(
            along: .radial(center: context.point(center), startRadius: radii.start, endRadius: radii.end, aspect: 1),
            in: context)
    }
}

public struct EllipticalGradient: Sendable {
    private let gradient: Gradient
    private let center: UnitPoint
    private let fractions: (start: CGFloat, end: CGFloat)

    public init(
        gradient: Gradient, center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
        endRadiusFraction: CGFloat = 0.5
    ) {
        (self.gradient, self.center, fractions) = (gradient, center, (startRadiusFraction, endRadiusFraction))
    }

    public init(
        colors: [Color], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5
    ) {
        (gradient, self.center, fractions) = (
            Gradient(colors: colors), center, (startRadiusFraction, endRadiusFraction)
        )
    }

    public init(
        stops: [Gradient.Stop], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
        endRadiusFraction: CGFloat = 0.5
    ) {
        (gradient, self.center, fractions) = (Gradient(stops: stops), center, (startRadiusFraction, endRadiusFraction))
    }

    public func _ink(in context: _StyleContext) -> _Ink {
        let (width, height) = (context.rect.width, context.rect.height)
        let ramp = Paint.Ramp.radial(
            center: context.point(center), startRadius: fractions.start * width, endRadius: fractions.end * width,
            aspect: width > 0 && height > 0 ? height / width : 1)
        return gradient.ink(along: ramp, in: context)
    }
}

public struct AngularGradient: Sendable {
    private let gradient: Gradient
    private let center: UnitPoint
    private let angles: (start: Angle, end: Angle)

    /// Equal angles mean a whole turn.
    public init(gradient: Gradient, center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero) {
        (self.gradient, self.center) = (gradient, center)
        angles = (startAngle, endAngle == startAngle ? startAngle + .degrees(360) : endAngle)
    }

    public init(colors: [Color], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        self.init(gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle)
    }

    public init(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        self.init(gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
    }

    public init(gradient: Gradient, center: UnitPoint, angle: Angle) {
        self.init(gradient: gradient, center: center, startAngle: angle, endAngle: angle)
    }

    public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
    }

    public init(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: Gradient(stops: stops), center: center, angle: angle)
    }

    public func _ink(in context: _StyleContext) -> _Ink {
        gradient.ink(
            along: .angular(
                center: context.point(center), startAngle: angles.start.radians, endAngle: angles.end.radians),
            in: context)
    }
}

extension LinearGradient: StyleView {}
extension RadialGradient: StyleView {}
extension EllipticalGradient: StyleView {}
extension AngularGradient: StyleView {}
