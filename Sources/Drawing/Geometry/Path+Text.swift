/// Paths as PostScript-like text: operands first, then one of `m`, `l`, `q`, `c` and `h`.
extension Path: LosslessStringConvertible {
    public init?(_ string: String) {
        self.init()
        var numbers: [Double] = []
        func point(_ index: Int) -> CGPoint { CGPoint(x: numbers[2 * index], y: numbers[2 * index + 1]) }
        for word in string.split(whereSeparator: \.isWhitespace) {
            if let number = Double(word) {
                numbers.append(number)
                continue
            }
            switch (word, numbers.count) {
            case ("m", 2): move(to: point(0))
            case ("l", 2): addLine(to: point(0))
            case ("q", 4): addQuadCurve(to: point(1), control: point(0))
            case ("c", 6): addCurve(to: point(2), control1: point(0), control2: point(1))
            case ("h", 0): closeSubpath()
            default: return nil
            }
            numbers = []
        }
        if !numbers.isEmpty { return nil }
    }

    public var description: String {
        func text(_ points: CGPoint..., verb: String) -> String {
            points.map { String(format: "%g %g ", Double($0.x), Double($0.y)) }.joined() + verb
        }
        return elements.map { element in
            switch element {
            case .move(let end): text(end, verb: "m")
            case .line(let end): text(end, verb: "l")
            case .quadCurve(let end, let control): text(control, end, verb: "q")
            case .curve(let end, let first, let second): text(first, second, end, verb: "c")
            case .closeSubpath: "h"
            }
        }.joined(separator: " ")
    }
}
