/// One line or cubic curve of a path, with its starting point.
struct PathSegment {
    var start: CGPoint
    var controls: (CGPoint, CGPoint)?
    var end: CGPoint

    func point(at t: CGFloat) -> CGPoint {
        guard let (first, second) = controls else { return start.toward(end, by: t) }
        let u = 1 - t
        let near = start * (u * u * u) + first * (3 * u * u * t)
        return near + second * (3 * u * t * t) + end * (t * t * t)
    }

    /// The part between two parameter values.
    func part(from lower: CGFloat, to upper: CGFloat) -> PathSegment {
        guard let (first, second) = controls else { return PathSegment(start: point(at: lower), end: point(at: upper)) }
        func blossom(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat) -> CGPoint {
            let middle = first.toward(second, by: a)
            let near = start.toward(first, by: a).toward(middle, by: b)
            return near.toward(middle.toward(second.toward(end, by: a), by: b), by: c)
        }
        return PathSegment(
            start: point(at: lower), controls: (blossom(lower, lower, upper), blossom(lower, upper, upper)),
            end: point(at: upper))
    }

    /// Points at even steps of the parameter, from start to end, whose chords stay within 0.02 pt of the curve.
    var flattened: [CGPoint] {
        guard let (first, second) = controls else { return [start, end] }
        let bend = max((start - first * 2 + second).norm, (first - second * 2 + end).norm)
        let count = bend.isFinite ? max(4, Int(min(200, (bend * 0.75 / 0.02).squareRoot().rounded(.up)))) : 1
        return (0...count).map { point(at: CGFloat($0) / CGFloat(count)) }
    }

    /// The points that can lie on the bounding box: the ends, and wherever the curve turns back on an axis.
    var extremes: [CGPoint] {
        guard let (first, second) = controls else { return [start, end] }
        func turns(_ p0: CGFloat, _ p1: CGFloat, _ p2: CGFloat, _ p3: CGFloat) -> [CGFloat] {
            let a: CGFloat = p3 - p0 + 3 * (p1 - p2)
            let b: CGFloat = 2 * (p0 + p2) - 4 * p1
            let c: CGFloat = p1 - p0
            if abs(a) < 1e-9 { return [-c / b] }
            let root = (b * b - 4 * a * c).squareRoot()
            return [(root - b) / (2 * a), (-root - b) / (2 * a)]
        }
        let all = turns(start.x, first.x, second.x, end.x) + turns(start.y, first.y, second.y, end.y)
        return [start, end] + all.filter { $0 > 0 && $0 < 1 }.map(point(at:))
    }

    var element: Path.Element {
        guard let (first, second) = controls else { return .line(to: end) }
        return .curve(to: end, control1: first, control2: second)
    }
}

/// A connected run of segments. A closed one ends where it starts.
struct Subpath {
    var segments: [PathSegment] = []
    var isClosed: Bool = false

    var flattened: [CGPoint] {
        guard let first = segments.first else { return [] }
        return [first.start] + segments.flatMap { $0.flattened.dropFirst() }
    }
}

extension Path {
    var subpaths: [Subpath] {
        var result: [Subpath] = []
        var open = Subpath()
        var (origin, pen) = (CGPoint.zero, CGPoint.zero)
        func draw(to end: CGPoint, controls: (CGPoint, CGPoint)? = nil) {
            open.segments.append(PathSegment(start: pen, controls: controls, end: end))
            pen = end
        }
        func finish() {
            if !open.segments.isEmpty { result.append(open) }
            open = Subpath()
        }
        for element in elements {
            switch element {
            case .move(let end):
                finish()
                (origin, pen) = (end, end)
            case .line(let end): draw(to: end)
            case .quadCurve(let end, let control):
                draw(to: end, controls: (pen.toward(control, by: 2 / 3), end.toward(control, by: 2 / 3)))
            case .curve(let end, let first, let second): draw(to: end, controls: (first, second))
            case .closeSubpath:
                if pen != origin { draw(to: origin) }
                open.isClosed = true
                finish()
            }
        }
        finish()
        return result
    }
}
