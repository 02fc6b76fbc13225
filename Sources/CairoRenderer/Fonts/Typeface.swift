import Drawing

/// A font file as it stands in for a font, or for the characters that the font lacks.
struct Typeface: Equatable {
    enum Spacing: Equatable {
        case natural
        /// San Francisco's advances, tracking and kerning.
        case system(SanFrancisco)
        /// The same advance, in points, for every glyph.
        case fixed(CGFloat)
    }

    let file: FontFile
    var face: GlyphRun.Face
    var spacing: Spacing = .natural
    /// How far the glyphs are lifted, in points.
    var rise: CGFloat = 0
    /// Those of the font that it stands in for, where they are known.
    var metrics: FontMetrics?
    /// Why this is not what iOS would draw.
    var notice: String?

    init(_ file: FontFile, size: CGFloat) {
        self.file = file
        face = GlyphRun.Face(path: file.path, index: file.index, size: size)
        face.hasColor = file.hasColor
    }
}
