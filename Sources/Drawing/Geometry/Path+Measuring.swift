extension Path {
    /// The smallest rectangle around the outline, without its control points.
    public var boundingRect: CGRect {
        let points = subpaths.flatMap { $0.segments.flatMap(\.extremes) }
        guard var low = points.first ?? currentPoint else { return .null }
        var high = low
        for point in points {
            low = CGPoint(x: min(low.x, point.x), y: min(low.y, point.y))
            high = CGPoint(x: max(high.x, point.x), y: max(high.y, point.y))
        }
        return CGRect(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
    }

    public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool {
        !isClearlyBeside(point) && Polygons(self).contains(point, eoFill: eoFill)
    }

    /// Whether all of the path lies to one side of the point, which is far quicker to find than its polygons.
    private func isClearlyBeside(_ point: CGPoint) -> Bool {
        // A path that starts with no move starts from the origin.
        guard case .move? = elements.first else { return false }
        var (isLeft, isRight, isAbove, isBelow) = (true, true, true, true)
        func include(_ corner: CGPoint) {
            // The margin leaves what rounding could decide to the polygons.
            (isLeft, isRight) = (isLeft && corner.x < point.x - 1, isRight && corner.x > point.x + 1)
            (isAbove, isBelow) = (isAbove && corner.y < point.y - 1, isBelow && corner.y > point.y + 1)
        }
        for element in elements { element.forEachPoint(include) }
        return isLeft || isRight || isAbove || isBelow
    }

    /// The part between two fractions of the whole length.
    public func trimmedPath(from: CGFloat, to: CGFloat) -> Path {
        if from <= 0 && to >= 1 { return self }
        guard from < to else { return Path() }
        let measured = subpaths.map(MeasuredSubpath.init)
        let total = measured.reduce(0) { $0 + $1.length }
        var result = Path()
        var passed: CGFloat = 0
        for subpath in measured {
            subpath.append(from: from * total - passed, to: to * total - passed, to: &result)
            passed += subpath.length
        }
        return result
    }

    /// The dashes of the outline, each a subpath of its own.
    func dashed(_ pattern: [CGFloat], phase: CGFloat) -> Path {
        let lengths = pattern.count.isMultiple(of: 2) ? pattern : pattern + pattern
        let period = lengths.reduce(0, +)
        guard period > 0, phase.isFinite, lengths.allSatisfy({ $0 >= 0 }) else { return self }
        var result = Path()
        for subpath in subpaths.map(MeasuredSubpath.init) {
            // A pattern this fine cannot be told from a solid line.
            guard subpath.length / period < 100_000 else { return self }
            var position = (phase / period).rounded(.down) * period - phase
            var index = 0
            while position < subpath.length {
                let length = lengths[index % lengths.count]
                // A dash of no length still needs a direction for its caps.
                if index.isMultiple(of: 2) {
                    subpath.append(from: position, to: position + max(length, 1e-4), to: &result)
                }
                position += length
                index += 1
            }
        }
        return result
    }
}

/// A subpath with the distance along it of every flattened point.
private struct MeasuredSubpath {
    private let subpath: Subpath
    private var distances: [[CGFloat]] = []
    private(set) var length: CGFloat = 0

    init(_ subpath: Subpath) {
        self.subpath = subpath
        for segment in subpath.segments {
            var previous = segment.start
            var marks: [CGFloat] = []
            for point in segment.flattened {
                length += (point - previous).norm
                marks.append(length)
                previous = point
            }
            distances.append(marks)
        }
    }

    func append(from lower: CGFloat, to upper: CGFloat, to path: inout Path) {
        var hasStarted = false
        for (segment, marks) in zip(subpath.segments, distances)
        where marks[0] < upper && marks[marks.count - 1] > lower {
            let part = segment.part(from: parameter(at: lower, in: marks), to: parameter(at: upper, in: marks))
            if !hasStarted { path.move(to: part.start) }
            hasStarted = true
            path.elements.append(part.element)
        }
        if hasStarted && subpath.isClosed && lower <= 0 && upper >= length { path.closeSubpath() }
    }

    private func parameter(at distance: CGFloat, in marks: [CGFloat]) -> CGFloat {
        guard let next = marks.firstIndex(where: { $0 > distance }) else { return 1 }
        guard next > 0 else { return 0 }
        let within = (distance - marks[next - 1]) / (marks[next] - marks[next - 1])
        return (CGFloat(next - 1) + within) / CGFloat(marks.count - 1)
    }
}

extension Path.Element {
    /// Its end and its control points.
    @inlinable @inline(__always)
    package func forEachPoint(_ visit: (CGPoint) -> Void) {
        switch self {
        case .move(let point), .line(let point): visit(point)
        case .quadCurve(let point, let control):
            visit(point)
            visit(control)
        case .curve(let point, let first, let second):
            visit(point)
            visit(first)
            visit(second)
        case .closeSubpath: break
        }
    }
}
