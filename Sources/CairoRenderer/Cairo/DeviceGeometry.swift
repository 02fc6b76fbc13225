import CCairo
import Drawing

extension FloatingPoint {
    /// A NaN gives the lower bound.
    func clamped(to range: ClosedRange<Self>) -> Self {
        self > range.lowerBound ? min(self, range.upperBound) : range.lowerBound
    }
}

extension CGAffineTransform {
    var cairo: cairo_matrix_t { cairo_matrix_t(xx: a, yx: b, xy: c, yy: d, x0: tx, y0: ty) }
    var linearPart: CGAffineTransform { CGAffineTransform(a: a, b: b, c: c, d: d, tx: 0, ty: 0) }
    var largestScale: CGFloat { max(a * a + b * b, c * c + d * d).squareRoot() }
    var isUpright: Bool { b == 0 && c == 0 && a > 0 && d > 0 }

    /// Finite, and neither collapsing the plane nor blowing it up.
    var isDrawable: Bool { abs(a * d - b * c) > 1e-9 && largestScale < 1e6 && tx.isFinite && ty.isFinite }

    /// Where a point lands, kept within the range of Cairo's fixed-point numbers.
    func pixel(at point: CGPoint) -> CGPoint {
        let (x, y) = (min(max(point.x, -1e9), 1e9), min(max(point.y, -1e9), 1e9))
        return CGPoint(x: min(max(x * a + y * c + tx, -2e6), 2e6), y: min(max(x * b + y * d + ty, -2e6), 2e6))
    }

    /// The same transform for a layer that covers `rect`. It is rounded, so that a move by whole pixels repeats it.
    func relative(to rect: PixelRect) -> CGAffineTransform {
        func rounded(_ offset: CGFloat) -> CGFloat { (offset * 256).rounded() / 256 }
        return CGAffineTransform(
            a: a, b: b, c: c, d: d, tx: rounded(tx - CGFloat(rect.x)), ty: rounded(ty - CGFloat(rect.y)))
    }

    /// The box around a path's points, in pixels. Null where there are none, or one is a NaN.
    func box(around path: Path) -> CGRect {
        var (left, top, right, bottom) = (CGFloat.infinity, CGFloat.infinity, -CGFloat.infinity, -CGFloat.infinity)
        var isValid = true
        func include(_ point: CGPoint) {
            if point.x.isNaN || point.y.isNaN { isValid = false }
            let pixel = pixel(at: point)
            (left, top, right, bottom) = (
                min(left, pixel.x), min(top, pixel.y), max(right, pixel.x), max(bottom, pixel.y)
            )
        }
        for element in path.elements { element.forEachPoint(include) }
        return isValid && left <= right ? CGRect(x: left, y: top, width: right - left, height: bottom - top) : .null
    }

    func pixels(covering rect: CGRect) -> PixelRect {
        rect.isNull ? .zero : PixelRect(covering: box(around: Path(rect)))
    }

    /// The pixels that a path fills, if it is a rectangle whose edges lie between pixels.
    func wholePixels(of path: Path) -> PixelRect? {
        guard path.elements.count == 5 else { return nil }
        let corners = path.elements.compactMap { element -> CGPoint? in
            switch element {
            case .move(let point), .line(let point): pixel(at: point)
            default: nil
            }
        }
        guard corners.count == 4, path.elements.last == .closeSubpath else { return nil }
        for (index, corner) in corners.enumerated() {
            let next = corners[(index + 1) % 4]
            let opposite = corners[(index + 2) % 4]
            guard abs(corner.x - corner.x.rounded()) < 1e-3, abs(corner.y - corner.y.rounded()) < 1e-3,
                corner.x == next.x || corner.y == next.y, corner.x != opposite.x, corner.y != opposite.y
            else { return nil }
        }
        return PixelRect(covering: box(around: path))
    }
}
