import Drawing
import Pixels

/// Glyphs as coverage, at quarters of a pixel across. Cairo 1.16 puts glyphs on whole pixels, which spaces them badly.
final class GlyphCache {
    /// In pixels. Larger glyphs are filled as paths.
    static let largestSize: CGFloat = 200

    private struct Key: Hashable {
        let face: GlyphRun.Face
        let transform: CGAffineTransform
    }

    private struct Mask {
        let surface: Surface
        let plane: Plane
        let rect: PixelRect
    }

    private final class Strike {
        /// By glyph and quarter. Nil for a glyph without ink.
        var masks: [UInt32: Mask?] = [:]
    }

    private var strikes: [Key: Strike] = [:]
    private var byteCount = 0
    private lazy var ruler: Context? = Surface(.coverage, sizedLike: PixelRect(x: 0, y: 0, width: 1, height: 1)).map(
        Context.init)

    func add(
        _ run: GlyphRun, _ file: FontFile, _ transform: CGAffineTransform, to plane: Plane, covering rect: PixelRect
    ) {
        let key = Key(face: run.face, transform: transform.linearPart)
        let strike = strikes[key] ?? Strike()
        strikes[key] = strike
        for glyph in run.glyphs {
            let point = transform.pixel(at: glyph.position)
            guard !point.x.isNaN, !point.y.isNaN else { continue }
            let (quarters, y) = (Int((point.x * 4 + 0.501).rounded(.down)), Int((point.y + 0.501).rounded(.down)))
            let slot = glyph.index << 2 | UInt32(quarters & 3)
            if strike.masks[slot] == nil {
                strike.masks[slot] = .some(mask(of: glyph.index, quarter: quarters & 3, key, file))
            }
            guard case let mask?? = strike.masks[slot] else { continue }
            plane.add(mask.plane, x: quarters >> 2 + mask.rect.x - rect.x, y: y + mask.rect.y - rect.y)
        }
    }

    func endFrame() {
        if byteCount > 4 << 20 { (strikes, byteCount) = ([:], 0) }
    }

    private func mask(of index: UInt32, quarter: Int, _ key: Key, _ file: FontFile) -> Mask? {
        var transform = key.transform
        transform.tx = CGFloat(quarter) / 4
        guard let rect = ruler?.pixels(of: index, key.face, file, transform),
            let surface = Surface(.coverage, sizedLike: rect)
        else { return nil }
        let glyph = GlyphRun.Glyph(index: index, position: .zero)
        Context(surface).fillOutlines(of: [glyph], key.face, file, transform.relative(to: rect))
        byteCount += rect.width * rect.height + 600
        return Mask(surface: surface, plane: surface.plane, rect: rect)
    }
}
