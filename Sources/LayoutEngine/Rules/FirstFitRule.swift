/// Shows the first child whose ideal size fits on the tested axes, or else the last.
package struct FirstFitRule: LayoutRule, Equatable {
    package let axes: Axis.Set

    package init(axes: Axis.Set) {
        self.axes = axes
    }

    package func choice(of node: LayoutNode, for proposal: ProposedViewSize) -> LayoutNode? {
        let tested = Axis.allCases.filter(axes.contains(axis:))
        var question = proposal
        for axis in tested { question[axis] = nil }
        let fitting = node.children.first { child in
            // A frame offers the chosen size again, and that may have lost a hair to arithmetic on the way.
            tested.allSatisfy { child.size(for: question)[$0] - 1e-6 <= proposal[$0] ?? .infinity }
        }
        return fitting ?? node.children.last
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        choice(of: node, for: proposal)?.size(for: proposal) ?? .zero
    }

    package func placeChildren(of node: LayoutNode) {
        if let child = choice(of: node, for: node.proposal) { node.place(child, Placement(.zero, node.proposal)) }
    }

    package func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? {
        key.isEdge ? nil : choice(of: node, for: proposal)?.explicitGuide(key, for: proposal)
    }

    package func spacing(of node: LayoutNode) -> ViewSpacing {
        node.children.reduce(ViewSpacing()) { $0.union($1.spacing) }
    }
}
