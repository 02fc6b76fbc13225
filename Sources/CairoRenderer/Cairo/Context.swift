import CCairo
import Drawing

/// Owns a Cairo drawing context. One bad number would spoil it for good, so numbers are checked on their way in.
final class Context {
    let handle: OpaquePointer

    init(_ surface: Surface) {
        handle = cairo_create(surface.handle)
    }

    deinit {
        cairo_destroy(handle)
    }

    func saving(_ body: () -> Void) {
        cairo_save(handle)
        body()
        cairo_restore(handle)
    }

    /// Draws into a transparent layer, which then becomes the source.
    func layer(_ body: () -> Void) {
        cairo_push_group(handle)
        body()
        cairo_pop_group_to_source(handle)
    }

    /// Cairo rounds differently on a surface that it knows to be empty, which depends on the rows being redrawn.
    func forgetEmptiness() {
        cairo_surface_mark_dirty(cairo_get_group_target(handle))
    }

    /// Paints the present source through the alpha of what `body` draws.
    func mask(_ body: () -> Void) {
        cairo_push_group(handle)
        body()
        let mask = cairo_pop_group(handle)
        cairo_mask(handle, mask)
        cairo_pattern_destroy(mask)
    }

    func clip(to rect: PixelRect) {
        cairo_rectangle(handle, Double(rect.x), Double(rect.y), Double(rect.width), Double(rect.height))
        cairo_clip(handle)
    }

    /// Whether the clip has no soft edge, at which Cairo's rounding depends on the kind of source.
    var hasPlainClip: Bool {
        let list = cairo_copy_clip_rectangle_list(handle)
        defer { cairo_rectangle_list_destroy(list) }
        return list?.pointee.status == CAIRO_STATUS_SUCCESS
    }

    func concatenate(_ transform: CGAffineTransform) {
        guard transform.isDrawable else { return }
        var matrix = transform.cairo
        cairo_transform(handle, &matrix)
    }

    func add(_ path: Path, _ transform: CGAffineTransform) {
        var (current, start) = (CGPoint.zero, CGPoint.zero)
        func curve(_ first: CGPoint, _ second: CGPoint, _ end: CGPoint) {
            cairo_curve_to(handle, first.x, first.y, second.x, second.y, end.x, end.y)
            current = end
        }
        for element in path.elements {
            switch element {
            case .move(let point):
                current = transform.pixel(at: point)
                start = current
                cairo_move_to(handle, current.x, current.y)
            case .line(let point):
                current = transform.pixel(at: point)
                cairo_line_to(handle, current.x, current.y)
            case .quadCurve(let point, let control):
                let (end, control) = (transform.pixel(at: point), transform.pixel(at: control))
                curve(
                    CGPoint(x: (current.x + 2 * control.x) / 3, y: (current.y + 2 * control.y) / 3),
                    CGPoint(x: (end.x + 2 * control.x) / 3, y: (end.y + 2 * control.y) / 3), end)
            case .curve(let point, let first, let second):
                curve(transform.pixel(at: first), transform.pixel(at: second), transform.pixel(at: point))
            case .closeSubpath:
                current = start
                cairo_close_path(handle)
            }
        }
    }

    func set(_ style: FillStyle) {
        cairo_set_fill_rule(handle, style.isEOFilled ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
        cairo_set_antialias(handle, style.isAntialiased ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE)
    }

    func fill(_ path: Path, _ style: FillStyle, _ transform: CGAffineTransform) {
        set(style)
        add(path, transform)
        cairo_fill(handle)
        set(FillStyle())
    }

    func stroke(_ path: Path, _ style: StrokeStyle, _ transform: CGAffineTransform) {
        saving {
            add(path, transform)
            concatenate(transform.linearPart)
            cairo_set_line_width(handle, min(style.lineWidth, 100_000 / transform.largestScale))
            cairo_set_line_cap(handle, cairo_line_cap_t(UInt32(style.lineCap.rawValue)))
            cairo_set_line_join(handle, cairo_line_join_t(UInt32(style.lineJoin.rawValue)))
            cairo_set_miter_limit(handle, style.miterLimit.clamped(to: 1...100))
            let dashes = style.dash.map { Double($0.clamped(to: 0...1e6)) }
            if dashes.reduce(0, +) * transform.largestScale > 0.1 {
                cairo_set_dash(handle, dashes, Int32(dashes.count), phase(style.dashPhase, of: dashes))
            }
            cairo_stroke(handle)
        }
    }

    func setSource(_ color: RGBA) {
        let color = color.clamped
        cairo_set_source_rgba(handle, color.red, color.green, color.blue, color.alpha)
    }

    func setSource(_ surface: Surface, in rect: PixelRect) {
        cairo_set_source_surface(handle, surface.handle, Double(rect.x), Double(rect.y))
    }

    func paint(_ surface: Surface, in rect: PixelRect) {
        setSource(surface, in: rect)
        cairo_paint(handle)
    }

    func mask(_ surface: Surface, in rect: PixelRect) {
        cairo_mask_surface(handle, surface.handle, Double(rect.x), Double(rect.y))
    }

    /// Cairo walks to the phase dash by dash, and not backwards.
    private func phase(_ phase: CGFloat, of dashes: [Double]) -> Double {
        let period = 2 * dashes.reduce(0, +)
        return phase.isFinite ? Double(phase).truncatingRemainder(dividingBy: period) + period : 0
    }
}
