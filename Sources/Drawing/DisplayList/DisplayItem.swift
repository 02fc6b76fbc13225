/// Everything to draw, back to front, in points from the top left.
package typealias DisplayList = [DisplayItem]

/// One drawing command. Items are values, so two frames can be compared to find what changed.
package enum DisplayItem: Equatable, Sendable {
    case fill(Path, Paint, FillStyle)
    case stroke(Path, Paint, StrokeStyle)
    case glyphs(GlyphRun, at: CGPoint, Paint)
    /// A symbol. The transform places the stencil and leaves the paint alone.
    indirect case stencil(Stencil, CGAffineTransform, Paint)
    indirect case bitmap(Bitmap, in: CGRect)
    indirect case group(Effect, DisplayList)
}
