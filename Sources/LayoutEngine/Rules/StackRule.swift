/// `HStack` and `VStack`: the least flexible child chooses first, from an equal share of what is left.
package struct StackRule: ContainerRule, AlignedRule, Equatable {
    /// What one child was offered and what it took.
    package struct Share {
        package var index: Int
        package var priority: Double = 0
        package var least: CGFloat = 0
        package var flexibility: CGFloat = 0
        /// What was left for this child and the others of its priority that had yet to choose, and their number.
        package var remaining: CGFloat = 0
        package var takers: Int = 1
        package var offer: CGFloat?
        package var size: CGSize = .zero
    }

    package let axis: Axis
    package private(set) var guide: AlignmentKey
    package let spacing: CGFloat?

    package init(axis: Axis, guide: AlignmentKey, spacing: CGFloat?) {
        self.axis = axis
        self.guide = guide
        self.spacing = spacing
    }

    package var alignment: Alignment {
        get {
            axis == .vertical
                ? Alignment(horizontal: HorizontalAlignment(key: guide), vertical: .center)
                : Alignment(horizontal: .center, vertical: VerticalAlignment(key: guide))
        }
        set { guide = newValue[axis.cross] }
    }

    package var orientation: StackOrientation { .along(axis) }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        table(of: node).size(of: node, for: proposal)
    }

    package func arrange(_ node: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> [Placement] {
        var placements: [Placement] = []
        placements.reserveCapacity(node.children.count)
        table(of: node).forEachPlacement(in: node, proposal: proposal, size: size) { _, placement, _ in
            placements.append(placement)
        }
        return placements
    }

    package func placeChildren(of node: LayoutNode) { table(of: node).placeChildren(of: node) }

    /// The shares that a placed stack handed out, in the order in which its children chose.
    package func shares(of node: LayoutNode) -> [Share] { StackTable(self).shares(of: node) }

    package func totalGap(in node: LayoutNode) -> CGFloat {
        guard node.children.count > 1 else { return 0 }
        if let spacing { return spacing * CGFloat(node.children.count - 1) }
        let children = node.children
        return (1..<children.count).reduce(0) { $0 + gap(before: $1, in: children) }
    }

    package func spacing(of node: LayoutNode) -> ViewSpacing {
        guard let first = node.children.first, let last = node.children.last else { return .zero }
        var result = ViewSpacing()
        result.formUnion(first.spacing, edges: Edge.Set(.start(of: axis)))
        result.formUnion(last.spacing, edges: Edge.Set(.end(of: axis)))
        for child in node.children {
            result.formUnion(child.spacing, edges: axis == .vertical ? .horizontal : .vertical)
        }
        return result
    }

    package func traits(of node: LayoutNode) -> LayoutTraits {
        // Negative gaps turn an offer of zero into an ordinary number.
        sharedTraits(of: node, alignsOnEdges: guide.isEdge && spacing ?? 0 >= 0)
    }

    func gap(before index: Int, in children: [LayoutNode]) -> CGFloat {
        spacing ?? children[index - 1].spacing.distance(to: children[index].spacing, along: axis)
    }

    /// Another rule may lay its node out by this one, and the node then keeps no table for it.
    private func table(of node: LayoutNode) -> StackTable {
        node.stack.flatMap { $0.rule == self ? $0 : nil } ?? StackTable(self)
    }
}
