import Drawing

/// Reads the `d` attribute of an SVG path. It stops at the first thing that it cannot read, as browsers do.
struct SVGPath {
    private var bytes: ArraySlice<UInt8>
    private var path = Path()
    private var current = CGPoint.zero
    private var start = CGPoint.zero
    /// The last curve's final control point, which a smooth curve mirrors.
    private var control: CGPoint?

    static func parse(_ data: some StringProtocol) -> Path {
        var reader = SVGPath(bytes: Array(data.utf8)[...])
        var command: Unicode.Scalar = "M"
        while let next = reader.peek() {
            if next >= UInt8(ascii: "A") { command = Unicode.Scalar(reader.bytes.removeFirst()) }
            guard reader.read(command) else { break }
            // Further points after a move draw lines, and a close takes none.
            command = ["M": "L", "m": "l", "Z": "?", "z": "?"][command] ?? command
        }
        return reader.path
    }

    private mutating func read(_ command: Unicode.Scalar) -> Bool {
        let base = command >= "a" ? current : .zero
        let mirrored = control.map { CGPoint(x: 2 * current.x - $0.x, y: 2 * current.y - $0.y) } ?? current
        let kind = Unicode.Scalar(UInt8(command.value) | 0x20)
        control = nil
        switch kind {
        case "m":
            guard let end = point(from: base) else { return false }
            path.move(to: end)
            (current, start) = (end, end)
        case "l", "h", "v":
            guard let x = kind == "v" ? current.x : number().map({ $0 + base.x }),
                let y = kind == "h" ? current.y : number().map({ $0 + base.y })
            else { return false }
            current = CGPoint(x: x, y: y)
            path.addLine(to: current)
        case "c", "s":
            guard let first = kind == "s" ? mirrored : point(from: base), let second = point(from: base),
                let end = point(from: base)
            else { return false }
            path.addCurve(to: end, control1: first, control2: second)
            (current, control) = (end, second)
        case "q", "t":
            guard let middle = kind == "t" ? mirrored : point(from: base), let end = point(from: base) else {
                return false
            }
            path.addQuadCurve(to: end, control: middle)
            (current, control) = (end, middle)
        case "a":
            guard let radii = point(from: .zero), let tilt = number(), let isLarge = flag(), let isClockwise = flag(),
                let end = point(from: base)
            else { return false }
            addArc(to: end, radii: radii, tilt: tilt * .pi / 180, isLarge: isLarge, isClockwise: isClockwise)
            current = end
        case "z":
            path.closeSubpath()
            current = start
        default: return false
        }
        return true
    }

    /// Works where the ellipse is a unit circle, whose centre lies on the perpendicular through the chord's middle.
    private mutating func addArc(to end: CGPoint, radii: CGPoint, tilt: CGFloat, isLarge: Bool, isClockwise: Bool) {
        guard radii.x != 0, radii.y != 0, end != current else { return path.addLine(to: end) }
        var toUser = CGAffineTransform(rotationAngle: tilt).scaledBy(x: abs(radii.x), y: abs(radii.y))
        let chord = CGSize(width: end.x - current.x, height: end.y - current.y).applying(toUser.inverted())
        let growth = max(1, hypot(chord.width, chord.height) / 2)
        toUser = toUser.scaledBy(x: growth, y: growth)
        let (from, to) = (current.applying(toUser.inverted()), end.applying(toUser.inverted()))
        let (dx, dy) = (to.x - from.x, to.y - from.y)
        let side = max(0, 1 / (dx * dx + dy * dy) - 0.25).squareRoot() * (isLarge == isClockwise ? -1 : 1)
        let center = CGPoint(x: (from.x + to.x) / 2 - side * dy, y: (from.y + to.y) / 2 + side * dx)
        let first = atan2(from.y - center.y, from.x - center.x)
        var sweep = atan2(to.y - center.y, to.x - center.x) - first
        if (sweep > 0) != isClockwise { sweep += isClockwise ? 2 * .pi : -2 * .pi }
        let count = max(1, Int((abs(sweep) / (.pi / 2) - 1e-3).rounded(.up)))
        let (step, handle) = (sweep / CGFloat(count), 4 / 3 * tan(sweep / CGFloat(4 * count)))
        func point(_ angle: CGFloat, along: CGFloat) -> CGPoint {
            CGPoint(x: center.x + cos(angle) - along * sin(angle), y: center.y + sin(angle) + along * cos(angle))
                .applying(toUser)
        }
        for index in 0..<count {
            let angle = first + step * CGFloat(index)
            path.addCurve(
                to: point(angle + step, along: 0), control1: point(angle, along: handle),
                control2: point(angle + step, along: -handle))
        }
    }

    private mutating func peek() -> UInt8? {
        bytes = bytes.drop { $0 <= UInt8(ascii: " ") || $0 == UInt8(ascii: ",") }
        return bytes.first
    }

    private mutating func flag() -> Bool? {
        peek().map { _ in bytes.removeFirst() == UInt8(ascii: "1") }
    }

    private mutating func point(from base: CGPoint) -> CGPoint? {
        guard let x = number(), let y = number() else { return nil }
        return CGPoint(x: base.x + x, y: base.y + y)
    }

    /// A second point or a sign starts the next number.
    private mutating func number() -> CGFloat? {
        guard peek() != nil else { return nil }
        var (hasPoint, previous) = (false, UInt8(ascii: "e"))
        let digits = bytes.prefix { byte in
            defer { (hasPoint, previous) = (hasPoint || byte == UInt8(ascii: "."), byte) }
            switch Unicode.Scalar(byte) {
            case "0"..."9", "e": return true
            case ".": return !hasPoint
            case "-", "+": return previous == UInt8(ascii: "e")
            default: return false
            }
        }
        bytes = bytes.dropFirst(digits.count)
        return Double(String(decoding: digits, as: UTF8.self)).map { CGFloat($0) }
    }
}
