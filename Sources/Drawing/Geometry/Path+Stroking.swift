extension Path {
    /// The outline of the stroke, to be filled by the non-zero rule.
    public func strokedPath(_ style: StrokeStyle) -> Path {
        guard style.lineWidth > 0 else { return Path() }
        var stroker = Stroker(style: style)
        for subpath in dashed(style.dash, phase: style.dashPhase).subpaths { stroker.add(subpath) }
        return stroker.outline
    }
}

/// Walks along one side of each subpath and back along the other.
private struct Stroker {
    /// A flattened point. The join style applies at corners only: within a curve the stroke bends smoothly.
    private typealias Vertex = (point: CGPoint, isCorner: Bool)

    let style: StrokeStyle
    var outline: Path = Path()

    private var radius: CGFloat { style.lineWidth / 2 }

    mutating func add(_ subpath: Subpath) {
        var vertices: [Vertex] = []
        for segment in subpath.segments {
            for point in segment.flattened where vertices.last.map({ (point - $0.point).norm > 1e-9 }) ?? true {
                vertices.append((point, vertices.isEmpty))
            }
            vertices[vertices.count - 1].isCorner = true
        }
        if vertices.count == 1 { vertices.append((vertices[0].point + CGPoint(x: 1e-4, y: 0), true)) }
        if subpath.isClosed && vertices.count > 2 {
            for side in [vertices, vertices.reversed()] {
                outline.move(to: side[0].point - (side[1].point - side[0].point).unit.perpendicular * radius)
                addSide(side + [side[1]])
                outline.closeSubpath()
            }
        } else {
            outline.move(to: vertices[0].point - (vertices[1].point - vertices[0].point).unit.perpendicular * radius)
            for side in [vertices, vertices.reversed()] {
                addSide(side)
                addCap(at: side[side.count - 1].point, from: side[side.count - 2].point)
            }
            outline.closeSubpath()
        }
    }

    private mutating func addSide(_ vertices: [Vertex]) {
        for index in 1..<vertices.count - 1 {
            let point = vertices[index].point
            addJoin(
                at: point, incoming: (point - vertices[index - 1].point).unit,
                outgoing: (vertices[index + 1].point - point).unit,
                join: vertices[index].isCorner ? style.lineJoin : .round)
        }
    }

    private mutating func addJoin(at point: CGPoint, incoming: CGPoint, outgoing: CGPoint, join: CGLineJoin) {
        let (before, after) = (incoming.perpendicular * -radius, outgoing.perpendicular * -radius)
        let turn = atan2(incoming.cross(outgoing), incoming.dot(outgoing))
        let miter = 1 / cos(turn / 2)
        if abs(turn) < 0.2 || (turn > 0 && join == .miter && miter <= style.miterLimit) {
            return outline.addLine(to: point + (before + after).unit * (radius * miter))
        }
        outline.addLine(to: point + before)
        // On the inner side, going through the corner keeps short segments covered.
        if turn < 0 { outline.addLine(to: point) }
        if turn > 0 && join == .round { addArc(around: point, from: before, by: turn) }
        outline.addLine(to: point + after)
    }

    private mutating func addCap(at point: CGPoint, from previous: CGPoint) {
        let ahead = (point - previous).unit * radius
        let side = ahead.perpendicular
        outline.addLine(to: point - side)
        switch style.lineCap {
        case .butt: break
        case .round: addArc(around: point, from: side * -1, by: .pi)
        case .square:
            outline.addLine(to: point - side + ahead)
            outline.addLine(to: point + side + ahead)
        }
        outline.addLine(to: point + side)
    }

    private mutating func addArc(around center: CGPoint, from spoke: CGPoint, by angle: Double) {
        outline.addRelativeArc(
            center: center, radius: radius, startAngle: .radians(atan2(spoke.y, spoke.x)), delta: .radians(angle))
    }
}
