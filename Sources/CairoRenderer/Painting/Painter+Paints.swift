import CCairo
import Drawing
import Pixels

extension Painter {
    private static let stripWidth: Int = 64

    /// Runs `draw` with `paint` as the source.
    func apply(_ paint: Paint, to placed: PlacedItem, draw: () -> Void) {
        switch paint {
        case .color(let color):
            context.setSource(color)
        case .gradient(let stops, let ramp):
            let gradient = GradientShader(stops: stops, ramp: ramp)
            if isVector { return gradient.apply(in: context, placed, draw: draw) }
            let key = DisplayItem.fill(Path(), paint, FillStyle())
            // A backdrop that runs from top to bottom repeats a strip, and so takes no second screenful of memory.
            let repeats = placed.isOpaquePanel && gradient.hasEvenRows(placed.transform) && context.hasPlainClip
            var rect = placed.bounds
            if repeats { rect.width = min(rect.width, Self.stripWidth) }
            let layer = caches.layers.layer(gradient.isOpaque ? .opaque : .color, for: key, placed.transform, in: rect)
            {
                layer, transform in layer.edit { gradient.fill($0, transform) }
            }
            guard let layer else { return }
            context.setSource(layer, in: rect)
            if repeats { cairo_pattern_set_extend(cairo_get_source(context.handle), CAIRO_EXTEND_REPEAT) }
        case .glass(let lens):
            let rect = placed.bounds.intersection(canvas)
            if case .silhouette = mode {
                context.setSource(.black)
            } else if let layer = recorded(in: rect, { glass(lens, of: placed, in: rect) }) {
                context.setSource(layer, in: rect)
            } else {
                context.setSource(lens.veil)
            }
        case .material(let radius, let saturation, let tint):
            let rect = placed.bounds.intersection(canvas)
            if case .silhouette = mode {
                context.setSource(.black)
            } else if let layer = recorded(
                in: rect, { material(in: rect, placed.sigma(forRadius: radius), saturation, tint) })
            {
                context.setSource(layer, in: rect)
            } else {
                context.setSource(tint)
            }
        }
        draw()
    }

    /// A layer that depends on the backdrop: made here, or taken from the recording for a vector document.
    func recorded(in rect: PixelRect, _ make: () -> Surface?) -> Surface? {
        if case .vector(let recording) = mode { return recording.next(in: rect) }
        let layer = make()
        if case .recording(let recording) = mode, let layer { recording.record(layer, in: rect) }
        return layer
    }

    private func material(in rect: PixelRect, _ sigma: CGFloat, _ saturation: Double, _ tint: RGBA) -> Surface? {
        guard let layer = Surface(.color, sizedLike: rect) else { return nil }
        let copy = Context(layer)
        copyBackdrop(to: copy, x: -rect.x, y: -rect.y)
        layer.edit { $0.blur(sigma: sigma, extendsEdges: true, saturation: saturation.clamped(to: 0...100)) }
        copy.setSource(tint)
        cairo_paint(copy.handle)
        return layer
    }

    private func glass(_ lens: Lens, of placed: PlacedItem, in rect: PixelRect) -> Surface? {
        guard let layer = Surface(.color, sizedLike: rect) else { return nil }
        copyBackdrop(to: Context(layer), x: -rect.x, y: -rect.y)
        layer.edit { plane in
            plane.blur(sigma: placed.sigma(forRadius: lens.blurRadius), extendsEdges: true, colors: lens.colors)
            caches.refractions.refraction(of: lens, placed.transform, in: rect).apply(to: plane)
        }
        return layer
    }

    /// Paints all that is drawn so far, with this painter's origin at (x, y).
    private func copyBackdrop(to copy: Context, x: Int, y: Int) {
        if let parent { parent.painter.copyBackdrop(to: copy, x: x - parent.rect.x, y: y - parent.rect.y) }
        for target in targets {
            cairo_set_source_surface(copy.handle, target, Double(x), Double(y))
            cairo_paint(copy.handle)
        }
    }
}
