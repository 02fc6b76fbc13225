/// Follows the scroll views that run beneath a container's bars.
@MainActor
final class ScrollWatch {
    /// Further than this, no bar looks any different.
    private static let reach: CGFloat = 120

    /// Of the scroll view under the top bar: zero at rest, and negative while it is pulled down.
    let offset = StateCell<CGFloat>(0)
    let hasContentBelow = StateCell(false)
    /// The end that the user last scrolled towards, once the content has left its start.
    let heading = StateCell<VerticalEdge?>(nil)
    private var lastTurn: CGFloat = 0
    /// The scene has put a bar of its own between the top bar and that scroll view.
    private(set) var hasInsetAbove = false

    fileprivate func read(_ content: Element) {
        let scrollViews = content.verticalScrollViews
        let top = scrollViews.first { $0.visibleRect.minY <= content.frame.minY + 1 }
        hasInsetAbove = top?.element.frame.minY ?? 0 > content.frame.minY + 1
        offset.value = min(top?.position.current.y ?? 0, Self.reach)
        if let position = scrollViews.first?.position, case let y = position.clamped(position.current).y,
            abs(y - lastTurn) > 20 || y <= 0
        {
            heading.value = y <= 0 ? nil : y > lastTurn ? .bottom : .top
            lastTurn = y
        }
        hasContentBelow.value = scrollViews.contains { scroll in
            let end = scroll.element.frame.minY - scroll.position.current.y + scroll.position.content.height
            return scroll.visibleRect.maxY > content.frame.maxY && end > content.frame.maxY + 0.5
        }
    }
}

extension View {
    func watched(by watch: ScrollWatch) -> some View {
        onUpdate { node, _ in
            guard node.isNew else { return }
            node.host.observeLayout(for: node) { [unowned node] in
                if let content = node.elements.first, content.layout.isPlaced { watch.read(content) }
            }
        }
    }
}
