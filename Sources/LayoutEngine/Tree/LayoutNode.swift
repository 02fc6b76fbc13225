/// One view in the layout tree. It remembers its answers until it or something inside it changes.
package final class LayoutNode {
    // What laying out a leaf touches comes first, then what a stack does, so that each takes few cache lines.
    package let context: LayoutContext
    /// Cleared by the parent when it lets go, so it never dangles.
    package private(set) unowned(unsafe) var parent: LayoutNode?
    /// This and `orientation` are copies of what is in `rule`, which is dear to reach through its box.
    private(set) var quickAnswer: QuickAnswer
    private var orientation: StackOrientation
    private var knownTraits: LayoutTraits?
    private var isSettled = false
    /// False for a child that its parent left out, such as a choice of `ViewThatFits`.
    package private(set) var isPlaced: Bool = false
    package var isRightToLeft: Bool = false {
        didSet { if isRightToLeft != oldValue { invalidatePlacement() } }
    }
    /// The children can come and go, as those of an `if` do. Such a stack is never transparent.
    package var hasDynamicChildren: Bool = false {
        didSet { if hasDynamicChildren != oldValue { invalidate() } }
    }
    /// In screen points, with offsets and scrolling applied, and not yet rounded to pixels.
    package private(set) var frame: CGRect = .zero
    /// The proposal that the node was placed with.
    package private(set) var proposal: ProposedViewSize = .unspecified
    package private(set) var safeArea: SafeArea?
    package private(set) var children: [LayoutNode] = []

    private var sizes = SizeCache()
    /// Nil unless the rule is a stack's.
    private(set) var stack: StackTable?
    private var knownBounds: (axis: Axis, across: CGFloat?, least: CGFloat, greatest: CGFloat)?
    private var knownPriority: Double?

    package private(set) var rule: any LayoutRule
    /// The element that this node lays out. It clears the reference when it goes.
    package unowned(unsafe) var owner: AnyObject?
    /// Grows whenever the node or something inside it changes.
    package private(set) var changeCount: Int = 0
    private var guides: [(key: AlignmentKey, proposal: SizeCache.Key, value: CGFloat?)] = []
    private var knownSpacing: ViewSpacing?

    package init(rule: any LayoutRule, context: LayoutContext) {
        self.rule = rule
        self.context = context
        (stack, orientation, quickAnswer) = (Self.stack(in: rule), rule.orientation, rule.quickAnswer)
    }

    /// A node that only measures and arranges the children of another.
    package convenience init(rule: any LayoutRule, borrowing children: [LayoutNode]) {
        self.init(rule: rule, context: children.first?.context ?? LayoutContext())
        self.children = children
    }

    deinit {
        for child in children where child.parent === self { child.parent = nil }
    }

    /// The view that a modifier modifies.
    package var primary: LayoutNode { children[0] }

    // MARK: Changing the tree

    package func setRule(_ new: any LayoutRule) {
        guard !new.isSame(as: rule) else { return }
        let turned = new.orientation != orientation
        (rule, stack, orientation, quickAnswer) = (new, Self.stack(in: new), new.orientation, new.quickAnswer)
        if turned { forgetSubtree() }
        invalidate()
    }

    private static func stack(in rule: any LayoutRule) -> StackTable? {
        type(of: rule) == StackRule.self ? (rule as? StackRule).map(StackTable.init) : nil
    }

    package func setChildren(_ new: [LayoutNode]) {
        guard !new.elementsEqual(children, by: ===) else { return }
        for child in children where child.parent === self { child.parent = nil }
        children = new
        for child in new { child.parent = self }
        invalidate()
    }

    /// Forgets the answers of this node and of those around it.
    package func invalidate() {
        var node: LayoutNode? = self
        while let current = node {
            current.forget()
            node = current.parent
        }
    }

    /// Asks for the node's children to be placed again, although no size has changed.
    package func invalidatePlacement() {
        var node: LayoutNode? = self
        while let current = node {
            current.isSettled = false
            node = current.parent
        }
    }

    package func forgetSubtree() {
        forget()
        for child in children { child.forgetSubtree() }
    }

    private func forget() {
        changeCount &+= 1
        sizes.removeAll()
        stack?.forget()
        knownBounds = nil
        if !guides.isEmpty { guides = [] }
        (knownTraits, knownPriority, knownSpacing, isSettled) = (nil, nil, nil, false)
    }

    // MARK: Measuring

    @inline(__always)
    package func size(for proposal: ProposedViewSize) -> CGSize {
        guard context.takesShortcuts else {
            return context.trace?.record(self, proposal) ?? rememberedSize(for: proposal)
        }
        switch quickAnswer {
        case .offer: return Self.checked(CGSize(width: proposal.width ?? 10, height: proposal.height ?? 10))
        case .givenWidth(let size) where proposal.width ?? .infinity >= size.width: return size
        case .spacer(let least):
            guard case .along(let axis) = parent?.orientation else { return rememberedSize(for: proposal) }
            return Self.checked(CGSize(axis, along: max(proposal[axis] ?? 0, least), across: 0))
        default: return rememberedSize(for: proposal)
        }
    }

    @inline(never)
    private func rememberedSize(for proposal: ProposedViewSize) -> CGSize {
        let key = SizeCache.Key(proposal)
        if let size = sizes[key] { return size }
        let size = measure(proposal)
        if context.remembersAnswers { sizes.insert(size, for: key, pass: context.pass) }
        return size
    }

    @inline(__always)
    func measure(_ proposal: ProposedViewSize) -> CGSize {
        context.measurementCount &+= 1
        return Self.checked(withStack { $0.size(of: self, for: proposal) } ?? rule.size(of: self, for: proposal))
    }

    /// For work that changes no rule, so that the table needs no reference of its own meanwhile.
    @inline(__always)
    private func withStack<Result>(_ body: (StackTable) -> Result) -> Result? {
        stack.map(Unmanaged.passUnretained)?._withUnsafeGuaranteedRef(body)
    }

    /// Written so that NaN, too, becomes zero.
    @inline(__always)
    private static func checked(_ size: CGSize) -> CGSize {
        CGSize(width: size.width > 0 ? size.width : 0, height: size.height > 0 ? size.height : 0)
    }

    /// The answers along `axis` to offers of zero and of infinity.
    @inline(__always)
    func bounds(along axis: Axis, across: CGFloat?) -> (least: CGFloat, greatest: CGFloat) {
        let mayRemember = context.takesShortcuts
        // Where the other offer cannot matter, one fixed question serves for all, which keeps deep nests linear.
        let across = mayRemember && isFree(along: axis, across: across) ? .infinity : across
        if mayRemember, let known = knownBounds, known.axis == axis, known.across == across {
            return (known.least, known.greatest)
        }
        let least = size(for: ProposedViewSize(axis, along: 0, across: across))[axis]
        let greatest =
            mayRemember && isUnbounded(along: axis)
            ? .infinity : size(for: ProposedViewSize(axis, along: .infinity, across: across))[axis]
        knownBounds = (axis, across, least, greatest)
        return (least, greatest)
    }

    @inline(__always)
    private func isFree(along axis: Axis, across: CGFloat?) -> Bool {
        traits.contains(.free(axis)) || (axis == .vertical && across ?? -.infinity > ampleWidth)
    }

    /// Offered at least this width, it takes no more than the offer, and has the least and greatest height that it
    /// has with no limit. Infinite if that is not known.
    var ampleWidth: CGFloat {
        switch quickAnswer {
        case .offer: 0
        case .givenWidth(let size): size.width
        case .spacer(let least): if case .along = parent?.orientation, least >= 0 { least } else { .infinity }
        case .none: withStack { $0.ampleWidth(in: self) } ?? .infinity
        }
    }

    /// Whether it is known, without measuring, to take an infinite offer whatever is offered across.
    func isUnbounded(along axis: Axis) -> Bool {
        switch quickAnswer {
        case .offer: true
        case .spacer: parent?.orientation == .along(axis)
        case .givenWidth, .none: withStack { $0.isUnbounded(along: axis, in: self) } ?? false
        }
    }

    package func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
        if key.isEdge, !traits.contains(.setsEdgeGuide) { return nil }
        let asked = SizeCache.Key(proposal)
        if let known = guides.first(where: { $0.proposal == asked && $0.key == key }) { return known.value }
        let trace = context.trace
        context.trace = nil
        defer { context.trace = trace }
        let value = rule.explicitGuide(key, of: self, for: proposal).flatMap { $0.isFinite ? $0 : nil }
        if guides.count > 64 { guides.removeFirst(32) }
        if context.remembersAnswers { guides.append((key, asked, value)) }
        return value
    }

    /// `size` is the node's answer to `proposal`, which every caller has at hand.
    @inline(__always)
    package func guide(_ key: AlignmentKey, for proposal: ProposedViewSize, size: CGSize) -> CGFloat {
        if case .edge(let axis, let fraction) = key, !traits.contains(.setsEdgeGuide) {
            return fraction == 0 ? 0 : size[axis] * fraction
        }
        return uncommonGuide(key, for: proposal, size: size)
    }

    private func uncommonGuide(_ key: AlignmentKey, for proposal: ProposedViewSize, size: CGSize) -> CGFloat {
        if let explicit = explicitGuide(key, for: proposal) { return explicit }
        guard case .custom(_, let id) = key else { return key.defaultValue(in: size) }
        return id.defaultValue(in: ViewDimensions(of: self, proposal: proposal))
    }

    package func guides(_ alignment: Alignment, for proposal: ProposedViewSize, size: CGSize) -> CGPoint {
        CGPoint(
            x: guide(alignment.horizontal.key, for: proposal, size: size),
            y: guide(alignment.vertical.key, for: proposal, size: size))
    }

    @inline(__always) package var traits: LayoutTraits { knownTraits ?? findTraits() }

    @inline(__always) package var priority: Double { knownPriority ?? findPriority() }

    @inline(never)
    private func findTraits() -> LayoutTraits {
        let traits = stack?.rule.traits(of: self) ?? rule.traits(of: self)
        knownTraits = traits
        return traits
    }

    @inline(never)
    private func findPriority() -> Double {
        let priority = stack?.rule.priority(of: self) ?? rule.priority(of: self)
        knownPriority = priority
        return priority
    }

    package var spacing: ViewSpacing {
        if let knownSpacing { return knownSpacing }
        let spacing = rule.spacing(of: self)
        knownSpacing = spacing
        return spacing
    }

    /// The axis of the nearest container, if that is a linear stack.
    package var stackAxis: Axis? {
        var node = parent
        while let current = node {
            switch current.orientation {
            case .inherited: node = current.parent
            case .none: return nil
            case .along(let axis): return axis
            }
        }
        return nil
    }

    // MARK: Placing

    package var needsPlacement: Bool { !isSettled }

    /// Lays the tree out with this node as its root.
    package func layOut(in frame: CGRect, safeArea: SafeArea? = nil) {
        context.pass += 1
        commit(frame, ProposedViewSize(frame.size), safeArea)
    }

    package func place(_ child: LayoutNode, _ placement: Placement) {
        place(child, placement, safeArea: safeArea)
    }

    package func place(_ child: LayoutNode, _ placement: Placement, safeArea: SafeArea?) {
        let frame = frame(for: child.size(for: placement.proposal), at: placement.origin)
        child.commit(frame, placement.proposal, safeArea)
    }

    /// Siblings that are told together are fetched from memory together, and not each in its turn.
    @inline(__always)
    func expectPlacement() {
        isPlaced = true
    }

    /// For a rule that has just asked for the child's size.
    @inline(__always)
    func place(_ child: LayoutNode, _ placement: Placement, answer: CGSize, safeArea: SafeArea?) {
        child.commit(frame(for: answer, at: placement.origin), placement.proposal, safeArea)
    }

    @inline(__always)
    private func frame(for answer: CGSize, at place: CGPoint) -> CGRect {
        // An infinite view has no place on a screen, and would turn the frames around it into NaN.
        func finite(_ value: CGFloat) -> CGFloat { value.isNaN ? 0 : min(max(value, -1e12), 1e12) }
        let size = CGSize(width: finite(answer.width), height: finite(answer.height))
        let x = finite(place.x)
        let origin = CGPoint(
            x: frame.origin.x + (isRightToLeft ? frame.size.width - x - size.width : x),
            y: frame.origin.y + finite(place.y))
        return CGRect(origin: origin, size: size)
    }

    @inline(__always)
    private func commit(_ frame: CGRect, _ proposal: ProposedViewSize, _ safeArea: SafeArea?) {
        isPlaced = true
        if isSettled, context.remembersAnswers, frame.origin == self.frame.origin, frame.size == self.frame.size,
            proposal == self.proposal, safeArea == self.safeArea
        {
            return
        }
        (self.frame, self.proposal) = (frame, proposal)
        if safeArea !== self.safeArea { self.safeArea = safeArea }
        // Settled first, so that a change made while placing asks for another pass.
        isSettled = true
        if !quickAnswer.isLeaf || !children.isEmpty { placeChildren() }
    }

    @inline(never)
    private func placeChildren() {
        if let stack { return stack.placeChildren(of: self) }
        for child in children { child.isPlaced = false }
        rule.placeChildren(of: self)
    }

    /// The insets that the node has where it was placed, by leading and trailing.
    package func safeAreaInsets(_ regions: SafeAreaRegions = .all) -> EdgeInsets {
        safeArea?.insets(of: frame, regions: regions, tolerance: 0.5 / context.scale).mirrored(if: isRightToLeft)
            ?? EdgeInsets()
    }
}
