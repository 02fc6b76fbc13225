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

    private static var shortCount: Int { 16 }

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
        return withBlankShares(of: node) { shares in
            fill(shares, proposal, gaps: gaps)
            let extent = extent(shares, across: proposal[axis.cross])
            var length = gaps
            for share in shares { length += share.size[axis] }
            if !node.borrowsChildren {
                for share in shares { share.withChild { $0.share = (share.size, share.offer) } }
                node.division = (SizeCache.Key(proposal), extent.before)
            }
            return CGSize(axis, along: length, across: extent.length)
        }
    }

    package func arrange(_ node: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> [Placement] {
        if node.onlyChild != nil { return [Placement(.zero, proposal)] }
        var placements: [Placement] = []
        placements.reserveCapacity(node.children.count)
        forEachPlacement(in: node, proposal: proposal, size: size) { _, placement in placements.append(placement) }
        return placements
    }

    package func placeChildren(of node: LayoutNode) {
        if let child = node.onlyChild { return node.place(child, Placement(.zero, node.proposal)) }
        forEachPlacement(in: node, proposal: node.proposal, size: node.frame.size) { share, placement in
            share.withChild { node.place($0, placement, answer: share.size) }
        }
    }

    /// In the children's own order.
    @inline(__always)
    private func forEachPlacement(
        in node: LayoutNode, proposal: ProposedViewSize, size: CGSize, _ body: (Share, Placement) -> Void
    ) {
        let offer = placingOffer(proposal, size: size)
        // Most stacks are placed with the offer that they were measured with last.
        let known = node.context.takesShortcuts && node.division?.offer == SizeCache.Key(offer) ? node.division : nil
        withBlankShares(of: node) { shares in
            if known == nil { fill(shares, offer, gaps: totalGap(in: node)) }
            for index in shares.indices where known != nil {
                (shares[index].size, shares[index].offer) = shares[index].withChild { $0.share }
            }
            let line = known?.line ?? extent(shares, across: offer[axis.cross]).before
            var position: CGFloat = 0
            for index in shares.indices {
                while shares[index].index != index { shares.swapAt(index, shares[index].index) }
                let share = shares[index]
                if index > 0 { position += spacing ?? gap(before: index, in: node.children) }
                let proposal = ProposedViewSize(axis, along: share.offer, across: offer[axis.cross])
                let value = share.withChild { $0.guide(guide, for: proposal, size: share.size) }
                body(share, Placement(CGPoint(axis, along: position, across: line - value), proposal))
                position += share.size[axis]
            }
        }
    }

    /// The shares that a placed stack handed out, in the order in which its children chose.
    package func shares(of node: LayoutNode) -> [Share] {
        withBlankShares(of: node) { shares in
            fill(shares, placingOffer(node.proposal, size: node.frame.size), gaps: totalGap(in: node))
            return Array(shares)
        }
    }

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

    /// With nothing proposed across, children are placed at the stack's own breadth, which evens them out.
    private func placingOffer(_ proposal: ProposedViewSize, size: CGSize) -> ProposedViewSize {
        ProposedViewSize(axis, along: proposal[axis], across: proposal[axis.cross] ?? size[axis.cross])
    }

    private func gap(before index: Int, in children: [LayoutNode]) -> CGFloat {
        spacing ?? children[index - 1].spacing.distance(to: children[index].spacing, along: axis)
    }

    @inline(__always)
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

    @inline(__always)
    private func withBlankShares<Result>(of node: LayoutNode, _ body: (UnsafeMutableBufferPointer<Share>) -> Result)
        -> Result
    {
        let count = node.children.count
        // A capacity that is a constant goes on the stack without a check at run time.
        return count <= 8
            ? withUnsafeTemporaryAllocation(of: Share.self, capacity: 8, share)
            : withUnsafeTemporaryAllocation(of: Share.self, capacity: count, share)

        func share(in memory: UnsafeMutableBufferPointer<Share>) -> Result {
            let shares = UnsafeMutableBufferPointer(rebasing: memory[..<count])
            for index in 0..<count {
                shares.initializeElement(
                    at: index, to: Share(index: index, child: .passUnretained(node.children[index])))
            }
            return body(shares)
        }
    }

    private func fill(_ shares: UnsafeMutableBufferPointer<Share>, _ proposal: ProposedViewSize, gaps: CGFloat) {
        let (length, across) = (proposal[axis].map { max(0, $0 - gaps) }, proposal[axis.cross])
        if let length, length > 0, length.isFinite, shares.count > 1 {
            rank(shares, across: across)
            return divide(length, among: shares, across: across)
        }
        // Nothing, no limit or all of it: each child is offered the same, so their order does not matter.
        let offer = ProposedViewSize(axis, along: length, across: across)
        for index in shares.indices {
            shares[index].offer = length
            shares[index].size = shares[index].withChild { $0.size(for: offer) }
        }
    }

    private func rank(_ shares: UnsafeMutableBufferPointer<Share>, across: CGFloat?) {
        for index in shares.indices {
            var share = shares[index]
            let (priority, bounds) = share.withChild { ($0.priority, $0.bounds(along: axis, across: across)) }
            (share.priority, share.least) = (priority, bounds.least)
            share.flexibility = bounds.greatest == .infinity ? .infinity : bounds.greatest - bounds.least
            // Most stacks are short, and for those inserting as we go beats the general sort.
            var position = index
            while shares.count <= Self.shortCount, position > 0, share.choosesBefore(shares[position - 1]) {
                shares[position] = shares[position - 1]
                position -= 1
            }
            shares[position] = share
        }
        var sortable = shares
        if shares.count > Self.shortCount { sortable.sort { $0.choosesBefore($1) } }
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
