/// How far a scroll view is scrolled. It is measured from the leading edge, and is zero at rest.
final class ScrollOffset: ScrollPositioning {
    /// Nil until the view is first placed.
    private let stored: StateCell<CGPoint?>
    private(set) var content: CGSize = .zero
    private(set) var viewport: CGSize = .zero
    var defaultAnchor: UnitPoint = .zero
    /// A finger or a bounce may hold the content beyond its ends.
    var isElastic = false

    init(stored: StateCell<CGPoint?>) {
        self.stored = stored
    }

    var value: CGPoint {
        get { stored.value ?? .zero }
        set { stored.value = newValue }
    }

    /// The greatest offset.
    var limit: CGSize {
        CGSize(width: max(0, content.width - viewport.width), height: max(0, content.height - viewport.height))
    }

    func clamped(_ offset: CGPoint) -> CGPoint {
        CGPoint(x: min(max(0, offset.x), limit.width), y: min(max(0, offset.y), limit.height))
    }

    func offset(content: CGSize, viewport: CGSize) -> CGPoint {
        func anchored() -> CGPoint { CGPoint(x: limit.width * defaultAnchor.x, y: limit.height * defaultAnchor.y) }
        // Content that rests at its default anchor stays there when it grows, as a chat does.
        let wasAnchored = stored.value == nil || (self.content != .zero && value == anchored())
        (self.content, self.viewport) = (content, viewport)
        if wasAnchored { value = anchored() }
        // Content that is still being made may be too short for a restored offset, which must outlast it.
        let shown = isElastic ? value : clamped(value)
        return CGPoint(
            x: shown.x - max(0, viewport.width - content.width) * defaultAnchor.x,
            y: shown.y - max(0, viewport.height - content.height) * defaultAnchor.y)
    }

    /// The offset as it is seen.
    var current: CGPoint { isElastic ? value : clamped(value) }
}
