/// What a shape, a text or a symbol is filled with. Its geometry is in the coordinates of the item that uses it.
package enum Paint: Equatable, Sendable {
    case color(RGBA)
    /// The renderer mixes neighbouring stops in sRGB, so a perceptual gradient arrives already subdivided.
    case gradient([Stop], Ramp)
    /// Blurs and saturates what is already drawn behind the item, then lays `tint` over it.
    case material(blurRadius: CGFloat, saturation: Double, tint: RGBA)
    indirect case glass(Lens)

    package struct Stop: Equatable, Sendable {
        package var color: RGBA
        package var location: Double

        package init(color: RGBA, location: Double) {
            self.color = color
            self.location = location
        }
    }

    /// The way a gradient runs across the plane.
    package enum Ramp: Equatable, Sendable {
        case linear(start: CGPoint, end: CGPoint)
        /// `aspect` stretches the circles vertically into ellipses.
        case radial(center: CGPoint, startRadius: CGFloat, endRadius: CGFloat, aspect: CGFloat)
        /// Angles are radians, clockwise from three o'clock.
        case angular(center: CGPoint, startAngle: Double, endAngle: Double)
    }
}
