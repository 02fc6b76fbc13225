import CCairo
import Drawing
import Pixels

/// Spreads a gradient over pixels, or describes it to a vector document.
struct GradientShader {
    private let stops: [Paint.Stop]
    private let ramp: Paint.Ramp

    init(stops: [Paint.Stop], ramp: Paint.Ramp) {
        self.stops = stops.filter(\.location.isFinite).map {
            Paint.Stop(color: $0.color.clamped, location: $0.location)
        }
        .sorted { $0.location < $1.location }
        self.ramp = ramp
    }

    var isOpaque: Bool { !stops.isEmpty && stops.allSatisfy { $0.color.alpha == 1 } }

    /// Whether each row of pixels has one colour.
    func hasEvenRows(_ transform: CGAffineTransform) -> Bool {
        if case .linear = ramp { placement.concatenating(transform).inverted().a == 0 } else { false }
    }

    /// Cairo's own gradients take ten times as long unless they are vertical, and it has no angular one.
    func fill(_ plane: Plane, _ transform: CGAffineTransform) {
        let colors = ColorRamp(
            stops: stops.map { stop in
                let color = stop.color
                return (stop.location, SIMD4<Float>(SIMD4(color.blue, color.green, color.red, 1) * (color.alpha * 255)))
            })
        let inverse = placement.concatenating(transform).inverted()
        let mapping = ColorRamp.Mapping(
            origin: SIMD2(inverse.tx, inverse.ty), across: SIMD2(inverse.a, inverse.b),
            down: SIMD2(inverse.c, inverse.d))
        switch ramp {
        case .linear: colors.fillLinear(plane, mapping)
        case .radial(_, let start, let end, _): colors.fillRadial(plane, mapping, from: start, to: end)
        case .angular(_, let start, let end): colors.fillAngular(plane, mapping, turns: (end - start) / (2 * .pi))
        }
    }

    /// Runs `draw` with the gradient as the source of a vector document.
    func apply(in context: Context, _ placed: PlacedItem, draw: () -> Void) {
        let transform = placement.concatenating(placed.transform)
        guard transform.isDrawable else { return }
        let pattern: OpaquePointer
        switch ramp {
        case .linear: pattern = cairo_pattern_create_linear(0, 0, 1, 0)
        case .radial(_, let start, let end, _):
            pattern = cairo_pattern_create_radial(0, 0, start.clamped(to: 0...1e6), 0, 0, end.clamped(to: 0...1e6))
        case .angular(_, let start, let end):
            context.layer { drawWedges(in: context, transform, covering: placed.bounds, sweep: end - start) }
            return draw()
        }
        defer { cairo_pattern_destroy(pattern) }
        for stop in stops {
            let color = stop.color
            cairo_pattern_add_color_stop_rgba(pattern, stop.location, color.red, color.green, color.blue, color.alpha)
        }
        var matrix = transform.inverted().cairo
        cairo_pattern_set_matrix(pattern, &matrix)
        cairo_set_source(context.handle, pattern)
        draw()
    }

    /// From the ramp's own coordinates to those of the item.
    private var placement: CGAffineTransform {
        switch ramp {
        case .linear(let start, let end):
            let (dx, dy) = start == end ? (0, 1e-3) : (end.x - start.x, end.y - start.y)
            return CGAffineTransform(a: dx, b: dy, c: -dy, d: dx, tx: start.x, ty: start.y)
        case .radial(let center, _, _, let aspect):
            return CGAffineTransform(a: 1, b: 0, c: 0, d: aspect, tx: center.x, ty: center.y)
        case .angular(let center, let start, _):
            return CGAffineTransform(translationX: center.x, y: center.y).rotated(by: start)
        }
    }

    /// Neither SVG nor PDF has an angular gradient.
    private func drawWedges(
        in context: Context, _ transform: CGAffineTransform, covering rect: PixelRect, sweep: Double
    ) {
        let box = transform.inverted().box(around: Path(rect.cgRect))
        let radius = 2 * max(abs(box.minX), abs(box.maxX), abs(box.minY), abs(box.maxY))
        let count = 360
        context.clip(to: rect)
        for index in 0..<count {
            let angle = (Double(index) + 0.5) / Double(count) * 2 * .pi
            var pixel: UInt32 = 0
            withUnsafeMutablePointer(to: &pixel) { pixel in
                let sample = CGAffineTransform(translationX: 0.5 - cos(angle), y: 0.5 - sin(angle))
                GradientShader(stops: stops, ramp: .angular(center: .zero, startAngle: 0, endAngle: sweep))
                    .fill(Plane(bytes: pixel, width: 1, height: 1, stride: 4, channels: 4), sample)
            }
            let alpha = Double(pixel >> 24)
            let channels = [16, 8, 0].map { Double(pixel >> $0 & 255) / max(alpha, 1) }
            context.setSource(RGBA(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha / 255))
            // Opaque wedges overlap the next, or viewers would show seams.
            let edges = [index, min(index + (isOpaque ? 8 : 1), count)].map { Double($0) / Double(count) * 2 * .pi }
            var wedge = Path()
            wedge.elements =
                [.move(to: .zero)] + edges.map { .line(to: CGPoint(x: radius * cos($0), y: radius * sin($0))) }
            context.fill(wedge, FillStyle(), transform)
        }
    }
}
