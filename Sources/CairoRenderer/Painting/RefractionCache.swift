import Drawing
import Pixels

/// How each piece of glass of the last frames bends the light, which stays the same while content moves beneath it.
final class RefractionCache {
    private static let keptCount = 24

    private var entries: [(lens: Lens, transform: CGAffineTransform, size: SIMD2<Int>, refraction: Refraction)] = []

    /// - Parameter transform: From the lens's coordinates to the canvas.
    func refraction(of lens: Lens, _ transform: CGAffineTransform, in rect: PixelRect) -> Refraction {
        let (own, size) = (transform.relative(to: rect), SIMD2(rect.width, rect.height))
        if let known = entries.first(where: { $0.size == size && $0.transform == own && $0.lens == lens }) {
            return known.refraction
        }
        let (inverse, scale) = (own.inverted(), own.largestScale)
        let made = Refraction(
            width: size.x, height: size.y, band: lens.refraction.width * scale, shift: lens.refraction.height * scale
        ) {
            lens.distance(to: CGPoint(x: $0, y: $1).applying(inverse)) * scale
        }
        entries = [(lens, own, size, made)] + entries.prefix(Self.keptCount - 1)
        return made
    }
}
