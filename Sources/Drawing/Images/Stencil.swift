/// One outline built up from parts, as a symbol is, and painted as a whole so that overlaps do not show.
package struct Stencil: Equatable, Sendable {
    package struct Part: Equatable, Sendable {
        package var path: Path
        package var isEvenOdd: Bool
        /// Whether the path is only drawn along, and not filled.
        package var isLine: Bool
        /// How far the part reaches beyond its path on every side.
        package var spread: CGFloat
        /// Whether the part cuts a hole in those before it.
        package var erases: Bool

        package init(
            path: Path, isEvenOdd: Bool = false, isLine: Bool = false, spread: CGFloat = 0, erases: Bool = false
        ) {
            (self.path, self.isEvenOdd, self.isLine) = (path, isEvenOdd, isLine)
            (self.spread, self.erases) = (spread, erases)
        }
    }

    package var parts: [Part]
    /// The box around the ink.
    package var bounds: CGRect

    package init(parts: [Part], bounds: CGRect) {
        self.parts = parts
        self.bounds = bounds
    }
}
