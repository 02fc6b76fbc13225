/// Lines its children up on one point. Only those of the highest priority count towards its size.
package struct ZStackRule: ContainerRule, AlignedRule, Equatable {
    package var alignment: Alignment

    package init(alignment: Alignment) {
        self.alignment = alignment
    }

    package func sizingChildren(of node: LayoutNode) -> [LayoutNode] {
        let highest = node.children.reduce(-Double.infinity) { max($0, $1.priority) }
        return node.children.filter { $0.priority == highest }
    }

    private func extents(_ node: LayoutNode, _ offer: ProposedViewSize) -> (x: AlignedExtent, y: AlignedExtent) {
        var (x, y) = (AlignedExtent(), AlignedExtent())
        for child in sizingChildren(of: node) {
            let size = child.size(for: offer)
            let guides = child.guides(alignment, for: offer, size: size)
            x.include(length: size.width, guide: guides.x)
            y.include(length: size.height, guide: guides.y)
        }
        return (x, y)
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        if let child = node.onlyChild { return child.size(for: proposal) }
        let (x, y) = extents(node, proposal)
        return CGSize(width: x.length, height: y.length)
    }

    package func arrange(_ node: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> [Placement] {
        if node.onlyChild != nil { return [Placement(.zero, proposal)] }
        let offer = ProposedViewSize(size)
        let (x, y) = extents(node, offer)
        return node.children.map { child in
            let guides = child.guides(alignment, for: offer, size: child.size(for: offer))
            return Placement(CGPoint(x: x.before - guides.x, y: y.before - guides.y), offer)
        }
    }

    package func spacing(of node: LayoutNode) -> ViewSpacing {
        sizingChildren(of: node).reduce(node.children.isEmpty ? .zero : ViewSpacing()) { $0.union($1.spacing) }
    }

    package func traits(of node: LayoutNode) -> LayoutTraits {
        sharedTraits(of: node, alignsOnEdges: alignment.usesEdgesOnly)
    }
}
