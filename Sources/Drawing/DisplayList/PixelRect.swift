/// A rectangle of whole pixels, from the top left.
package struct PixelRect: Hashable, Codable, Sendable {
    package var x: Int
    package var y: Int
    package var width: Int
    package var height: Int

    package static let zero: PixelRect = PixelRect(x: 0, y: 0, width: 0, height: 0)

    package init(x: Int, y: Int, width: Int, height: Int) {
        (self.x, self.y, self.width, self.height) = (x, y, width, height)
    }

    /// The pixels that a rectangle touches, or none if it holds a NaN.
    package init(covering rect: CGRect) {
        let edges = SIMD4(Double(rect.minX), Double(rect.minY), Double(rect.maxX), Double(rect.maxY))
        guard !rect.isNull, all(edges .== edges) else {
            self = .zero
            return
        }
        func whole(_ edge: Double, _ rule: FloatingPointRoundingRule) -> Int {
            Int(min(max(edge, -1e9), 1e9).rounded(rule))
        }
        // An edge that misses a whole pixel by a rounding error touches no further one.
        (x, y) = (whole(edges[0] + 1e-3, .down), whole(edges[1] + 1e-3, .down))
        (width, height) = (whole(edges[2] - 1e-3, .up) - x, whole(edges[3] - 1e-3, .up) - y)
    }

    package var maxX: Int { x + width }
    package var maxY: Int { y + height }
    package var isEmpty: Bool { width <= 0 || height <= 0 }
    package var cgRect: CGRect { CGRect(x: x, y: y, width: width, height: height) }

    package func union(_ other: PixelRect) -> PixelRect {
        if isEmpty || other.isEmpty { return isEmpty ? other : self }
        let (left, top) = (min(x, other.x), min(y, other.y))
        return PixelRect(x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
    }

    package func intersection(_ other: PixelRect) -> PixelRect {
        let (left, top) = (max(x, other.x), max(y, other.y))
        let (right, bottom) = (min(maxX, other.maxX), min(maxY, other.maxY))
        return right > left && bottom > top
            ? PixelRect(x: left, y: top, width: right - left, height: bottom - top) : .zero
    }

    package func intersects(_ other: PixelRect) -> Bool {
        !intersection(other).isEmpty
    }

    package func offsetBy(dx: Int, dy: Int) -> PixelRect {
        PixelRect(x: x + dx, y: y + dy, width: width, height: height)
    }

    package func expanded(by margin: Int) -> PixelRect {
        isEmpty
            ? .zero : PixelRect(x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin)
    }
}
