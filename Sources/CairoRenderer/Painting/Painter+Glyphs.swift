import CCairo
import Drawing
import Pixels

extension Painter {
    func draw(_ run: GlyphRun, at origin: CGPoint, _ paint: Paint, _ placed: PlacedItem) {
        guard let file = FontFile.open(run.face.path, index: run.face.index) else { return }
        let transform = placed.transform.translatedBy(x: origin.x, y: origin.y)
        let pixelSize = run.face.size * transform.largestScale
        guard pixelSize > 0.1, pixelSize < 30_000 else { return }
        if run.face.hasColor {
            drawColorGlyphs(run, file, transform, paint, placed)
        } else if isVector, run.face.spread == 0 {
            apply(paint, to: placed) { context.show(run.glyphs, run.face, file, transform) }
        } else if !isVector, transform.isUpright, pixelSize <= GlyphCache.largestSize {
            let rect = placed.bounds.intersection(band)
            guard let mask = Surface(.coverage, sizedLike: rect) else { return }
            mask.edit { caches.glyphs.add(run, file, transform, to: $0, covering: rect) }
            apply(paint, to: placed) { context.mask(mask, in: rect) }
        } else {
            apply(paint, to: placed) { context.fillOutlines(of: run.glyphs, run.face, file, transform) }
        }
    }

    private func drawColorGlyphs(
        _ run: GlyphRun, _ file: FontFile, _ transform: CGAffineTransform, _ paint: Paint, _ placed: PlacedItem
    ) {
        let key = DisplayItem.glyphs(run, at: .zero, .color(.black))
        let layer = caches.layers.layer(.color, for: key, transform, in: placed.bounds) { layer, transform in
            // Cairo scales a bitmap glyph but cannot turn it, so the run is drawn upright first.
            let scale = min(transform.largestScale, 1024 / run.face.size)
            let upright = CGAffineTransform(scaleX: scale, y: scale)
            guard transform.linearPart != upright else {
                return Context(layer).show(run.glyphs, run.face, file, transform)
            }
            let rect = upright.pixels(covering: run.bounds)
            guard let flat = Surface(.color, sizedLike: rect) else { return }
            Context(flat).show(run.glyphs, run.face, file, upright.relative(to: rect))
            let context = Context(layer)
            context.concatenate(transform.scaledBy(x: 1 / scale, y: 1 / scale))
            context.paint(flat, in: rect)
        }
        guard let layer else { return }
        context.setSource(layer, in: placed.bounds)
        if case .color(let color) = paint {
            cairo_paint_with_alpha(context.handle, color.clamped.alpha)
        } else {
            cairo_paint(context.handle)
        }
    }
}
