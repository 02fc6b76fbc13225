package struct FlexibleFrameRule: WrapperRule, AlignedRule, Equatable {
    /// The limits on one axis.
    package struct Limits: Equatable {
        package let least: CGFloat?
        package let ideal: CGFloat?
        package let greatest: CGFloat?

        /// Contradictory limits give way to the least one.
        package init(least: CGFloat?, ideal: CGFloat?, greatest: CGFloat?) {
            self.least = least
            self.ideal = ideal
            self.greatest = greatest.map { max($0, least ?? 0) }
        }

        package var isEmpty: Bool { least == nil && ideal == nil && greatest == nil }

        private func clamp(_ value: CGFloat) -> CGFloat {
            min(max(value, least ?? -.infinity), greatest ?? .infinity)
        }

        func offer(_ proposed: CGFloat?) -> CGFloat? {
            (proposed ?? ideal).map(clamp)
        }

        func answer(to proposed: CGFloat?, child: CGFloat) -> CGFloat {
            guard let proposed else { return clamp(ideal ?? child) }
            let offer = clamp(proposed)
            switch (least, greatest) {
            case (.some, .some): return offer
            case (nil, let greatest?): return min(greatest, max(offer, child))
            case (let least?, nil): return max(least, min(offer, child))
            case (nil, nil): return child
            }
        }

        /// The frame's own length, unless nothing was proposed and no limit had a say.
        func placingOffer(_ proposed: CGFloat?, length: CGFloat) -> CGFloat? {
            let isUnlimited = length > least ?? -.infinity && length < greatest ?? .infinity
            return proposed == nil && ideal == nil && isUnlimited ? nil : length
        }
    }

    package let width: Limits
    package let height: Limits
    package var alignment: Alignment

    package init(width: Limits, height: Limits, alignment: Alignment) {
        self.width = width
        self.height = height
        self.alignment = alignment
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        let offer = ProposedViewSize(width: width.offer(proposal.width), height: height.offer(proposal.height))
        let child = node.primary.size(for: offer)
        return CGSize(
            width: width.answer(to: proposal.width, child: child.width),
            height: height.answer(to: proposal.height, child: child.height))
    }

    package func placement(of child: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> Placement {
        let offer = ProposedViewSize(
            width: width.placingOffer(proposal.width, length: size.width),
            height: height.placingOffer(proposal.height, length: size.height))
        return Placement(aligning: child, offered: offer, in: size, by: alignment)
    }

    package func spacing(of node: LayoutNode) -> ViewSpacing {
        var spacing = node.primary.spacing
        if !height.isEmpty { spacing.eraseText(.vertical) }
        return spacing
    }

    package func traits(of node: LayoutNode) -> LayoutTraits { node.primary.traits }
}
