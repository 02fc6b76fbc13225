import SwiftUI

/// Arranges the devices in rows. All lengths are the window's pixels, so that each screen starts on a whole one.
struct StageLayout: Equatable {
    /// What is to be arranged.
    struct Content: Equatable {
        /// Each device's body, in the points of its screen.
        var bodies: [CGRect]
        var isLabelled: Bool
        /// The window's own pixels per point, which margins and labels follow.
        var scale: CGFloat

        fileprivate var gap: CGFloat { 16 * scale }
        fileprivate var labelHeight: CGFloat { isLabelled ? 24 * scale : 0 }

        /// The greatest zoom at which everything is in view, in whole percent.
        func fittingZoom(in area: CGSize) -> Double {
            (1...max(1, bodies.count)).map { fittingZoom(in: area, columns: $0) }.max() ?? 1
        }

        /// The room taken at a zoom, when the rows are broken to suit `area`.
        func size(zoom: Double, in area: CGSize) -> CGSize {
            let sizes = rows(zoom: zoom, in: area).map { size(of: $0, zoom: zoom) }
            return CGSize(
                width: ((sizes.map(\.width).max() ?? 0) + 2 * gap).rounded(.up),
                height: sizes.reduce(gap) { $0 + $1.height + gap }.rounded(.up))
        }

        fileprivate func size(of row: ArraySlice<CGRect>, zoom: Double) -> CGSize {
            CGSize(
                width: row.reduce(-gap) { $0 + $1.width * zoom + gap },
                height: (row.map(\.height).max() ?? 0) * zoom + labelHeight)
        }

        /// The longest rows that fit, or else those that come nearest to it.
        fileprivate func rows(zoom: Double, in area: CGSize) -> [ArraySlice<CGRect>] {
            let reachable = min(zoom, fittingZoom(in: area))
            let columns = (1...max(1, bodies.count)).last { fittingZoom(in: area, columns: $0) >= reachable }
            return rows(columns: columns ?? 1)
        }

        private func rows(columns: Int) -> [ArraySlice<CGRect>] {
            stride(from: 0, to: bodies.count, by: columns).map { bodies[$0...].prefix(columns) }
        }

        private func fittingZoom(in area: CGSize, columns: Int) -> Double {
            let rows = rows(columns: columns)
            let across = rows.map { row in (area.width - gap * CGFloat(row.count + 1)) / row.reduce(0) { $0 + $1.width }
            }
            let heights = rows.reduce(0) { $0 + ($1.map(\.height).max() ?? 0) }
            let down = (area.height - gap - (gap + labelHeight) * CGFloat(rows.count)) / heights
            let zoom = (Double(min(across.min() ?? 1, down)) * 100 + 1e-6).rounded(.down) / 100
            return min(max(zoom, Zoom.range.lowerBound), Zoom.range.upperBound)
        }
    }

    /// Where one device is.
    struct Slot: Equatable {
        /// The top left of its screen.
        var origin: CGPoint
        var label: CGRect
    }

    let zoom: Double
    /// How far the content is moved from the top left, where it is larger than the area.
    let pan: CGPoint
    private(set) var slots: [Slot] = []

    init(_ content: Content, in area: CGRect, zoom: Double, pan wanted: CGPoint) {
        let size = content.size(zoom: zoom, in: area.size)
        self.zoom = zoom
        pan = CGPoint(
            x: min(max(0, wanted.x), max(0, size.width - area.width)),
            y: min(max(0, wanted.y), max(0, size.height - area.height)))
        var y = area.minY + max(0, area.height - size.height) / 2 - pan.y + content.gap
        for row in content.rows(zoom: zoom, in: area.size) {
            let rowSize = content.size(of: row, zoom: zoom)
            var x = area.minX + (max(area.width, size.width) - rowSize.width) / 2 - pan.x
            for body in row {
                // Devices of different heights stand on one line, with their labels under it.
                let bottom = y + rowSize.height - content.labelHeight
                let origin = CGPoint(x: (x - body.minX * zoom).rounded(), y: (bottom - body.maxY * zoom).rounded())
                let label = CGRect(x: x, y: bottom, width: body.width * zoom, height: content.labelHeight)
                slots.append(Slot(origin: origin, label: label))
                x += body.width * zoom + content.gap
            }
            y += rowSize.height + content.gap
        }
    }

    /// From the points of a screen to the window's pixels.
    func transform(ofScreen index: Int) -> CGAffineTransform {
        CGAffineTransform(a: zoom, b: 0, c: 0, d: zoom, tx: slots[index].origin.x, ty: slots[index].origin.y)
    }
}
