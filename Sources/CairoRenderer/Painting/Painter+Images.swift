import CCairo
import Drawing

extension Painter {
    func draw(_ bitmap: Bitmap, in rect: CGRect, _ placed: PlacedItem) {
        guard let image = try? Surface(borrowing: bitmap) else { return }
        if let target = placed.blitRect, !isVector { return context.saving { context.paint(image, in: target) } }
        func draw(in context: Context, _ transform: CGAffineTransform) {
            let placement = transform.translatedBy(x: rect.minX, y: rect.minY)
                .scaledBy(x: rect.width / CGFloat(bitmap.width), y: rect.height / CGFloat(bitmap.height))
            guard placement.isDrawable else { return }
            context.saving {
                context.add(Path(rect), transform)
                context.concatenate(placement)
                cairo_set_source_surface(context.handle, image.handle, 0, 0)
                let source = cairo_get_source(context.handle)
                // A screen that is shown smaller than it is would skip more pixels than a phone does.
                let skips = bitmap.sampling == .linear && transform.largestScale >= 2
                let averages = placement.largestScale < (skips ? 0.25 : 0.5)
                let smooth = averages ? CAIRO_FILTER_GOOD : CAIRO_FILTER_BILINEAR
                cairo_pattern_set_filter(source, bitmap.sampling == .nearest ? CAIRO_FILTER_NEAREST : smooth)
                if !isVector { cairo_pattern_set_extend(source, CAIRO_EXTEND_PAD) }
                cairo_fill(context.handle)
            }
        }
        if isVector { return draw(in: context, placed.transform) }
        // Without an owner the memory may be reused for other pixels, so its address is no key.
        let key = bitmap.owner == nil || bitmap.generation != 0 ? nil : placed.item
        let layer = caches.layers.layer(.color, for: key, placed.transform, in: placed.bounds) {
            draw(in: Context($0), $1)
        }
        if let layer { context.paint(layer, in: placed.bounds) }
    }

    func draw(_ stencil: Stencil, _ placement: CGAffineTransform, _ paint: Paint, _ placed: PlacedItem) {
        let transform = placement.concatenating(placed.transform)
        if isVector { return drawOutlines(of: stencil, transform, paint, placed) }
        let key = DisplayItem.stencil(stencil, .identity, .color(.black))
        let mask = caches.layers.layer(.coverage, for: key, transform, in: placed.bounds) { layer, transform in
            let context = Context(layer)
            for part in stencil.parts {
                cairo_set_operator(context.handle, part.erases ? CAIRO_OPERATOR_DEST_OUT : CAIRO_OPERATOR_OVER)
                context.draw(part, transform)
            }
        }
        if let mask { apply(paint, to: placed) { context.mask(mask, in: placed.bounds) } }
    }

    /// Erasing would turn a vector document into pixels, so each part is clipped by the holes that follow it.
    private func drawOutlines(of stencil: Stencil, _ transform: CGAffineTransform, _ paint: Paint, _ placed: PlacedItem)
    {
        func drawParts() {
            context.saving {
                for part in stencil.parts.reversed() {
                    guard part.erases else {
                        context.draw(part, transform)
                        continue
                    }
                    context.add(Path(placed.bounds.cgRect), .identity)
                    context.add(part.outline(transform), .identity)
                    context.set(FillStyle(eoFill: true))
                    cairo_clip(context.handle)
                }
            }
        }
        apply(paint, to: placed) {
            if case .color(let color) = paint, color.alpha >= 1 { return drawParts() }
            context.saving {
                context.clip(to: placed.bounds)
                context.mask {
                    context.setSource(.black)
                    drawParts()
                }
            }
        }
    }
}

extension Context {
    fileprivate func draw(_ part: Stencil.Part, _ transform: CGAffineTransform) {
        if !part.isLine { fill(part.path, FillStyle(eoFill: part.isEvenOdd), transform) }
        guard part.spread > 0 else { return }
        stroke(part.path, StrokeStyle(lineWidth: 2 * part.spread, lineCap: .round, lineJoin: .round), transform)
    }
}

extension Stencil.Part {
    /// The edge of all that the part covers, in pixels.
    fileprivate func outline(_ transform: CGAffineTransform) -> Path {
        let placed = path.applying(transform)
        let inside = isLine ? Path() : placed.normalized(eoFill: isEvenOdd)
        guard spread > 0 else { return inside }
        let pen = StrokeStyle(lineWidth: 2 * spread * transform.largestScale, lineCap: .round, lineJoin: .round)
        return inside.union(placed.strokedPath(pen))
    }
}

extension PlacedItem {
    /// Where a bitmap lies, if each of its pixels falls on one of the canvas.
    var blitRect: PixelRect? {
        guard case .bitmap(let bitmap, let rect) = item, transform.isUpright,
            let target = transform.wholePixels(of: Path(rect))
        else { return nil }
        return target.width == bitmap.width && target.height == bitmap.height ? target : nil
    }

    /// Whether a group holds nothing but such a bitmap.
    var isBlit: Bool { children.count == 1 && children[0].blitRect != nil }
}
