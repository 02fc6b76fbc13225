/// Moves its view and nothing else: the node itself keeps its place, and so do its guides.
package struct OffsetRule: TransparentRule, Equatable {
    package let offset: CGSize

    package init(_ offset: CGSize) {
        self.offset = offset
    }

    package func placeChildren(of node: LayoutNode) {
        node.place(node.primary, Placement(CGPoint(x: offset.width, y: offset.height), node.proposal))
    }
}
