import Drawing

/// Finished gradients, blurs, symbols and scaled bitmaps. The least recently used go first.
final class LayerCache {
    private struct Entry {
        let item: DisplayItem
        let transform: CGAffineTransform
        let surface: Surface
        var lastUse: Int
    }

    /// Bytes beyond those that the last frame used.
    private static let spareBudget = 6 << 20
    private static let spareCount = 256

    private var entries: [SIMD2<Int>: [Entry]] = [:]
    private var frame = 0
    private var hasGrown = false
    private(set) var missCount: Int = 0

    /// The layer over `rect` for `item`. On a miss `draw` fills it, given the transform to its own pixels.
    func layer(
        _ format: Surface.Format, for item: DisplayItem?, _ transform: CGAffineTransform, in rect: PixelRect,
        draw: (Surface, CGAffineTransform) -> Void
    ) -> Surface? {
        let (size, transform) = (SIMD2(rect.width, rect.height), transform.relative(to: rect))
        if let index = entries[size]?.firstIndex(where: { $0.transform == transform && $0.item == item }) {
            entries[size]?[index].lastUse = frame
            return entries[size]?[index].surface
        }
        guard let surface = Surface(format, sizedLike: rect) else { return nil }
        missCount += 1
        draw(surface, transform)
        if let item {
            entries[size, default: []].append(Entry(item: item, transform: transform, surface: surface, lastUse: frame))
            hasGrown = true
        }
        return surface
    }

    func endFrame() {
        defer { (frame, hasGrown) = (frame + 1, false) }
        guard hasGrown else { return }
        var (bytes, count) = (0, 0)
        let newestFirst = entries.values.joined().sorted { $0.lastUse > $1.lastUse }
        entries = [:]
        for entry in newestFirst {
            let plane = entry.surface.plane
            if entry.lastUse != frame {
                guard bytes + plane.stride * plane.height <= Self.spareBudget, count < Self.spareCount else { continue }
                (bytes, count) = (bytes + plane.stride * plane.height, count + 1)
            }
            entries[SIMD2(plane.width, plane.height), default: []].append(entry)
        }
    }
}
