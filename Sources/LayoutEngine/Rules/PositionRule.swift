/// Takes the whole offer, and puts its view's centre at a point.
package struct PositionRule: WrapperRule, Equatable {
    package let point: CGPoint

    package init(_ point: CGPoint) {
        self.point = point
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions(by: node.primary.size(for: proposal))
    }

    package func placement(of child: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> Placement {
        let answer = child.size(for: ProposedViewSize(size))
        return Placement(CGPoint(x: point.x - answer.width / 2, y: point.y - answer.height / 2), ProposedViewSize(size))
    }

    package func spacing(of node: LayoutNode) -> ViewSpacing { .plain }
}
