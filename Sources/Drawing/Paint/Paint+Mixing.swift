extension Paint {
    /// A paint part of the way to another. Two that have nothing in common change over halfway.
    package func mixed(with other: Paint, by fraction: Double) -> Paint {
        func mix(_ a: Double, _ b: Double) -> Double { a + (b - a) * fraction }
        switch (self, other) {
        case (.color(let from), .color(let to)):
            return .color(from.mixed(with: to, by: fraction))
        case (.gradient(_, let ramp), .color), (.color, .gradient(_, let ramp)):
            return .gradient(stops(mixedWith: other, by: fraction), ramp)
        case (.gradient(_, let from), .gradient(_, let to)):
            return .gradient(stops(mixedWith: other, by: fraction), from.mixed(with: to, by: fraction))
        case (.material(let radius, let saturation, let tint), .material(let toRadius, let toSaturation, let toTint)):
            return .material(
                blurRadius: max(0, mix(radius, toRadius)), saturation: mix(saturation, toSaturation),
                tint: tint.mixed(with: toTint, by: fraction))
        case (.material, .color(let color)):
            return mixed(with: .material(blurRadius: 0, saturation: 1, tint: color), by: fraction)
        case (.color, .material):
            return other.mixed(with: self, by: 1 - fraction)
        case (.glass, _), (_, .glass): return fraction < 0.5 ? self : other
        case (.material, .gradient), (.gradient, .material):
            return fraction < 0.5 ? self : other
        }
    }

    private var stops: [Stop] {
        if case .gradient(let stops, _) = self { stops } else { [Stop(color: representativeColor, location: 0)] }
    }

    /// A stop wherever either paint has one, and two where either has a hard edge.
    private func stops(mixedWith other: Paint, by fraction: Double) -> [Stop] {
        let (from, to) = (stops, other.stops)
        var result: [Stop] = []
        for location in Set((from + to).map(\.location)).sorted() {
            for side in [location - 1e-9, location + 1e-9] {
                let color = Self.color(of: from, at: side).mixed(with: Self.color(of: to, at: side), by: fraction)
                result.append(Stop(color: color, location: location))
            }
        }
        return result
    }

    package static func color(of stops: [Stop], at location: Double) -> RGBA {
        guard let next = stops.firstIndex(where: { $0.location > location }) else { return stops.last?.color ?? .clear }
        guard next > 0 else { return stops[0].color }
        let (low, high) = (stops[next - 1], stops[next])
        let share = (location - low.location) / (high.location - low.location)
        return low.color.mixed(with: high.color, by: share, perceptually: false)
    }
}

extension Paint.Ramp {
    fileprivate func mixed(with other: Paint.Ramp, by fraction: Double) -> Paint.Ramp {
        func mix(_ a: Double, _ b: Double) -> Double { a + (b - a) * fraction }
        switch (self, other) {
        case (.linear(let start, let end), .linear(let toStart, let toEnd)):
            return .linear(start: start.toward(toStart, by: fraction), end: end.toward(toEnd, by: fraction))
        case (
            .radial(let center, let start, let end, let aspect), .radial(let to, let toStart, let toEnd, let toAspect)
        ):
            return .radial(
                center: center.toward(to, by: fraction), startRadius: mix(start, toStart), endRadius: mix(end, toEnd),
                aspect: mix(aspect, toAspect))
        case (.angular(let center, let start, let end), .angular(let to, let toStart, let toEnd)):
            return .angular(
                center: center.toward(to, by: fraction), startAngle: mix(start, toStart), endAngle: mix(end, toEnd))
        default:
            return fraction < 0.5 ? self : other
        }
    }
}
