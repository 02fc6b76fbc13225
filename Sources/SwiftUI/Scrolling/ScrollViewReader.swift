/// Scrolls the scroll views inside a `ScrollViewReader`.
public struct ScrollViewProxy {
    fileprivate weak var node: ViewNode?

    @MainActor @preconcurrency
    public func scrollTo<ID: Hashable>(_ id: ID, anchor: UnitPoint? = nil) {
        node?.scroll(to: id, anchor: anchor)
    }
}

public struct ScrollViewReader<Content: View>: View {
    public var content: (ScrollViewProxy) -> Content
    @CurrentNode private var node: ViewNode?

    public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) {
        self.content = content
    }

    public var body: some View {
        content(ScrollViewProxy(node: node))
    }
}

extension ViewNode {
    /// Runs `action` after layout, with the animation of the change that is updating this node, if one is.
    func afterLayoutAnimated(_ action: @escaping () -> Void) {
        guard let animation else { return host.afterLayout(action) }
        host.afterLayout { withAnimation(animation, action) }
    }

    /// Waits for layout, since the target may come with the same change of state.
    func scroll(to id: AnyHashable, anchor: UnitPoint?, attempts: Int = 4) {
        host.setNeedsDisplay()
        afterLayoutAnimated { [weak self] in
            guard let self, isMounted else { return }
            var (target, isComing): (Element?, Bool) = (nil, false)
            forEachNode { node in
                guard target == nil, node.hasExplicitKey, node.key == id else { return }
                target = node.elements.first { $0.layout.isPlaced && $0.scrollController != nil }
            }
            if let target {
                target.parent?.scrollController?.show(target.frame, anchor: anchor)
            } else {
                forEachNode { isComing = isComing || ($0 as? ForEachNode)?.window?.bring(id) == true }
            }
            // Lazy rows around the target may turn out to have other lengths than were guessed.
            if attempts > 1, isComing || target != nil { scroll(to: id, anchor: anchor, attempts: attempts - 1) }
        }
    }
}
