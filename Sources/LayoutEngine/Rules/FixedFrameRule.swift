/// A given length is both the offer and the answer. An omitted one is the view's business.
package struct FixedFrameRule: WrapperRule, AlignedRule, Equatable {
    package let width: CGFloat?
    package let height: CGFloat?
    package var alignment: Alignment

    package init(width: CGFloat?, height: CGFloat?, alignment: Alignment) {
        self.width = width
        self.height = height
        self.alignment = alignment
    }

    private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(width: width ?? proposal.width, height: height ?? proposal.height)
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        if let width, let height, node.context.takesShortcuts { return CGSize(width: width, height: height) }
        let answer = node.primary.size(for: offer(proposal))
        return CGSize(width: width ?? answer.width, height: height ?? answer.height)
    }

    package func placement(of child: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> Placement {
        Placement(aligning: child, offered: offer(proposal), in: size, by: alignment)
    }

    package func spacing(of node: LayoutNode) -> ViewSpacing {
        var spacing = node.primary.spacing
        if height != nil { spacing.eraseText(.vertical) }
        return spacing
    }

    package func traits(of node: LayoutNode) -> LayoutTraits {
        node.primary.traits.union(width == nil && height == nil ? [] : .free)
    }
}

extension Placement {
    /// Brings the child's guides to the default guides of a box.
    package init(aligning child: LayoutNode, offered: ProposedViewSize, in box: CGSize, by alignment: Alignment) {
        let guides = child.guides(alignment, for: offered, size: child.size(for: offered))
        let origin = CGPoint(
            x: alignment.horizontal.key.defaultValue(in: box) - guides.x,
            y: alignment.vertical.key.defaultValue(in: box) - guides.y)
        self.init(origin, offered)
    }
}
