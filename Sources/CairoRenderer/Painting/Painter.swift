import CCairo
import Drawing

/// Draws placed items on one surface, whose coordinates are pixels.
final class Painter {
    enum Mode {
        case pixels
        /// Only coverage matters, as for a shadow or a mask, so a material is solid.
        case silhouette
        case recording(MaterialRecording)
        case vector(MaterialRecording)
    }

    let context: Context
    let canvas: PixelRect
    let caches: RenderCaches
    let mode: Mode
    /// The rows being drawn.
    private(set) var band: PixelRect
    /// The surface and the open layers above it, bottom first.
    var targets: [OpaquePointer]
    /// What lies behind a painter that fills another's layer, and where that layer is.
    var parent: (painter: Painter, rect: PixelRect)?

    init(_ surface: Surface, canvas: PixelRect, caches: RenderCaches, mode: Mode = .pixels) {
        context = Context(surface)
        (self.canvas, band, self.caches, self.mode, targets) = (canvas, canvas, caches, mode, [surface.handle])
    }

    var isVector: Bool {
        if case .vector = mode { true } else { false }
    }

    func redraw(_ items: [PlacedItem], in band: PixelRect) {
        self.band = band
        context.clip(to: band)
        if let last = items.lastIndex(where: { $0.isOpaquePanel && $0.bounds.intersection(band) == band }) {
            return draw(Array(items[last...]))
        }
        context.saving {
            cairo_set_operator(context.handle, CAIRO_OPERATOR_CLEAR)
            cairo_paint(context.handle)
        }
        context.forgetEmptiness()
        draw(items)
    }

    func draw(_ items: [PlacedItem]) {
        for placed in items where placed.bounds.intersects(band) {
            switch placed.item {
            case .fill(let path, let paint, let style):
                apply(paint, to: placed) { context.fill(path, style, placed.transform) }
            case .stroke(let path, let paint, let style):
                apply(paint, to: placed) { context.stroke(path, style, placed.transform) }
            case .glyphs(let run, let origin, let paint): draw(run, at: origin, paint, placed)
            case .stencil(let stencil, let placement, let paint): draw(stencil, placement, paint, placed)
            case .bitmap(let bitmap, let rect): draw(bitmap, in: rect, placed)
            case .group(let effect, let list): draw(effect, list, placed)
            }
        }
    }

    /// Draws `list` on a layer that covers `rect`, whatever rows this painter is drawing.
    func draw(_ list: DisplayList, _ transform: CGAffineTransform, on layer: Surface, in rect: PixelRect, mode: Mode) {
        let canvas = rect.offsetBy(dx: -rect.x, dy: -rect.y)
        let painter = Painter(layer, canvas: canvas, caches: caches, mode: mode)
        painter.parent = (self, rect)
        painter.draw(PlacedItem.place(list, transform, within: canvas))
    }
}
