/// A grid of coloured points in the unit square, joined by Catmull-Rom splines.
package struct ColorMesh {
    /// The picture is small, since scaling it up smoothly loses little of a gradient.
    private static let side: Int = 96

    private let columns: Int
    private let rows: Int
    /// Position, then premultiplied colour.
    private let nodes: [SIMD8<Float>]
    private let isSmooth: Bool

    package init(columns: Int, rows: Int, points: [SIMD2<Float>], colors: [RGBA], isSmooth: Bool) {
        (self.columns, self.rows, self.isSmooth) = (columns, rows, isSmooth)
        nodes = zip(points, colors).map { SIMD8(lowHalf: SIMD4($0.x, $0.y, 0, 0), highHalf: Self.premultiplied($1)) }
    }

    /// Samples the surface more finely than the picture, and drops each sample on the pixel where it lands.
    package func bitmap(over background: RGBA) -> Bitmap {
        let pixels = Pixels(count: Self.side * Self.side, filledWith: Self.pixel(Self.premultiplied(background)))
        var distances = [Float](repeating: .infinity, count: Self.side * Self.side)
        let steps = Self.side * 3
        for row in 0...steps {
            let v = Float(row) / Float(steps)
            let line = (0..<columns).map { column in sample(count: rows, at: v) { nodes[$0 * columns + column] } }
            for column in 0...steps {
                let node = sample(count: columns, at: Float(column) / Float(steps)) { line[$0] }
                let place = node.lowHalf.lowHalf * Float(Self.side)
                guard all(place .>= 0), all(place .< Float(Self.side)) else { continue }
                let offset = place - place.rounded(.down) - 0.5
                let (index, distance) = (Int(place.y) * Self.side + Int(place.x), (offset * offset).sum())
                if distance < distances[index] {
                    (distances[index], pixels.base[index]) = (distance, Self.pixel(node.highHalf))
                }
            }
        }
        var content = Hasher()
        content.combine(bytes: UnsafeRawBufferPointer(start: pixels.base, count: Self.side * Self.side * 4))
        return Bitmap(
            pixels: pixels.base, width: Self.side, height: Self.side, stride: Self.side * 4,
            generation: content.finalize(), owner: pixels)
    }

    private func sample(count: Int, at share: Float, node: (Int) -> SIMD8<Float>) -> SIMD8<Float> {
        let index = min(Int(share * Float(count - 1)), count - 2)
        let t = share * Float(count - 1) - Float(index)
        let (from, to) = (node(index), node(index + 1))
        let chord = to - from
        let first = index > 0 ? (to - node(index - 1)) / 2 : chord
        let last = index + 2 < count ? (node(index + 2) - from) / 2 : chord
        let straight: SIMD8<Float> = from + chord * t
        let leaving: SIMD8<Float> = (first - chord) * (1 - t)
        let arriving: SIMD8<Float> = (last - chord) * t
        var curved = straight + (leaving - arriving) * (t * (1 - t))
        if !isSmooth { curved.highHalf = straight.highHalf }
        return curved
    }

    private static func premultiplied(_ color: RGBA) -> SIMD4<Float> {
        SIMD4(SIMD4(color.blue, color.green, color.red, 1) * color.alpha)
    }

    private static func pixel(_ color: SIMD4<Float>) -> UInt32 {
        let alpha = max(0, min(color.w, 1))
        func byte(_ value: Float) -> UInt32 { UInt32(max(0, min(value, alpha)) * 255 + 0.5) }
        return byte(color.x) | byte(color.y) << 8 | byte(color.z) << 16 | byte(alpha) << 24
    }

    private final class Pixels {
        let base: UnsafeMutablePointer<UInt32>

        init(count: Int, filledWith pixel: UInt32) {
            base = .allocate(capacity: count)
            base.initialize(repeating: pixel, count: count)
        }

        deinit { base.deallocate() }
    }
}
