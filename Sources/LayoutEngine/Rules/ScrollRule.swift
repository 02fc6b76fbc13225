/// Decides how far a scroll view is scrolled, at the moment when the sizes are known.
package protocol ScrollPositioning: AnyObject {
    func offset(content: CGSize, viewport: CGSize) -> CGPoint
}

/// Offers its child no limit along the scrolling axes. It takes the offer there, and the child's size across.
package struct ScrollRule: LayoutRule {
    package let axes: Axis.Set
    private let position: any ScrollPositioning

    package init(axes: Axis.Set, position: any ScrollPositioning) {
        self.axes = axes
        self.position = position
    }

    private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: axes.contains(.horizontal) ? nil : proposal.width,
            height: axes.contains(.vertical) ? nil : proposal.height)
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        var size = node.children.first?.size(for: offer(proposal)) ?? .zero
        for axis in Axis.allCases where axes.contains(axis: axis) { size[axis] = proposal[axis] ?? size[axis] }
        return size
    }

    package func placeChildren(of node: LayoutNode) {
        guard let content = node.children.first else { return }
        let (offer, viewport) = (offer(node.proposal), node.frame.size)
        let size = content.size(for: offer)
        let offset = position.offset(content: size, viewport: viewport)
        var origin = CGPoint(x: -offset.x, y: -offset.y)
        if axes == [.horizontal, .vertical] {
            for axis in Axis.allCases { origin[axis] += max(0, viewport[axis] - size[axis]) / 2 }
        }
        // The content passes under the bands as it moves, and must not react to them.
        node.place(content, Placement(origin, offer), safeArea: nil)
    }

    package func isSame(as other: any LayoutRule) -> Bool {
        (other as? ScrollRule).map { $0.axes == axes && $0.position === position } ?? false
    }
}
