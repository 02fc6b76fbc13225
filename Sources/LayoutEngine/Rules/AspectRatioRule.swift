/// Offers a box of the ratio, and then answers whatever its view answers.
package struct AspectRatioRule: WrapperRule, Equatable {
    /// Nil takes the ratio of the view's ideal size.
    package let ratio: CGFloat?
    package let mode: ContentMode

    package init(ratio: CGFloat?, mode: ContentMode) {
        self.ratio = ratio
        self.mode = mode
    }

    private func offer(_ proposal: ProposedViewSize, to child: LayoutNode) -> ProposedViewSize {
        guard proposal != .unspecified else { return proposal }
        let box = ratio.map { CGSize(width: $0, height: 1) } ?? child.size(for: .unspecified)
        let ratio = box.width / box.height
        guard ratio.isFinite, ratio > 0 else { return proposal }
        let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
        let width = mode == .fit ? widths.min() : widths.max()
        return ProposedViewSize(width: width, height: width.map { $0 / ratio })
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        node.primary.size(for: offer(proposal, to: node.primary))
    }

    package func placement(of child: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> Placement {
        Placement(.zero, offer(proposal, to: child))
    }
}
