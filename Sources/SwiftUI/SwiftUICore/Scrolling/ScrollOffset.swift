/// How far a scroll view is scrolled. It is measured from the leading edge, and is zero at rest.
package final class ScrollOffset: ScrollPositioning {
    /// Nil until the view is first placed.
    private let stored: StateCell<CGPoint?>
    package private(set) var content: CGSize = .zero
    private(set) var viewport: CGSize = .zero
    var anchors = ScrollAnchors()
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

    package func clamped(_ offset: CGPoint) -> CGPoint {
        CGPoint(x: min(max(0, offset.x), limit.width), y: min(max(0, offset.y), limit.height))
    }

    package func offset(content: CGSize, viewport: CGSize) -> CGPoint {
        // Content that rests at its default anchor stays there when it grows, as a chat does.
        let isNew = stored.value == nil
        let wasAnchored = self.content != .zero && value == anchors.share(of: limit, for: .sizeChanges)
        (self.content, self.viewport) = (content, viewport)
        if isNew || wasAnchored { value = anchors.share(of: limit, for: isNew ? .initialOffset : .sizeChanges) }
        // Content that is still being made may be too short for a restored offset, which must outlast it.
        let shown = isElastic ? value : clamped(value)
        let spare = CGSize(
            width: max(0, viewport.width - content.width), height: max(0, viewport.height - content.height))
        let lead = anchors.share(of: spare, for: .alignment)
        return CGPoint(x: shown.x - lead.x, y: shown.y - lead.y)
    }

    /// The offset as it is seen.
    package var current: CGPoint { isElastic ? value : clamped(value) }
}
