/// Asks its view for its ideal size on some axes.
package struct FixedSizeRule: WrapperRule, Equatable {
    package let axes: Axis.Set

    package init(_ axes: Axis.Set) {
        self.axes = axes
    }

    private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: axes.contains(.horizontal) ? nil : proposal.width,
            height: axes.contains(.vertical) ? nil : proposal.height)
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        node.primary.size(for: offer(proposal))
    }

    package func placement(of child: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> Placement {
        Placement(.zero, offer(proposal))
    }
}
