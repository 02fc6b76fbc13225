/// The view that a representable made, as large as SwiftUI and the view agree on.
struct HostedRoot: PrimitiveView {
    let view: UIView
    let changes: Dependency
    /// Where the representable stands, which the inspector gives for each of its views.
    let source: SourceLocation?
    /// A controller's view takes all that it is offered.
    let isOfController: Bool
    let measure: @MainActor (ProposedViewSize) -> CGSize?

    func _update(_ node: _ViewNode) {
        node.tracking(changes.noteRead)
        let shown = HostedView(view: view, revision: node.revision, source: source)
        node.setContent(
            Arranged(RootRule(view: view, host: node.host, isOfController: isOfController, measure: measure), shown))
    }
}

@MainActor
private struct RootRule: @preconcurrency LayoutRule {
    let view: UIView
    unowned let host: ViewHost
    let isOfController: Bool
    let measure: @MainActor (ProposedViewSize) -> CGSize?

    /// A view keeps its intrinsic length only where its priority for that is high.
    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        if let own = measure(proposal) { return own }
        var size = view.intrinsicContentSize
        for (axis, own) in zip([Axis.horizontal, .vertical], [NSLayoutConstraint.Axis.horizontal, .vertical]) {
            let ideal = size[axis]
            guard let offer = proposal[axis] else {
                size[axis] = ideal >= 0 ? ideal : view.hasConstraints ? view.systemLayoutSizeFitting(.zero)[axis] : 0
                continue
            }
            let priority =
                offer > ideal
                ? view.contentHuggingPriority(for: own) : view.contentCompressionResistancePriority(for: own)
            size[axis] = !isOfController && ideal >= 0 && priority >= .defaultHigh ? ideal : offer
        }
        return size
    }

    func placeChildren(of node: LayoutNode) {
        var hasMoved = false
        if let link = view.host {
            let (frame, screen) = (node.frame, host.viewport)
            let whole = SafeArea(
                screen: CGRect(origin: .zero, size: screen.size), container: screen.insets, keyboard: 0)
            // Bars count even where SwiftUI has been told to ignore them.
            let areas = [whole] + sequence(first: node, next: \.parent).compactMap(\.safeArea)
            func inset(_ edge: Edge) -> CGFloat {
                let shown = frame.intersection(whole.box)
                return areas.map { area in
                    let (own, beyond) = (
                        area.overlap(of: frame, on: edge),
                        edge == .top ? area.box.minY - shown.minY : shown.maxY - area.box.maxY
                    )
                    return own > 0 ? own + max(0, beyond) : 0
                }.max() ?? 0
            }
            let insets = UIEdgeInsets(
                top: inset(.top), left: whole.overlap(of: frame, on: .leading), bottom: inset(.bottom),
                right: whole.overlap(of: frame, on: .trailing))
            hasMoved = exchange(&link.safeAreaInsets, with: insets) != insets
            if hasMoved {
                view.safeAreaInsetsDidChange()
                view.controller?.viewSafeAreaInsetsDidChange()
            }

            (link.originInWindow, link.keyboardTop) = (
                frame.origin, screen.keyboardHeight > 0 ? screen.size.height - screen.keyboardHeight - frame.minY : nil
            )
        }
        let before = view.subtree.map { (view: $0, frame: $0.frame) }
        view.layOutTree(in: node.frame.size)
        // What scrolls, and along which axes, depends on their sizes and insets.
        if before.contains(where: { $0.view is UIScrollView && (hasMoved || $0.view.frame.size != $0.frame.size) }) {
            view.didChange(nil)
        }
        hasMoved = hasMoved || before.dropFirst().contains { $0.view.frame != $0.frame }
        for child in node.children {
            // Constraints may have moved what is inside a view whose own frame stays.
            if hasMoved { child.element?.forEachElement { $0.layout.invalidatePlacement() } }
            node.place(child, Placement(.zero, ProposedViewSize(node.frame.size)), safeArea: nil)
        }
    }

    func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? { nil }
}
