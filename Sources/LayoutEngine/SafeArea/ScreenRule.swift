/// Takes the whole offer and centres each child in it, as the screen does with the root view.
/// A child that is too large overflows at both ends.
package struct ScreenRule: LayoutRule, Equatable {
    package init() {}

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    package func arrange(_ node: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> [Placement] {
        node.children.map { child in
            let answer = child.size(for: ProposedViewSize(size))
            let origin = CGPoint(x: (size.width - answer.width) / 2, y: (size.height - answer.height) / 2)
            return Placement(origin, ProposedViewSize(size))
        }
    }

    package func traits(of node: LayoutNode) -> LayoutTraits { .free }
}
