/// An overlay or a background. The second child is offered the first one's size, and has no say in the layout.
package struct LayerRule: TransparentRule, AlignedRule, Equatable {
    package var alignment: Alignment

    package init(alignment: Alignment) {
        self.alignment = alignment
    }

    package func placeChildren(of node: LayoutNode) {
        let (primary, layer, size) = (node.children[0], node.children[1], node.frame.size)
        let offer = ProposedViewSize(size)
        let target = primary.guides(alignment, for: node.proposal, size: size)
        let own = layer.guides(alignment, for: offer, size: layer.size(for: offer))
        node.place(primary, Placement(.zero, node.proposal))
        node.place(layer, Placement(CGPoint(x: target.x - own.x, y: target.y - own.y), offer))
    }
}
