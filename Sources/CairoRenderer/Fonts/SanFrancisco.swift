import Drawing
import Support

/// The widths of the iOS system font at one size and weight, which Inter's glyphs are set to.
struct SanFrancisco: Equatable {
    /// In ems: text regular, text bold, display regular, display bold.
    private static let advances: [UInt32: SIMD4<Double>] = {
        var table: [UInt32: SIMD4<Double>] = [:]
        for fields in AssetTable.rows(of: "advances.tsv") {
            let numbers = fields.dropFirst().compactMap(Double.init)
            if let code = UInt32(fields[0].dropFirst(2), radix: 16), numbers.count == 4 {
                table[code] = SIMD4(numbers) / 2048
            }
        }
        return table
    }()

    /// In ems, by the two characters' codes: the text cut's, and the display cut's.
    private typealias Kernings = [SIMD2<UInt32>: SIMD2<Double>]

    private static let regularKernings: Kernings = kernings(in: "kerning.txt")
    private static let blackKernings: Kernings = kernings(in: "kerning-black.txt")
    private static let kernedByWeight: Set<UInt32> = Set(blackKernings.keys.map(\.x))

    private static func kernings(in file: String) -> Kernings {
        var table: Kernings = [:]
        for fields in AssetTable.rows(of: file) where fields.count == 2 {
            for entry in fields[1].utf8.split(separator: UInt8(ascii: " ")) {
                let parts = entry.split(separator: UInt8(ascii: "/"))
                let amount = SIMD2(parts.dropFirst().map { Double(Substring($0)) ?? 0 }) / 204.8
                for left in fields[0].utf8 {
                    for right in parts[0] {
                        table[SIMD2(UInt32(left), UInt32(right == UInt8(ascii: "_") ? 32 : right))] = amount
                    }
                }
            }
        }
        return table
    }

    private static let lookalikes: [Unicode.Scalar: Unicode.Scalar] = [
        "\u{A0}": " ", "‘": "'", "’": "'", "“": "\"", "”": "\"", "‐": "-", "‑": "-", "−": "+", "×": "+", "÷": "+",
    ]

    /// After every glyph, in 1/2048 em, by size. Apple's Human Interface Guidelines give these, rounded, for each size.
    private static let trackings: [(CGFloat, CGFloat)] = [
        (6, 82), (8, 53), (9, 38), (10, 24), (12, 0), (13, -12), (16, -40), (17, -52), (20, -46), (22, -24), (24, 6),
        (28, 28), (32, 26), (36, 21), (50, 14), (80, 0),
    ]
    /// The same for the rounded design, in ems, as recalled. It has the display cut's widths at every size.
    private static let roundedTrackings: [(CGFloat, CGFloat)] = [
        (6, 0.087), (10, 0.058), (12, 0.046), (14, 0.035), (17, 0.022), (20, 0.018), (24, 0.015), (30, 0.012),
        (40, 0.01), (60, 0.004), (80, 0),
    ]
    /// The share of the display cut in the optical size. Those at 19 and 24 points are fitted to recorded widths.
    private static let displayShares: [(CGFloat, CGFloat)] = [
        (17, 0), (19, 0.09), (20, 0.236), (22, 0.527), (24, 0.745), (26, 0.909), (28, 1),
    ]

    /// The share of the bold cut, by weight. The three lightest are estimates.
    private static let boldShares: [(CGFloat, CGFloat)] = [
        (100, -0.6), (200, -0.45), (300, -0.22), (400, 0), (500, 0.367), (600, 0.633), (700, 1), (800, 1.533), (900, 2),
    ]

    let tracking: CGFloat
    let displayShare: CGFloat
    private let mix: SIMD4<Double>
    /// The black weight's share of the kerning.
    private let blackShare: Double

    init(size: CGFloat, weight: Int, isRounded: Bool = false) {
        tracking =
            isRounded
            ? size * Self.interpolate(Self.roundedTrackings, at: size)
            : size * Self.interpolate(Self.trackings, at: size) / 2048
        displayShare = isRounded ? 1 : Self.interpolate(Self.displayShares, at: size)
        let (display, bold) = (Double(displayShare), Double(Self.interpolate(Self.boldShares, at: CGFloat(weight))))
        blackShare = max(bold, 0) / 2
        mix = SIMD4(1 - bold, bold, 1 - bold, bold) * SIMD4(1 - display, 1 - display, display, display)
    }

    /// In ems, or nil where it is not known.
    func advance(of scalar: Unicode.Scalar) -> CGFloat? {
        Self.advances[Self.code(of: scalar)].map { CGFloat(($0 * mix).sum()) }
    }

    /// In ems, or nil where either character is not known.
    func kerning(between left: Unicode.Scalar, and right: Unicode.Scalar) -> CGFloat? {
        let pair = SIMD2(Self.code(of: left), Self.code(of: right))
        guard pair.max() < 128 else { return nil }
        var amount = Self.regularKernings[pair] ?? .zero
        if blackShare > 0, Self.kernedByWeight.contains(pair.x) {
            amount += ((Self.blackKernings[pair] ?? .zero) - amount) * blackShare
        }
        return CGFloat(amount.x) * (1 - displayShare) + CGFloat(amount.y) * displayShare
    }

    /// An accented letter is spaced as its base is.
    private static func code(of scalar: Unicode.Scalar) -> UInt32 {
        guard !scalar.isASCII else { return scalar.value }
        let base =
            scalar.value < 0x1F00 ? String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.first : nil
        return (lookalikes[scalar] ?? base ?? scalar).value
    }

    static func interpolate(_ points: [(CGFloat, CGFloat)], at x: CGFloat) -> CGFloat {
        guard let index = points.firstIndex(where: { $0.0 >= x }) else { return points[points.count - 1].1 }
        guard index > 0 else { return points[0].1 }
        let (start, end) = (points[index - 1], points[index])
        return start.1 + (end.1 - start.1) * (x - start.0) / (end.0 - start.0)
    }
}
