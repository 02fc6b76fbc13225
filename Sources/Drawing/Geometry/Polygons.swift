/// A path's filled area as straight edges, for finding what is inside it.
struct Polygons {
    typealias Edge = (start: CGPoint, end: CGPoint)

    let edges: [Edge]

    init(_ path: Path) {
        edges = path.subpaths.flatMap { subpath -> [Edge] in
            let points = subpath.flattened
            return zip(points, points.dropFirst() + [points[0]]).filter { $0 != $1 }.map { (start: $0, end: $1) }
        }
    }

    func contains(_ point: CGPoint, eoFill: Bool) -> Bool {
        var winding = 0
        for (start, end) in edges where (start.y <= point.y) != (end.y <= point.y) {
            let side = (end - start).cross(point - start)
            if end.y > start.y && side > 0 { winding += 1 }
            if end.y < start.y && side < 0 { winding -= 1 }
        }
        return eoFill ? !winding.isMultiple(of: 2) : winding != 0
    }
}
