import Drawing

/// A perspective transform, applied to the row vector (x, y, 1).
struct Projection {
    private let rows: [SIMD3<Double>]

    /// Nil for anything but nine finite numbers that can be undone.
    init?(_ numbers: [CGFloat]) {
        guard numbers.count == 9, numbers.allSatisfy(\.isFinite) else { return nil }
        rows = [0, 3, 6].map { SIMD3(Double(numbers[$0]), Double(numbers[$0 + 1]), Double(numbers[$0 + 2])) }
        guard abs(determinant) > 1e-9 else { return nil }
    }

    init(_ t: CGAffineTransform) {
        rows = [SIMD3(t.a, t.b, 0), SIMD3(t.c, t.d, 0), SIMD3(t.tx, t.ty, 1)]
    }

    private init(rows: [SIMD3<Double>]) {
        self.rows = rows
    }

    var numbers: [Double] { rows.flatMap { [$0.x, $0.y, $0.z] } }

    var inverted: Projection {
        let columns = (0..<3).map { Self.cross(rows[($0 + 1) % 3], rows[($0 + 2) % 3]) / determinant }
        return Projection(rows: (0..<3).map { SIMD3(columns[0][$0], columns[1][$0], columns[2][$0]) })
    }

    func followed(by next: Projection) -> Projection {
        Projection(rows: rows.map(next.apply))
    }

    /// The same projection from pixels to pixels, where `transform` takes its own coordinates to pixels.
    func inPixels(_ transform: CGAffineTransform) -> Projection {
        Projection(transform.inverted()).followed(by: self).followed(by: Projection(transform))
    }

    /// The box around a projected rectangle, or nil where part of it passes behind the eye.
    func bounds(of rect: PixelRect) -> PixelRect? {
        var (low, high) = (SIMD3<Double>(repeating: .infinity), SIMD3<Double>(repeating: -.infinity))
        for (x, y) in [(rect.x, rect.y), (rect.maxX, rect.y), (rect.x, rect.maxY), (rect.maxX, rect.maxY)] {
            let corner = apply(SIMD3(Double(x), Double(y), 1))
            guard corner.z > 1e-6 else { return nil }
            (low, high) = (pointwiseMin(low, corner / corner.z), pointwiseMax(high, corner / corner.z))
        }
        return PixelRect(covering: CGRect(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y))
            .expanded(by: 1)
    }

    /// The pixels that can land in `rect`, as far as they lie within reach of it.
    func source(of rect: PixelRect) -> PixelRect {
        let reach = rect.expanded(by: 2048)
        return inverted.bounds(of: rect)?.intersection(reach) ?? reach
    }

    private var determinant: Double { (rows[0] * Self.cross(rows[1], rows[2])).sum() }

    private func apply(_ vector: SIMD3<Double>) -> SIMD3<Double> {
        rows[0] * vector.x + rows[1] * vector.y + rows[2] * vector.z
    }

    private static func cross(_ u: SIMD3<Double>, _ v: SIMD3<Double>) -> SIMD3<Double> {
        SIMD3(u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x)
    }
}
