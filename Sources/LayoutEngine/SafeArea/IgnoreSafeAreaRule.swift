/// Keeps its own frame, and offers its view the bands that this frame touches as well.
package struct IgnoreSafeAreaRule: WrapperRule, Equatable {
    package let regions: SafeAreaRegions
    package let edges: Edge.Set

    package init(regions: SafeAreaRegions, edges: Edge.Set) {
        self.regions = regions
        self.edges = edges
    }

    /// How far the view is let out where the node was placed.
    package func growth(of node: LayoutNode) -> EdgeInsets {
        node.safeAreaInsets(regions).keeping(edges)
    }

    package func placeChildren(of node: LayoutNode) {
        let growth = growth(of: node)
        let proposal = node.proposal.reduced(by: CGSize(width: -growth.total.width, height: -growth.total.height))
        node.place(node.primary, Placement(CGPoint(x: -growth.leading, y: -growth.top), proposal))
    }

    package func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? {
        nil
    }

    package func traits(of node: LayoutNode) -> LayoutTraits { node.primary.traits.intersection(.free) }
}
