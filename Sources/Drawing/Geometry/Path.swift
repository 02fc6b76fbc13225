@_exported import CoreGraphics

/// The outline of a two-dimensional shape.
public struct Path: Equatable, Sendable {
    public enum Element: Equatable, Sendable {
        case move(to: CGPoint)
        case line(to: CGPoint)
        case quadCurve(to: CGPoint, control: CGPoint)
        case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
        case closeSubpath
    }

    package var elements: [Element] = []

    public init() {}

    package init(elements: [Element]) {
        self.elements = elements
    }

    public init(_ rect: CGRect) {
        guard !rect.isNull else { return }
        elements = [
            .move(to: CGPoint(x: rect.minX, y: rect.minY)), .line(to: CGPoint(x: rect.maxX, y: rect.minY)),
            .line(to: CGPoint(x: rect.maxX, y: rect.maxY)), .line(to: CGPoint(x: rect.minX, y: rect.maxY)),
            .closeSubpath,
        ]
    }

    public init(_ build: (inout Path) -> Void) {
        build(&self)
    }

    public var isEmpty: Bool { elements.isEmpty }

    public var currentPoint: CGPoint? {
        guard let last = elements.last else { return nil }
        if let point = last.end { return point }
        for case .move(let start) in elements.reversed() { return start }
        return nil
    }

    public func forEach(_ body: (Element) -> Void) {
        for element in elements { body(element) }
    }

    public mutating func move(to end: CGPoint) {
        elements.append(.move(to: end))
    }

    // Like Core Graphics, the next four do nothing where there is no point to start from.

    public mutating func addLine(to end: CGPoint) {
        if !isEmpty { elements.append(.line(to: end)) }
    }

    public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
        if !isEmpty { elements.append(.quadCurve(to: end, control: control)) }
    }

    public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        if !isEmpty { elements.append(.curve(to: end, control1: control1, control2: control2)) }
    }

    public mutating func closeSubpath() {
        if !isEmpty { elements.append(.closeSubpath) }
    }

    public mutating func addLines(_ lines: [CGPoint]) {
        guard let first = lines.first else { return }
        move(to: first)
        for point in lines.dropFirst() { addLine(to: point) }
    }

    public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        addPath(Path(rect), transform: transform)
    }

    public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        for rect in rects { addRect(rect, transform: transform) }
    }

    public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
        elements += path.applying(transform).elements
    }

    public func applying(_ transform: CGAffineTransform) -> Path {
        transform.isIdentity ? self : mappingPoints { $0.applying(transform) }
    }

    public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path {
        dx == 0 && dy == 0 ? self : mappingPoints { CGPoint(x: $0.x + dx, y: $0.y + dy) }
    }

    package func mappingPoints(_ map: (CGPoint) -> CGPoint) -> Path {
        Path(
            elements: elements.map { element in
                switch element {
                case .move(let end): .move(to: map(end))
                case .line(let end): .line(to: map(end))
                case .quadCurve(let end, let control): .quadCurve(to: map(end), control: map(control))
                case .curve(let end, let first, let second):
                    .curve(to: map(end), control1: map(first), control2: map(second))
                case .closeSubpath: .closeSubpath
                }
            })
    }
}

extension Path.Element {
    fileprivate var end: CGPoint? {
        switch self {
        case .move(let end), .line(let end), .quadCurve(let end, _), .curve(let end, _, _): end
        case .closeSubpath: nil
        }
    }
}
