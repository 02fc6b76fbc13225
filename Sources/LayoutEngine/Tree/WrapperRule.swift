/// The rule of a modifier. Its first child is the modified view, whose guides and spacing it passes on.
package protocol WrapperRule: LayoutRule {
    func placement(of child: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> Placement
}

extension WrapperRule {
    package func placement(of child: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> Placement {
        Placement(.zero, proposal)
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        node.primary.size(for: proposal)
    }

    package func placeChildren(of node: LayoutNode) {
        node.place(node.primary, placement(of: node.primary, proposal: node.proposal, size: node.frame.size))
    }

    package func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? {
        let placement = placement(of: node.primary, proposal: proposal, size: node.size(for: proposal))
        return node.primary.explicitGuide(key, for: placement.proposal).map { $0 + placement.origin[key.axis] }
    }

    package func spacing(of node: LayoutNode) -> ViewSpacing { node.primary.spacing }

    package func traits(of node: LayoutNode) -> LayoutTraits { node.primary.traits.intersection(.setsEdgeGuide) }

    package var orientation: StackOrientation { .inherited }
}

/// A modifier whose size and priority are its view's.
package protocol TransparentRule: WrapperRule {}

extension TransparentRule {
    package func priority(of node: LayoutNode) -> Double { node.primary.priority }

    package func traits(of node: LayoutNode) -> LayoutTraits { node.primary.traits }
}
