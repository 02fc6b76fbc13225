extension Path {
    public func union(_ other: Path, eoFill: Bool = false) -> Path {
        combined(with: other, eoFill: eoFill) { $0 || $1 }
    }

    public func intersection(_ other: Path, eoFill: Bool = false) -> Path {
        combined(with: other, eoFill: eoFill) { $0 && $1 }
    }

    public func subtracting(_ other: Path, eoFill: Bool = false) -> Path {
        combined(with: other, eoFill: eoFill) { $0 && !$1 }
    }

    public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path {
        combined(with: other, eoFill: eoFill) { $0 != $1 }
    }

    public func normalized(eoFill: Bool = true) -> Path {
        union(Path(), eoFill: eoFill)
    }

    public func lineIntersection(_ other: Path, eoFill: Bool = false) -> Path {
        lines(inside: true, of: other, eoFill: eoFill)
    }

    public func lineSubtraction(_ other: Path, eoFill: Bool = false) -> Path {
        lines(inside: false, of: other, eoFill: eoFill)
    }

    private func lines(inside: Bool, of other: Path, eoFill: Bool) -> Path {
        let area = Polygons(other)
        var result = Path()
        for points in subpaths.map(\.flattened) {
            for (start, end) in zip(points, points.dropFirst()) {
                for piece in Self.split((start, end), by: area.edges)
                where area.contains(piece.start.toward(piece.end, by: 0.5), eoFill: eoFill) == inside {
                    if result.currentPoint != piece.start { result.move(to: piece.start) }
                    result.addLine(to: piece.end)
                }
            }
        }
        return result
    }

    /// Cuts every edge where another meets it, and keeps the pieces that have the result on one side only.
    private func combined(with other: Path, eoFill: Bool, rule: (Bool, Bool) -> Bool) -> Path {
        let (first, second) = (Polygons(self), Polygons(other))
        func isInside(_ point: CGPoint) -> Bool {
            rule(first.contains(point, eoFill: eoFill), second.contains(point, eoFill: eoFill))
        }
        let edges = first.edges + second.edges
        var boundary: [Polygons.Edge] = []
        for (start, end) in edges.flatMap({ Self.split($0, by: edges) }) {
            let (middle, side) = (start.toward(end, by: 0.5), (end - start).unit.perpendicular * 1e-6)
            let isInsideOnRight = isInside(middle + side)
            guard isInsideOnRight != isInside(middle - side) else { continue }
            let piece: Polygons.Edge = isInsideOnRight ? (start, end) : (end, start)
            let isShared = boundary.contains { ($0.start - piece.start).norm + ($0.end - piece.end).norm < 1e-7 }
            if !isShared { boundary.append(piece) }
        }
        var result = Path()
        while !boundary.isEmpty {
            var pen = boundary[0].start
            result.move(to: pen)
            while let next = boundary.firstIndex(where: { ($0.start - pen).norm < 1e-5 }) {
                pen = boundary.remove(at: next).end
                result.addLine(to: pen)
            }
            result.closeSubpath()
        }
        return result
    }

    private static func split(_ edge: Polygons.Edge, by others: [Polygons.Edge]) -> [Polygons.Edge] {
        let along = edge.end - edge.start
        guard along.norm.isFinite else { return [] }
        var cuts: [CGFloat] = []
        for other in others {
            let (across, gap) = (other.end - other.start, other.start - edge.start)
            let determinant = along.cross(across)
            guard abs(determinant) > 1e-12 else { continue }
            let (here, there) = (gap.cross(across) / determinant, gap.cross(along) / determinant)
            if here > 1e-9 && here < 1 - 1e-9 && there > -1e-9 && there < 1 + 1e-9 { cuts.append(here) }
        }
        let points = [edge.start] + cuts.sorted().map { edge.start + along * $0 } + [edge.end]
        return zip(points, points.dropFirst()).filter { ($1 - $0).norm > 1e-7 }.map { (start: $0, end: $1) }
    }
}
