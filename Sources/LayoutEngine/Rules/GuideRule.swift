/// Sets one alignment guide. Its closure sees the values set earlier in the chain.
package struct GuideRule: TransparentRule {
    package let key: AlignmentKey
    private let compute: (ViewDimensions) -> CGFloat

    package init(key: AlignmentKey, compute: @escaping (ViewDimensions) -> CGFloat) {
        self.key = key
        self.compute = compute
    }

    package func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? {
        key == self.key
            ? compute(ViewDimensions(of: node.primary, proposal: proposal))
            : node.primary.explicitGuide(key, for: proposal)
    }

    package func traits(of node: LayoutNode) -> LayoutTraits {
        node.primary.traits.union(key.isEdge ? .setsEdgeGuide : [])
    }
}
