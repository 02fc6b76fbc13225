/// The rows of one list or container, of which one at most has its swipe actions open.
@MainActor
final class SwipeGroup: ScreenBound {
    weak var open: RowTouch? {
        didSet { openedAt = open?.row?.frame.origin }
    }
    private var openedAt: CGPoint?

    /// Scrolling closes the open row.
    func closeIfMoved() {
        if let open, open.row?.frame.origin != openedAt { open.close() }
    }
}

/// A touch beside the open row closes it.
extension SwipeGroup: PointerResponder {
    var precedence: TouchPrecedence { .simultaneous }

    func handle(_ touch: Touch, in element: Element) -> TouchVerdict {
        if let row = open?.row, !row.frame.applying(row.screenTransform).contains(touch.start) { open?.close() }
        return .decline
    }
}
