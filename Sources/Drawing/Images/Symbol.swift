/// A system symbol at a font's size, measured from the top left of its frame.
package struct Symbol: Equatable, Sendable {
    package var size: CGSize
    /// From the top.
    package var baseline: CGFloat
    /// The symbol in one colour.
    package var stencil: Stencil
    /// The symbol in parts that take colours of their own, the primary and frontmost first.
    package var layers: [Stencil]
    /// Whether no icon stands in for it.
    package var isPlaceholder: Bool

    package init(size: CGSize, baseline: CGFloat, stencil: Stencil, layers: [Stencil], isPlaceholder: Bool) {
        (self.size, self.baseline, self.stencil) = (size, baseline, stencil)
        (self.layers, self.isPlaceholder) = (layers, isPlaceholder)
    }
}
