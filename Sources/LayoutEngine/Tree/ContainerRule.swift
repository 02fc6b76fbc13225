/// The rule of a stack. With one child that is always there it is transparent: size, priority and guides are the child's.
package protocol ContainerRule: LayoutRule {}

extension ContainerRule {
    package func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? {
        node.onlyChild.map { $0.explicitGuide(key, for: proposal) } ?? combinedGuide(key, of: node, for: proposal)
    }

    package func priority(of node: LayoutNode) -> Double { node.onlyChild?.priority ?? 0 }

    /// A guide with an explicit value can tie one axis to the other, so it ends the freedom of both.
    func sharedTraits(of node: LayoutNode, alignsOnEdges: Bool) -> LayoutTraits {
        if let child = node.onlyChild { return child.traits }
        var shared: LayoutTraits = alignsOnEdges ? .free : []
        for child in node.children {
            let traits = child.traits
            shared = traits.contains(.setsEdgeGuide) ? [] : shared.intersection(traits)
        }
        return shared
    }
}

extension LayoutNode {
    var onlyChild: LayoutNode? { children.count == 1 && !hasDynamicChildren ? children[0] : nil }
}

/// The extent of views that are lined up on a guide: the most before the line plus the most after it.
struct AlignedExtent {
    private(set) var before: CGFloat = -.infinity
    private var after: CGFloat = -.infinity

    mutating func include(length: CGFloat, guide: CGFloat) {
        before = max(before, guide)
        after = max(after, length.isInfinite ? length : length - guide)
    }

    var length: CGFloat { after == .infinity ? after : max(0, before + after) }
}
