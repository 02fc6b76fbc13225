/// For each pixel near the edge of a piece of glass, the pixel whose colour it shows.
package struct Refraction {
    private var targets: [SIMD2<Int32>] = []
    private var sources: [SIMD2<Int32>] = []

    /// - Parameters:
    ///   - band: How far in from the edge the light is bent, in pixels.
    ///   - shift: How far from inside the edge itself takes its colour.
    ///   - distance: From the edge, in pixels: negative inside.
    package init(width: Int, height: Int, band: Double, shift: Double, distance: (Double, Double) -> Double) {
        guard band >= 1, shift >= 1 else { return }
        for y in 0..<height {
            var x = 0
            while x < width {
                let center = SIMD2(Double(x), Double(y)) + 0.5
                let own = distance(center.x, center.y)
                defer { x += max(1, Int(min(max(own - 1, -own - band), 1e6))) }
                guard own < 1, own > -band else { continue }
                let slope = SIMD2(distance(center.x + 0.25, center.y), distance(center.x, center.y + 0.25)) - own
                let nearness = min(1, 1 + own / band)
                let reach = shift * (1 - (1 - nearness * nearness).squareRoot())
                let source = center - slope / max(1e-6, (slope * slope).sum().squareRoot()) * reach
                targets.append(SIMD2(Int32(x), Int32(y)))
                sources.append(
                    SIMD2<Int32>(
                        source.clamped(lowerBound: .zero, upperBound: SIMD2(Double(width - 1), Double(height - 1)))))
            }
        }
    }

    /// The plane must have the size that this was made for.
    package func apply(to plane: Plane) {
        let colors = sources.map { plane.words(Int($0.y))[Int($0.x)] }
        for (target, color) in zip(targets, colors) { plane.words(Int(target.y))[Int(target.x)] = color }
    }
}
