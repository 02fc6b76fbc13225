package struct PaddingRule: WrapperRule, Equatable {
    package let insets: EdgeInsets

    package init(_ insets: EdgeInsets) {
        self.insets = insets
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        let (total, answer) = (insets.total, node.primary.size(for: proposal.reduced(by: insets.total)))
        return CGSize(width: answer.width + total.width, height: answer.height + total.height)
    }

    package func placement(of child: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> Placement {
        Placement(CGPoint(x: insets.leading, y: insets.top), proposal.reduced(by: insets.total))
    }

    package func spacing(of node: LayoutNode) -> ViewSpacing {
        var spacing = node.primary.spacing
        for edge in Edge.allCases where insets[edge] != 0 { spacing.reset(Edge.Set(edge)) }
        return spacing
    }

    package func traits(of node: LayoutNode) -> LayoutTraits {
        // Negative padding turns an offer of zero into an ordinary number.
        insets.total.width < 0 || insets.total.height < 0 ? node.primary.traits.subtracting(.free) : node.primary.traits
    }
}
