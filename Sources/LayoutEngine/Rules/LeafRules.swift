/// Sizes like a colour: it answers the offer, and 10 where there is none.
package struct FillRule: LayoutRule, Equatable {
    package var quickAnswer: QuickAnswer { .offer }

    package init() {}

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    package func traits(of node: LayoutNode) -> LayoutTraits { .free }
}

/// Has one size, whatever the offer.
package struct RigidRule: LayoutRule, Equatable {
    package let size: CGSize

    package init(_ size: CGSize) {
        self.size = size
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize { size }

    package func traits(of node: LayoutNode) -> LayoutTraits { .free }
}

package struct SpacerRule: LayoutRule, Equatable {
    package let minLength: CGFloat
    package var quickAnswer: QuickAnswer { .spacer(minLength) }

    package init(minLength: CGFloat?) {
        self.minLength = minLength ?? ViewSpacing.standardGap
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        let axis = node.stackAxis
        return CGSize(
            width: axis == .vertical ? 0 : max(proposal.width ?? 0, minLength),
            height: axis == .horizontal ? 0 : max(proposal.height ?? 0, minLength))
    }

    package func spacing(of node: LayoutNode) -> ViewSpacing {
        ViewSpacing(closing: node.stackAxis.map { $0 == .horizontal ? .horizontal : .vertical } ?? .all)
    }

    package func priority(of node: LayoutNode) -> Double { -.infinity }

    package func traits(of node: LayoutNode) -> LayoutTraits { .free }
}

/// A line that stands upright in an `HStack` and lies flat anywhere else.
package struct DividerRule: LayoutRule, Equatable {
    package let thickness: CGFloat

    package init(thickness: CGFloat) {
        self.thickness = thickness
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        var size = proposal.replacingUnspecifiedDimensions()
        size[node.stackAxis ?? .vertical] = thickness
        return size
    }

    package func traits(of node: LayoutNode) -> LayoutTraits { .free }
}
