/// The room that a text has, and what it may do when that is too little.
package struct TextLayoutOptions: Hashable, Sendable {
    package enum Truncation: Hashable, Sendable {
        case head, middle, tail
    }

    package var width: CGFloat
    package var height: CGFloat
    /// Pixels per point. Sizes are rounded up to whole pixels.
    package var scale: CGFloat
    package var lineLimit: Int?
    /// Room is kept for this many lines.
    package var reservedLines: Int = 0
    package var truncation: Truncation = .tail
    package var lineSpacing: CGFloat = 0
    package var minimumScaleFactor: CGFloat = 1
    package var allowsTightening: Bool = false
    /// Whether a word moves down to join a lone one on a second line. Labels do that, editable text does not.
    package var avoidsOrphans: Bool = false

    package init(width: CGFloat? = nil, height: CGFloat? = nil, scale: CGFloat, lineLimit: Int? = nil) {
        func length(_ value: CGFloat?) -> CGFloat { value.map { $0 > 0 ? $0 : 0 } ?? .infinity }
        (self.width, self.height, self.scale, self.lineLimit) = (length(width), length(height), scale, lineLimit)
    }

    func roundedUp(_ length: CGFloat) -> CGFloat {
        (length * scale - 1e-3).rounded(.up) / scale
    }

    func rounded(_ length: CGFloat) -> CGFloat {
        (length * scale).rounded() / scale
    }
}
