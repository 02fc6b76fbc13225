extension Paint {
    /// A gradient that the renderer's sRGB mixing draws as iOS does: premultiplied and, if perceptual, in Oklab.
    package static func subdivided(_ stops: [Stop], _ ramp: Ramp, perceptually: Bool = true) -> Paint {
        guard let first = stops.first else { return .color(.clear) }
        if stops.allSatisfy({ $0.color == first.color }) { return .color(first.color) }
        var result: [Stop] = []
        var reached = min(max(first.location, 0), 1)
        for (from, to) in zip(stops, stops.dropFirst()) {
            // Locations never run backwards: a stop out of order makes a hard edge.
            let end = min(max(to.location, reached), 1)
            func stop(_ fraction: Double) -> Stop {
                var color = from.color.mixed(with: to.color, by: fraction, perceptually: perceptually)
                if color.alpha == 0 { color = (from.color.alpha > 0 ? from.color : to.color).opacity(0) }
                return Stop(color: color, location: reached + (end - reached) * fraction)
            }
            func subdivide(_ low: Double, _ high: Double, depth: Int) {
                let middle = (low + high) / 2
                let (a, b, exact) = (stop(low).color, stop(high).color, stop(middle).color)
                let error = max(
                    abs(a.red + b.red - 2 * exact.red), abs(a.green + b.green - 2 * exact.green),
                    abs(a.blue + b.blue - 2 * exact.blue))
                guard end > reached, depth < 6, error > 1 / 255 || (depth == 0 && error > 1e-6) else {
                    return result.append(stop(high))
                }
                subdivide(low, middle, depth: depth + 1)
                subdivide(middle, high, depth: depth + 1)
            }
            if result.last != stop(0) { result.append(stop(0)) }
            subdivide(0, 1, depth: 0)
            reached = end
        }
        return .gradient(result, ramp)
    }

    package func opacity(_ factor: Double) -> Paint {
        guard factor != 1 else { return self }
        switch self {
        case .color(let color): return .color(color.opacity(factor).clamped)
        case .gradient(let stops, let ramp):
            return .gradient(stops.map { Stop(color: $0.color.opacity(factor).clamped, location: $0.location) }, ramp)
        case .glass(let lens): return .glass(lens.opacity(factor))
        case .material(let radius, let saturation, let tint):
            return .material(
                blurRadius: radius * factor, saturation: 1 + (saturation - 1) * factor,
                tint: tint.opacity(factor).clamped)
        }
    }

    /// One colour that stands for the paint where only a colour will do.
    package var representativeColor: RGBA {
        switch self {
        case .color(let color), .material(_, _, let color): color
        case .glass(let lens): lens.veil
        case .gradient(let stops, _): stops.isEmpty ? .clear : stops[stops.count / 2].color
        }
    }
}
