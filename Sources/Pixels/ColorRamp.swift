/// A gradient's colours as a table, and the loops that spread it over a plane.
package struct ColorRamp {
    /// Takes a pixel's centre to the gradient's own coordinates: `origin + x * across + y * down`.
    package struct Mapping {
        let origin: SIMD2<Double>
        let across: SIMD2<Double>
        let down: SIMD2<Double>

        package init(origin: SIMD2<Double>, across: SIMD2<Double>, down: SIMD2<Double>) {
            (self.origin, self.across, self.down) = (origin + (across + down) / 2, across, down)
        }
    }

    private static let last = 2047
    private let table: [UInt32]

    /// - Parameter stops: In order. Colours are blue, green, red and alpha, premultiplied, from 0 to 255.
    package init(stops: [(location: Double, color: SIMD4<Float>)]) {
        var next = 0
        table = (0...Self.last).map { index in
            let location = Double(index) / Double(Self.last)
            while next < stops.count, stops[next].location <= location, index > 0 || stops[next].location < 0 {
                next += 1
            }
            guard next > 0, next < stops.count else {
                return Plane.pack((next == 0 ? stops.first : stops.last)?.color ?? .zero)
            }
            let (start, end) = (stops[next - 1], stops[next])
            let share = Float((location - start.location) / (end.location - start.location))
            return Plane.pack(start.color * (1 - share) + end.color * share)
        }
    }

    /// The ramp runs from x = 0 to x = 1.
    package func fillLinear(_ plane: Plane, _ mapping: Mapping) {
        guard mapping.across.x == 0 else { return fill(plane, mapping) { x, _ in x } }
        for y in 0..<plane.height {
            let color = table[Int(Self.index(at: Float(mapping.origin.x + mapping.down.x * Double(y))))]
            plane.words(y).update(repeating: color, count: plane.width)
        }
    }

    /// The ramp runs between two distances from the origin.
    package func fillRadial(_ plane: Plane, _ mapping: Mapping, from start: Double, to end: Double) {
        let (inner, rate) = (Float(start), Float(end == start ? 1e6 : 1 / (end - start)))
        fill(plane, mapping) { x, y in ((x * x + y * y).squareRoot() - inner) * rate }
    }

    /// The ramp runs clockwise from the x axis, over a signed number of turns.
    package func fillAngular(_ plane: Plane, _ mapping: Mapping, turns: Double) {
        let (span, direction) = (Float(max(abs(turns), 1e-6)), Float(turns < 0 ? -1 : 1))
        // A short ramp's end colours meet halfway across the gap; a long one shows its last turn.
        let first = span < 1 ? (span - 1) / 2 : span - 1
        let wrap = first - first.rounded(.down)
        fill(plane, mapping) { x, y in
            let turn = Self.turn(x: x, y: y * direction) - wrap
            return (first + (turn < 0 ? turn + 1 : turn)) / span
        }
    }

    @inline(__always)
    private func fill(_ plane: Plane, _ mapping: Mapping, location: (Float, Float) -> Float) {
        let (step, width) = (SIMD2<Float>(mapping.across), Int32(plane.width))
        table.withUnsafeBufferPointer { table in
            for y in 0..<plane.height {
                let (line, start) = (plane.words(y), SIMD2<Float>(mapping.origin + mapping.down * Double(y)))
                // Two passes, since only the first can be vectorised.
                for x in 0..<width {
                    let place = location(start.x + step.x * Float(x), start.y + step.y * Float(x))
                    line[Int(x)] = UInt32(bitPattern: Self.index(at: place))
                }
                for x in 0..<plane.width { line[x] = table[Int(line[x])] }
            }
        }
    }

    /// Written so that a NaN gives 0.
    @inline(__always)
    private static func index(at location: Float) -> Int32 {
        let positive = location > 0 ? location : 0
        return Int32((positive < 1 ? positive : 1) * Float(last) + 0.5)
    }

    /// `atan2` as a share of a turn, from 0 to 1, by a polynomial that is good to a hundredth of a degree.
    @inline(__always)
    private static func turn(x: Float, y: Float) -> Float {
        let ratio = min(abs(x), abs(y)) / max(abs(x), abs(y), 1e-20)
        let square = ratio * ratio
        var turn = ((-0.007_400_1 * square + 0.025_355_6) * square - 0.052_142_8) * square * ratio + ratio * 0.159_155
        turn = abs(y) > abs(x) ? 0.25 - turn : turn
        turn = x < 0 ? 0.5 - turn : turn
        return y < 0 ? 1 - turn : turn
    }
}
