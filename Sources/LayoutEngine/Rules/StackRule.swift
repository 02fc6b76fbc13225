/// `HStack` and `VStack`: the least flexible child chooses first, from an equal share of what is left.
package struct StackRule: ContainerRule, AlignedRule, Equatable {
    /// What one child was offered and what it took.
    package struct Share {
        package var index: Int
        /// Unmanaged, because counting references was a quarter of the time of a layout. The stack keeps it alive.
        let child: Unmanaged<LayoutNode>
        package var priority: Double = 0
        package var least: CGFloat = 0
        package var flexibility: CGFloat = 0
        /// What was left for this child and the others of its priority that had yet to choose, and their number.
        package var remaining: CGFloat = 0
        package var takers: Int = 1
        package var offer: CGFloat?
        package var size: CGSize = .zero

        @inline(__always)
        func withChild<Result>(_ body: (LayoutNode) -> Result) -> Result {
            child._withUnsafeGuaranteedRef(body)
        }

        func choosesBefore(_ other: Share) -> Bool {
            if priority != other.priority { return priority > other.priority }
            if flexibility != other.flexibility { return flexibility < other.flexibility }
            if flexibility == .infinity, least != other.least { return least > other.least }
            return index < other.index
        }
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
        if let child = node.onlyChild { return child.size(for: proposal) }
        let gaps = totalGap(in: node)
        return withShares(of: node, proposal, gaps: gaps) { shares in
            var length = gaps
            for share in shares { length += share.size[axis] }
            return CGSize(axis, along: length, across: extent(shares, across: proposal[axis.cross]).length)
        }
    }

    package func arrange(_ node: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> [Placement] {
        if node.onlyChild != nil { return [Placement(.zero, proposal)] }
        let offer = placingOffer(proposal, size: size)
        let children = node.children
        return withShares(of: node, offer, gaps: totalGap(in: node)) { shares in
            let line = extent(shares, across: offer[axis.cross]).before
            var placements = [Placement](repeating: Placement(.zero, offer), count: shares.count)
            for share in shares {
                placements[share.index].proposal[axis] = share.offer
                let proposal = placements[share.index].proposal
                let value = share.withChild { $0.guide(guide, for: proposal, size: share.size) }
                // The length waits in the origin until the running sum below replaces it.
                placements[share.index].origin = CGPoint(axis, along: share.size[axis], across: line - value)
            }
            var position: CGFloat = 0
            for index in placements.indices {
                if index > 0 { position += gap(before: index, in: children) }
                let length = placements[index].origin[axis]
                placements[index].origin[axis] = position
                position += length
            }
            return placements
        }
    }

    /// The shares that a placed stack handed out, in the order in which its children chose.
    package func shares(of node: LayoutNode) -> [Share] {
        withShares(of: node, placingOffer(node.proposal, size: node.frame.size), gaps: totalGap(in: node)) { Array($0) }
    }

    package func totalGap(in node: LayoutNode) -> CGFloat {
        let children = node.children
        guard children.count > 1 else { return 0 }
        if let spacing { return spacing * CGFloat(children.count - 1) }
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

    /// With nothing proposed across, children are placed at the stack's own breadth, which evens them out.
    private func placingOffer(_ proposal: ProposedViewSize, size: CGSize) -> ProposedViewSize {
        ProposedViewSize(axis, along: proposal[axis], across: proposal[axis.cross] ?? size[axis.cross])
    }

    private func gap(before index: Int, in children: [LayoutNode]) -> CGFloat {
        spacing ?? children[index - 1].spacing.distance(to: children[index].spacing, along: axis)
    }

    private func extent(_ shares: UnsafeMutableBufferPointer<Share>, across: CGFloat?)
        -> AlignedExtent
    {
        var extent = AlignedExtent()
        for share in shares {
            let offer = ProposedViewSize(axis, along: share.offer, across: across)
            let value = share.withChild { $0.guide(guide, for: offer, size: share.size) }
            extent.include(length: share.size[axis.cross], guide: value)
        }
        return extent
    }

    private func withShares<Result>(
        of node: LayoutNode, _ proposal: ProposedViewSize, gaps: CGFloat,
        _ body: (UnsafeMutableBufferPointer<Share>) -> Result
    ) -> Result {
        let children = node.children
        return withUnsafeTemporaryAllocation(of: Share.self, capacity: max(1, children.count)) { memory in
            let shares = UnsafeMutableBufferPointer(rebasing: memory[..<children.count])
            for index in children.indices {
                shares.initializeElement(at: index, to: Share(index: index, child: .passUnretained(children[index])))
            }
            let (length, across) = (proposal[axis].map { max(0, $0 - gaps) }, proposal[axis.cross])
            if let length, length > 0, length.isFinite, children.count > 1 {
                rank(shares, across: across)
                divide(length, among: shares, across: across)
            } else {
                // Nothing, no limit or all of it: each child is offered the same, so their order does not matter.
                let offer = ProposedViewSize(axis, along: length, across: across)
                for index in children.indices {
                    shares[index].offer = length
                    shares[index].size = shares[index].withChild { $0.size(for: offer) }
                }
            }
            return body(shares)
        }
    }

    private func rank(_ shares: UnsafeMutableBufferPointer<Share>, across: CGFloat?) {
        var isSorted = true
        for index in shares.indices {
            let (priority, least, greatest) = shares[index].withChild { child in
                (
                    child.priority, child.bound(0, along: axis, across: across),
                    child.bound(.infinity, along: axis, across: across)
                )
            }
            shares[index].priority = priority
            shares[index].least = least
            shares[index].flexibility = greatest == .infinity ? greatest : greatest - least
            if index > 0, shares[index].choosesBefore(shares[index - 1]) { isSorted = false }
        }
        var sortable = shares
        if !isSorted { sortable.sort { $0.choosesBefore($1) } }
    }

    private func divide(
        _ length: CGFloat, among shares: UnsafeMutableBufferPointer<Share>, across: CGFloat?
    ) {
        var heldBack: CGFloat = 0
        for share in shares { heldBack += share.least }
        var (left, start) = (length, 0)
        while start < shares.count {
            var end = start
            while end < shares.count, shares[end].priority == shares[start].priority {
                heldBack -= shares[end].least
                end += 1
            }
            if end == shares.count { heldBack = 0 }
            for position in start..<end {
                let offer = max(0, (left - heldBack) / CGFloat(end - position))
                let size = shares[position].withChild {
                    $0.size(for: ProposedViewSize(axis, along: offer, across: across))
                }
                shares[position].remaining = left - heldBack
                shares[position].takers = end - position
                shares[position].offer = offer
                shares[position].size = size
                left -= size[axis]
            }
            start = end
        }
    }
}
