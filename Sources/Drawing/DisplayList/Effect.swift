/// Something done to a group of display items as a whole.
package enum Effect: Equatable, Sendable {
    case transform(CGAffineTransform)
    /// A perspective transform: nine numbers, row by row, applied to the row vector (x, y, 1).
    case projection([CGFloat])
    case clip(Path, FillStyle)
    /// Keeps the group where the mask's items are opaque.
    case mask(DisplayList)
    case opacity(Double)
    case blur(radius: CGFloat, isOpaque: Bool)
    case shadow(RGBA, radius: CGFloat, offset: CGSize)
    case blend(BlendMode)
    /// Twenty numbers: a row of red, green, blue, alpha and a constant for each of the four channels.
    case colorMatrix([Double])
    /// Flattens the group first, so that blend modes inside it stop at its edge.
    case isolate
    /// As `isolate`, for a group that is dear to draw and seldom changes.
    case cached
}
