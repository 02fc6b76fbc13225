extension Path {
    /// The outline of where `field` is negative, which must be wholly within `area`. It is traced on a grid of points.
    package init(around field: (CGPoint) -> CGFloat, in area: CGRect) {
        self.init()
        let step = max(1, (area.width * area.height / 250_000).squareRoot())
        let (columns, rows) = (Int(area.width / step) + 3, Int(area.height / step) + 3)
        func point(_ index: Int) -> CGPoint {
            CGPoint(
                x: area.minX + CGFloat(index % columns - 1) * step, y: area.minY + CGFloat(index / columns - 1) * step)
        }
        let values = (0..<columns * rows).map { field(point($0)) }
        // A crossing is named by the grid points on either side of it, the inner one first.
        var following: [SIMD2<Int>: SIMD2<Int>] = [:]
        for cell in 0..<columns * (rows - 1) where cell % columns < columns - 1 {
            let corners = SIMD4(cell, cell + 1, cell + columns + 1, cell + columns)
            for side in 0..<4 where values[corners[side]] < 0 && values[corners[(side + 1) % 4]] >= 0 {
                var next = side + 1
                while values[corners[(next + 1) % 4]] >= 0 { next += 1 }
                following[[corners[side], corners[(side + 1) % 4]]] = [corners[(next + 1) % 4], corners[next % 4]]
            }
        }
        for start in following.keys.sorted(by: { ($0.x, $0.y) < ($1.x, $1.y) }) {
            var (crossing, points): (SIMD2<Int>, [CGPoint]) = (start, [])
            while let next = following.removeValue(forKey: crossing) {
                let share = values[crossing.x] / (values[crossing.x] - values[crossing.y])
                points.append(point(crossing.x).toward(point(crossing.y), by: share))
                crossing = next
            }
            guard points.count > 2 else { continue }
            addLines(points)
            closeSubpath()
        }
    }

    /// Of an outline that does not cross itself.
    var area: CGFloat {
        var (twice, start, last): (CGFloat, CGPoint, CGPoint) = (0, .zero, .zero)
        func line(to point: CGPoint) {
            twice += last.x * point.y - point.x * last.y
            last = point
        }
        func curve(_ controls: [CGPoint]) {
            for step in 1...6 {
                var points = controls
                while points.count > 1 {
                    points = zip(points, points.dropFirst()).map { $0.toward($1, by: Double(step) / 6) }
                }
                line(to: points[0])
            }
        }
        for element in elements + [.closeSubpath] {
            switch element {
            case .move(let point):
                line(to: start)
                (start, last) = (point, point)
            case .line(let point): line(to: point)
            case .quadCurve(let end, let control): curve([last, control, end])
            case .curve(let end, let first, let second): curve([last, first, second, end])
            case .closeSubpath: line(to: start)
            }
        }
        return abs(twice) / 2
    }
}

extension Path {
    /// One path for each move.
    package var pieces: [Path] {
        var paths: [Path] = []
        for element in elements {
            if case .move = element { paths.append(Path()) }
            if !paths.isEmpty { paths[paths.count - 1].elements.append(element) }
        }
        return paths
    }
}
