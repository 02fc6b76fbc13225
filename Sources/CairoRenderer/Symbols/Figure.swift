import Drawing

/// A symbol's drawing while it is put together, in ems around its centre.
struct Figure {
    /// How an element responds to the symbol's weight.
    enum Kind {
        case solid
        /// Filled outlines of lines that are already this wide.
        case outlined(CGFloat)
        /// The middle of a line.
        case line
    }

    struct Element {
        var path: Path
        var kind: Kind = .solid
        var isEvenOdd: Bool = false
        var erases: Bool = false
        /// The width of its lines, as a share of the symbol's.
        var weight: CGFloat = 1
        /// Extra room around it, as for the gap beside a slash.
        var margin: CGFloat = 0
        /// 0 is the primary layer.
        var layer: Int = 0
        /// Part of a badge or a slash, which leaves the size and the place of the symbol beneath it alone.
        var isMark: Bool = false
    }

    /// The width of a line at the regular weight.
    static let regularLine: CGFloat = 0.083

    var elements: [Element]

    /// The box around the ink, with lines of the given width.
    func bounds(line: CGFloat = regularLine) -> CGRect {
        let box = elements.filter { !$0.erases }.reduce(CGRect.null) { box, element in
            let spread = element.spread(line: line)
            return box.union(element.path.boundingRect.insetBy(dx: -spread, dy: -spread))
        }
        return box.isNull ? .zero : box
    }

    func applying(_ transform: CGAffineTransform) -> Figure {
        changing { element in
            element.path = element.path.applying(transform)
            if case .outlined(let width) = element.kind {
                element.kind = .outlined(
                    width * abs(transform.a * transform.d - transform.b * transform.c).squareRoot())
            }
        }
    }

    func changing(_ change: (inout Element) -> Void) -> Figure {
        var figure = self
        for index in elements.indices { change(&figure.elements[index]) }
        return figure
    }

    /// Centred on `center`, with the longer side of its ink `side` long; or stretched, if `height` is given too.
    func fitted(to side: CGFloat, height: CGFloat? = nil, at center: CGPoint = .zero) -> Figure {
        var figure = self
        // Lines keep their width while the figure is scaled, so the first fit is only near.
        for _ in 0..<3 {
            let (ink, bare) = (figure.bounds(), figure.bounds(line: 0))
            func factor(_ target: CGFloat, _ ink: CGFloat, _ bare: CGFloat) -> CGFloat {
                bare > 0 ? (target - ink + bare) / bare : 1
            }
            let across =
                height != nil || ink.width >= ink.height
                ? factor(side, ink.width, bare.width) : factor(side, ink.height, bare.height)
            let down = height.map { factor($0, ink.height, bare.height) } ?? across
            figure = figure.applying(
                CGAffineTransform(translationX: center.x, y: center.y).scaledBy(x: across, y: down).translatedBy(
                    x: -ink.midX, y: -ink.midY))
        }
        return figure
    }

    var unmarked: Figure { Figure(elements: elements.filter { !$0.isMark }) }

    /// The figure as a hole in what is drawn before it.
    var inverted: Figure { changing { $0.erases.toggle() } }

    /// A hole of the figure's outer shape, a little larger.
    func gap(_ margin: CGFloat) -> Figure {
        Figure(elements: silhouette.elements.filter { !$0.erases }).changing { ($0.erases, $0.margin) = (true, margin) }
    }

    /// Whether the outline holds one large hole. Filling anything else, such as a globe, would leave a blot.
    var isHollow: Bool {
        let areas = elements.flatMap(\.path.pieces).map(\.roughArea).sorted(by: >)
        return areas.count > 1 && areas[1] > 0.66 * areas[0]
    }

    /// The figure with its insides filled, and the lines that lay inside cut out of it.
    var filled: Figure {
        let contours = elements.filter { !$0.erases }.flatMap { element in element.path.pieces.map { (element, $0) } }
        let details = elements.filter { !$0.erases }.compactMap { element -> Element? in
            let inner = element.path.pieces.filter { path in
                let enclosing = contours.filter { $1 != path && $1.isClosed && $1.encloses(path) }
                // The inner edge of an outline is not a detail: a detail lies within both edges.
                return enclosing.reduce(0) { $0 + ($1.0.isLine ? 2 : 1) } >= 2
            }
            guard !inner.isEmpty else { return nil }
            var detail = element
            (detail.path, detail.erases, detail.isEvenOdd) = (Path(elements: inner.flatMap(\.elements)), true, true)
            return detail
        }
        return Figure(elements: silhouette.elements + details)
    }

    private var silhouette: Figure {
        Figure(
            elements: elements.flatMap { element in
                element.erases
                    ? [element]
                    : element.path.pieces.map { path in
                        var solid = element
                        (solid.path, solid.kind) = (path, element.isLine && path.isClosed ? .outlined(0) : element.kind)
                        return solid
                    }
            })
    }

    static func + (back: Figure, front: Figure) -> Figure {
        Figure(elements: back.elements + front.elements)
    }

    /// - Parameter line: The width of a line, in ems.
    func parts(line: CGFloat, _ transform: CGAffineTransform) -> [Stencil.Part] {
        elements.map { element in
            let (path, spread) = (element.path.applying(transform), element.spread(line: line) * transform.a)
            return Stencil.Part(
                path: path, isEvenOdd: element.isEvenOdd, isLine: element.isLine, spread: spread, erases: element.erases
            )
        }
    }
}

extension Figure.Element {
    fileprivate var isLine: Bool {
        if case .line = kind { true } else { false }
    }

    fileprivate func spread(line: CGFloat) -> CGFloat {
        switch kind {
        case .solid: margin
        case .outlined(let width): margin + max(0, line * weight - width) / 2
        case .line: margin + line * weight / 2
        }
    }
}

extension Path {
    /// That of the polygon through its points and control points.
    fileprivate var roughArea: CGFloat {
        var points: [CGPoint] = []
        _ = mappingPoints { point in
            points.append(point)
            return point
        }
        return abs(
            zip(points, points.dropFirst() + points.prefix(1)).reduce(0) { $0 + $1.0.x * $1.1.y - $1.1.x * $1.0.y }) / 2
    }

    fileprivate var isClosed: Bool { elements.last == .closeSubpath }

    fileprivate func encloses(_ other: Path) -> Bool {
        guard case .move(let point) = other.elements.first else { return false }
        return boundingRect.contains(other.boundingRect) && contains(point)
    }
}
