import Drawing
import Support

/// The widths of the iOS system font at one size and weight, which Inter's glyphs are set to.
struct SanFrancisco: Equatable {
    /// In ems: text regular, text bold, display regular, display bold.
    private static let advances: [UInt32: SIMD4<Double>] = {
        var table: [UInt32: SIMD4<Double>] = [:]
        let data = FileManager.default.contents(atPath: Installation.asset("advances.tsv").path) ?? Data()
        for line in Array(data).split(separator: UInt8(ascii: "\n")) where line.starts(with: "U+".utf8) {
            let fields = line.dropFirst(2).split(separator: UInt8(ascii: "\t")).map {
                String(decoding: $0, as: UTF8.self)
            }
            let numbers = fields.dropFirst().compactMap(Double.init)
            if let code = UInt32(fields[0], radix: 16), numbers.count == 4 { table[code] = SIMD4(numbers) / 2048 }
        }
        return table
    }()

    private static let lookalikes: [Unicode.Scalar: Unicode.Scalar] = [
        "\u{A0}": " ", "‘": "'", "’": "'", "“": "\"", "”": "\"", "‐": "-", "‑": "-", "−": "+", "×": "+", "÷": "+",
    ]

    /// Points after every glyph, by size. From Apple's Human Interface Guidelines.
    private static let trackings: [(CGFloat, CGFloat)] = [
        (0, 0), (6, 0.24), (8, 0.21), (9, 0.17), (10, 0.12), (11, 0.06), (12, 0), (13, -0.08), (14, -0.15), (15, -0.23),
        (16, -0.31), (17, -0.4316), (18, -0.44), (19, -0.45), (20, -0.45), (21, -0.36), (22, -0.26), (23, -0.1),
        (24, 0.07), (25, 0.15), (26, 0.22), (27, 0.29), (28, 0.38), (30, 0.4), (34, 0.4), (40, 0.37), (48, 0.35),
        (56, 0.3), (64, 0.22), (72, 0.14), (80, 0),
    ]

    /// The share of the display cut in the optical size.
    private static let displayShares: [(CGFloat, CGFloat)] = [(17, 0), (20, 0.236), (22, 0.527), (26, 0.909), (28, 1)]

    /// The share of the bold cut, by weight. The three lightest are estimates.
    private static let boldShares: [(CGFloat, CGFloat)] = [
        (100, -0.6), (200, -0.45), (300, -0.22), (400, 0), (500, 0.367), (600, 0.633), (700, 1), (800, 1.533), (900, 2),
    ]

    let tracking: CGFloat
    let displayShare: CGFloat
    private let mix: SIMD4<Double>

    init(size: CGFloat, weight: Int) {
        tracking = Self.interpolate(Self.trackings, at: size)
        displayShare = Self.interpolate(Self.displayShares, at: size)
        let (display, bold) = (Double(displayShare), Double(Self.interpolate(Self.boldShares, at: CGFloat(weight))))
        mix = SIMD4(1 - bold, bold, 1 - bold, bold) * SIMD4(1 - display, 1 - display, display, display)
    }

    /// In ems, or nil where it is not known. An accented letter is as wide as its base.
    func advance(of scalar: Unicode.Scalar) -> CGFloat? {
        let base =
            (0xC0..<0x1F00).contains(scalar.value)
            ? String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.first : nil
        return Self.advances[(Self.lookalikes[scalar] ?? base ?? scalar).value].map { CGFloat(($0 * mix).sum()) }
    }

    static func interpolate(_ points: [(CGFloat, CGFloat)], at x: CGFloat) -> CGFloat {
        guard let index = points.firstIndex(where: { $0.0 >= x }) else { return points[points.count - 1].1 }
        guard index > 0 else { return points[0].1 }
        let (start, end) = (points[index - 1], points[index])
        return start.1 + (end.1 - start.1) * (x - start.0) / (end.0 - start.0)
    }
}
