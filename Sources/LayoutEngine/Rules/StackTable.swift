/// Divides offers among a stack's children.
///
/// What it knows of them lies side by side in memory until one changes, so that a new offer visits few of them.
final class StackTable {
    private static var shortCount: Int { 16 }

    let rule: StackRule
    /// Of the breadth, where the children align on an edge or on the centre.
    private let edgeFraction: CGFloat?
    private var rows = UnsafeMutableBufferPointer<StackRow>(start: nil, count: 0)
    private var isCurrent = false
    private var isTransparent = false
    private var gaps: CGFloat = 0
    private var unbounded: (length: Bool, breadth: Bool) = (false, false)
    private var knownAmpleWidth: CGFloat?
    /// The breadth that was offered when the children were last put in order.
    private var rankedBreadth: CGFloat??
    /// The proposal that was last divided, and where that put the line that the children align on.
    private var division: (proposal: SizeCache.Key, line: CGFloat)?

    private var axis: Axis { rule.axis }

    init(_ rule: StackRule) {
        self.rule = rule
        edgeFraction = if case .edge(rule.axis.cross, let fraction) = rule.guide { fraction } else { nil }
    }

    deinit {
        rows.deallocate()
    }

    func forget() {
        isCurrent = false
    }

    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        if !isCurrent { read(node) }
        if isTransparent { return rows[0].withChild { $0.size(for: proposal) } }
        return divide(proposal, in: node) { _, _, _ in }
    }

    /// Whether some child is known to take all that is offered along an axis, so that the stack does too.
    func isUnbounded(along asked: Axis, in node: LayoutNode) -> Bool {
        if !isCurrent { read(node) }
        return asked == axis ? unbounded.length : unbounded.breadth
    }

    /// A width that leaves each child its own ample width.
    func ampleWidth(in node: LayoutNode) -> CGFloat {
        if !isCurrent { read(node) }
        if let knownAmpleWidth { return knownAmpleWidth }
        let width = findAmpleWidth()
        knownAmpleWidth = width
        return width
    }

    @inline(never)
    private func findAmpleWidth() -> CGFloat {
        guard edgeFraction != nil, gaps >= 0 else { return .infinity }
        let highest = rows.reduce(-.infinity) { max($0, $1.priority) }
        var widest: CGFloat = 0
        for row in rows {
            // A child of a lower priority may be left only its least, which is all that a spacer needs.
            let isServed = axis == .vertical || row.priority == highest || row.withChild(\.quickAnswer.isSpacer)
            guard isServed, !row.setsEdgeGuide, widest.isFinite else { return .infinity }
            widest = max(widest, row.withChild(\.ampleWidth))
        }
        // No child is offered less than an equal share. The extra point is for rounding.
        return axis == .vertical ? widest : gaps + CGFloat(rows.count) * widest + 1
    }

    /// In the children's own order, with each child's answer.
    @inline(__always)
    func forEachPlacement(
        in node: LayoutNode, proposal: ProposedViewSize, size: CGSize,
        _ body: (Unmanaged<LayoutNode>, Placement, CGSize) -> Void
    ) {
        if !isCurrent { read(node) }
        if isTransparent {
            return body(rows[0].child, Placement(.zero, proposal), self.size(of: node, for: proposal))
        }
        let offer = placingOffer(proposal, size: size)
        // Most stacks are placed with the offer that they were measured with last.
        if !node.context.takesShortcuts || division?.proposal != SizeCache.Key(offer) {
            _ = self.size(of: node, for: offer)
        }
        let line = division?.line ?? 0
        var position: CGFloat = 0
        for index in rows.indices {
            position += rows[index].gapBefore
            let origin = CGPoint(axis, along: position, across: line - guide(of: index, in: offer))
            body(rows[index].child, Placement(origin, self.proposal(to: index, in: offer)), answer(of: index))
            position += rows[index].size.length
        }
    }

    func placeChildren(of node: LayoutNode) {
        typealias Part = (child: Unmanaged<LayoutNode>, placement: Placement, answer: CGSize)
        // Placing a child may change it and measure this stack again, so all parts are noted first.
        func place(notingIn parts: UnsafeMutableBufferPointer<Part>) {
            var count = 0
            forEachPlacement(in: node, proposal: node.proposal, size: node.frame.size) {
                parts.initializeElement(at: count, to: ($0, $1, $2))
                $0._withUnsafeGuaranteedRef { $0.expectPlacement() }
                count += 1
            }
            let safeArea = node.safeArea
            for part in parts[..<count] {
                part.child._withUnsafeGuaranteedRef {
                    node.place($0, part.placement, answer: part.answer, safeArea: safeArea)
                }
            }
        }
        let count = isCurrent ? rows.count : node.children.count
        // A capacity that is a constant goes on the stack without a check at run time.
        return count <= 8
            ? withUnsafeTemporaryAllocation(of: Part.self, capacity: 8, place)
            : withUnsafeTemporaryAllocation(of: Part.self, capacity: count, place)
    }

    /// In the order in which the children choose.
    func shares(of node: LayoutNode) -> [StackRule.Share] {
        read(node)
        let offer = placingOffer(node.proposal, size: node.frame.size)
        var shares: [StackRule.Share] = []
        _ = divide(offer, in: node) { index, remaining, takers in
            let row = rows[index]
            var share = StackRule.Share(
                index: index, offer: proposal(to: index, in: offer)[axis], size: answer(of: index))
            if let remaining {
                (share.priority, share.least, share.flexibility) = (row.priority, row.least, row.flexibility)
                (share.remaining, share.takers) = (remaining, takers)
            }
            shares.append(share)
        }
        return shares
    }

    @inline(never)
    private func read(_ node: LayoutNode) {
        let children = node.children
        if rows.count != children.count {
            rows.deallocate()
            rows = .allocate(capacity: children.count)
        }
        (isCurrent, isTransparent) = (true, node.onlyChild != nil)
        (knownAmpleWidth, rankedBreadth, division) = (nil, nil, nil)
        for index in children.indices {
            let gap = index == 0 ? 0 : rule.gap(before: index, in: children)
            rows.initializeElement(at: index, to: StackRow(children[index], index: index, gapBefore: gap, along: axis))
        }
        unbounded = (
            children.contains { $0.isUnbounded(along: axis) }, children.contains { $0.isUnbounded(along: axis.cross) }
        )
        gaps = rule.spacing == nil ? rows.reduce(0) { $0 + $1.gapBefore } : rule.totalGap(in: node)
    }

    /// With nothing proposed across, children are placed at the stack's own breadth, which evens them out.
    private func placingOffer(_ proposal: ProposedViewSize, size: CGSize) -> ProposedViewSize {
        ProposedViewSize(axis, along: proposal[axis], across: proposal[axis.cross] ?? size[axis.cross])
    }

    // MARK: Dividing

    /// - Parameter didChoose: Told each child's index, what was left for its priority, and for how many children.
    @inline(__always)
    private func divide(_ proposal: ProposedViewSize, in node: LayoutNode, didChoose: (Int, CGFloat?, Int) -> Void)
        -> CGSize
    {
        let (rows, axis, across) = (rows, axis, proposal[axis.cross])
        let takesShortcuts = node.context.takesShortcuts
        let quickAcross = takesShortcuts ? across ?? .nan : .nan
        var (total, extent) = (gaps, AlignedExtent())
        @inline(__always) func ask(_ index: Int, along: CGFloat?) {
            rows[index].offer = along ?? 0
            rows[index].size =
                rows[index].limits.answer(along: along ?? .nan, across: quickAcross)
                ?? rows[index].withChild {
                    let size = $0.size(for: ProposedViewSize(axis, along: along, across: across))
                    return (size[axis], size[axis.cross])
                }
        }
        @inline(__always) func include(_ index: Int) {
            total += rows[index].size.length
            extent.include(length: rows[index].size.breadth, guide: guide(of: index, in: proposal))
        }

        let length = proposal[axis].map { max(0, $0 - gaps) }
        if let length, length > 0, length.isFinite, rows.count > 1 {
            if !takesShortcuts || rankedBreadth != .some(across) {
                rank(across: across, takesShortcuts: takesShortcuts)
            }
            func chooser(_ turn: Int) -> Int { Int(rows[turn].chooser) }
            var heldBack: CGFloat = 0
            for turn in rows.indices { heldBack += rows[chooser(turn)].least }
            var (left, end) = (length, 0)
            for turn in rows.indices {
                let index = chooser(turn)
                if turn == end {
                    while end < rows.count, rows[chooser(end)].priority == rows[index].priority {
                        heldBack -= rows[chooser(end)].least
                        end += 1
                    }
                    if end == rows.count { heldBack = 0 }
                }
                ask(index, along: max(0, (left - heldBack) / CGFloat(end - turn)))
                didChoose(index, left - heldBack, end - turn)
                left -= rows[index].size.length
            }
            for turn in rows.indices { include(chooser(turn)) }
        } else {
            // Nothing, no limit or all of it: each child is offered the same, so their order does not matter.
            for index in rows.indices {
                ask(index, along: length)
                didChoose(index, nil, 1)
            }
            for index in rows.indices { include(index) }
        }
        division = (SizeCache.Key(proposal), extent.before)
        return CGSize(axis, along: total, across: extent.length)
    }

    private func rank(across: CGFloat?, takesShortcuts: Bool) {
        let (rows, axis) = (rows, axis)
        let quickAcross = takesShortcuts ? across ?? .nan : .nan
        let wasRanked = takesShortcuts && rankedBreadth != nil
        var hasChanged = !wasRanked
        for index in rows.indices where !(wasRanked && rows[index].isFree) {
            let (least, greatest) =
                rows[index].limits.answer(along: 0, across: quickAcross) != nil
                ? rows[index].limits.length : rows[index].withChild { $0.bounds(along: axis, across: across) }
            let flexibility = greatest == .infinity ? .infinity : greatest - least
            hasChanged = hasChanged || least != rows[index].least || flexibility != rows[index].flexibility
            (rows[index].least, rows[index].flexibility) = (least, flexibility)
        }
        rankedBreadth = takesShortcuts ? .some(across) : nil
        if hasChanged { sortChoosers() }
    }

    private func sortChoosers() {
        let rows = rows
        @inline(__always) func choosesBefore(_ one: Int32, _ other: Int32) -> Bool {
            let (a, b) = (Int(one), Int(other))
            if rows[a].priority != rows[b].priority { return rows[a].priority > rows[b].priority }
            if rows[a].flexibility != rows[b].flexibility { return rows[a].flexibility < rows[b].flexibility }
            if rows[a].flexibility == .infinity, rows[a].least != rows[b].least { return rows[a].least > rows[b].least }
            return a < b
        }
        guard rows.count <= Self.shortCount else {
            for (turn, index) in rows.map(\.chooser).sorted(by: choosesBefore).enumerated() {
                rows[turn].chooser = index
            }
            return
        }
        // Most stacks are short, and for those inserting beats the general sort.
        for turn in rows.indices {
            let index = rows[turn].chooser
            var position = turn
            while position > 0, choosesBefore(index, rows[position - 1].chooser) {
                rows[position].chooser = rows[position - 1].chooser
                position -= 1
            }
            rows[position].chooser = index
        }
    }

    // MARK: A child's part of the last division

    @inline(__always)
    private func proposal(to index: Int, in whole: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(axis, along: whole[axis] == nil ? nil : rows[index].offer, across: whole[axis.cross])
    }

    @inline(__always)
    private func answer(of index: Int) -> CGSize {
        CGSize(axis, along: rows[index].size.length, across: rows[index].size.breadth)
    }

    @inline(__always)
    private func guide(of index: Int, in whole: ProposedViewSize) -> CGFloat {
        if let fraction = edgeFraction, !rows[index].setsEdgeGuide {
            return fraction == 0 ? 0 : rows[index].size.breadth * fraction
        }
        return rows[index].withChild {
            $0.guide(rule.guide, for: proposal(to: index, in: whole), size: answer(of: index))
        }
    }
}
