import CCairo
import CLinux
import Drawing

/// Turns display lists into pixels, redrawing only what differs from the list that a buffer last showed.
package final class Rasterizer {
    private struct Frame {
        weak var buffer: PixelBuffer?
        let scale: CGFloat
        let items: [PlacedItem]
    }

    private var frames: [Frame] = []
    private let caches: RenderCaches = RenderCaches()

    /// Each frame makes and frees layers. By default, malloc would give their pages back and fault them in again.
    private static let keepFreedMemory: Void = {
        mallopt(M_MMAP_THRESHOLD, 16 << 20)
        mallopt(M_TRIM_THRESHOLD, 32 << 20)
    }()

    package init() { Self.keepFreedMemory }

    /// How many gradients, blurs, symbols and scaled bitmaps were computed rather than found in the cache.
    package var computedLayerCount: Int { caches.layers.missCount }

    /// Makes `buffer` show `list`, exactly as drawing it afresh would.
    ///
    /// - Returns: A rectangle around every pixel that changed, or nil if none did.
    @discardableResult
    package func draw(_ list: DisplayList, scale: CGFloat, into buffer: PixelBuffer) -> PixelRect? {
        let canvas = buffer.bounds
        let items = PlacedItem.place(list, CGAffineTransform(scaleX: scale, y: scale), within: canvas)
        let previous = frames.first { $0.buffer === buffer && $0.scale == scale }
        frames.removeAll { $0.buffer == nil || $0.buffer === buffer }
        frames.append(Frame(buffer: buffer, scale: scale, items: items))
        let damage = previous.map { Damage(from: $0.items, to: items, canvas: canvas) } ?? Damage(all: canvas)
        guard !damage.bounds.isEmpty else { return nil }
        cairo_surface_mark_dirty(buffer.surface.handle)
        for band in damage.bands {
            Painter(buffer.surface, canvas: canvas, caches: caches).redraw(items, in: band)
        }
        cairo_surface_flush(buffer.surface.handle)
        caches.endFrame()
        return damage.bounds
    }

    /// Forgets what the buffers show, so that each is next drawn whole.
    package func invalidate() {
        frames = []
    }

    package static func picture(of list: DisplayList, size: CGSize, scale: CGFloat) throws(RenderError) -> PixelBuffer {
        let bounds = try PixelBuffer.bounds(of: size, scale: scale)
        let buffer = try PixelBuffer(width: bounds.width, height: bounds.height)
        Rasterizer().draw(list, scale: scale, into: buffer)
        return buffer
    }
}
