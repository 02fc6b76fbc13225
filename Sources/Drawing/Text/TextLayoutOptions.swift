/// The room that a text has, and what it may do when that is too little.
package struct TextLayoutOptions: Hashable, Sendable {
    package enum Truncation: Hashable, Sendable {
        case head, middle, tail
    }

    package private(set) var width: CGFloat = .infinity
    package private(set) var height: CGFloat = .infinity
    /// Pixels per point. Sizes are rounded up to whole pixels.
    package var scale: CGFloat
    package var lineLimit: Int?
    /// Room is kept for this many lines.
    package var reservedLines: Int = 0
    package var truncation: Truncation = .tail
    package var lineSpacing: CGFloat = 0
    /// From one baseline to the next, whatever the fonts ask for.
    package var lineHeight: CGFloat?
    /// For each paragraph in turn, where they have their own.
    package var paragraphs: [ParagraphSpacing] = []
    package var minimumScaleFactor: CGFloat = 1
    package var allowsTightening: Bool = false
    /// Whether a word moves down to join a lone one on a second line. Labels do that, editable text does not.
    package var avoidsOrphans: Bool = false

    package init(width: CGFloat? = nil, height: CGFloat? = nil, scale: CGFloat, lineLimit: Int? = nil) {
        (self.scale, self.lineLimit) = (scale, lineLimit)
        offer(width: width, height: height)
    }

    /// Nil sets no limit.
    package mutating func offer(width: CGFloat?, height: CGFloat?) {
        func length(_ value: CGFloat?) -> CGFloat { value.map { $0 > 0 ? $0 : 0 } ?? .infinity }
        (self.width, self.height) = (length(width), length(height))
    }

    func roundedUp(_ length: CGFloat) -> CGFloat {
        (length * scale - 1e-3).rounded(.up) / scale
    }

    func rounded(_ length: CGFloat) -> CGFloat {
        (length * scale).rounded() / scale
    }
}
