/// A font with nothing left to the environment.
package struct FontSpec: Hashable, Sendable {
    package enum Family: Hashable, Sendable {
        case system, rounded, serif, monospaced
        /// Every character has the same width.
        case redacted
        /// A PostScript, full or family name.
        case named(String)
    }

    package var family: Family = .system
    package var size: CGFloat
    /// From 100 to 900. Nil is regular, or a named font's own weight.
    package var weight: Int?
    package var isItalic: Bool = false
    /// The glyphs' width as a share of the standard one.
    package var width: CGFloat = 1
    package var hasMonospacedDigits: Bool = false
    package var hasSmallLowercase: Bool = false
    package var hasSmallUppercase: Bool = false
    /// From baseline to baseline, as a text style sets it. Nil is the font's own line height.
    package var pitch: CGFloat?

    package init(family: Family = .system, size: CGFloat, weight: Int? = nil, pitch: CGFloat? = nil) {
        (self.family, self.weight, self.pitch) = (family, weight, pitch)
        self.size = size > 0 ? min(size, 4096) : 0
    }

    package func scaled(by factor: CGFloat) -> FontSpec {
        var font = self
        font.size *= factor
        font.pitch = pitch.map { $0 * factor }
        return font
    }
}

/// A font's vertical measures, in points. The descent is positive.
package struct FontMetrics: Equatable, Sendable {
    package var ascent: CGFloat
    package var descent: CGFloat
    /// The extra space between two lines.
    package var leading: CGFloat
    package var capHeight: CGFloat
    package var xHeight: CGFloat

    package init(ascent: CGFloat, descent: CGFloat, leading: CGFloat, capHeight: CGFloat, xHeight: CGFloat) {
        (self.ascent, self.descent, self.leading) = (ascent, descent, leading)
        (self.capHeight, self.xHeight) = (capHeight, xHeight)
    }

    /// San Francisco's measures.
    package init(system font: FontSpec) {
        let size = font.size
        self.init(
            ascent: size * 1950 / 2048, descent: size * 494 / 2048,
            leading: font.pitch.map { $0 - size * 2444 / 2048 } ?? 0, capHeight: size * 0.7046,
            xHeight: size * (0.526 - 0.018 * min(max((size - 17) / 11, 0), 1)))
    }

    package var lineHeight: CGFloat { ascent + descent }
}
