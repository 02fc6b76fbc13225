/// Where a child goes in its parent, from the top leading corner, and what it is offered there.
package struct Placement {
    package var origin: CGPoint
    package var proposal: ProposedViewSize

    package init(_ origin: CGPoint = .zero, _ proposal: ProposedViewSize) {
        self.origin = origin
        self.proposal = proposal
    }
}

/// Facts about a subtree that let its parent ask fewer questions.
package struct LayoutTraits: OptionSet, Sendable {
    package let rawValue: UInt8

    /// The least and the greatest width are the same whatever height is offered.
    package static var freeWidth: LayoutTraits { LayoutTraits(rawValue: 1) }
    /// The least and the greatest height are the same whatever width is offered.
    package static var freeHeight: LayoutTraits { LayoutTraits(rawValue: 2) }
    package static var free: LayoutTraits { [.freeWidth, .freeHeight] }
    /// An edge or centre guide may have an explicit value.
    package static var setsEdgeGuide: LayoutTraits { LayoutTraits(rawValue: 4) }

    package init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    package static func free(_ axis: Axis) -> LayoutTraits { axis == .horizontal ? .freeWidth : .freeHeight }
}

/// The direction that a node gives to the spacers and dividers inside it.
package enum StackOrientation: Equatable {
    case inherited
    case none
    case along(Axis)
}

/// A leaf's answer in a form that its node can give by itself.
package enum QuickAnswer {
    case none
    /// The offer, and 10 where there is none.
    case offer
    /// This size, to every offer that is at least as wide.
    case givenWidth(CGSize)
    /// As a child of a stack: the offer along it but at least this, and nothing across.
    case spacer(CGFloat)

    var isLeaf: Bool { if case .none = self { false } else { true } }
    var isSpacer: Bool { if case .spacer = self { true } else { false } }
}

/// How one kind of view sizes itself and places its children. Only `placeChildren` may have side effects.
///
/// The defaults suit a leaf or a container of several children. A modifier adopts `WrapperRule`.
package protocol LayoutRule {
    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize
    /// One placement for each child. Right-to-left mirroring happens afterwards.
    func arrange(_ node: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> [Placement]
    /// Commits the arrangement. A rule that depends on where its node ended up does its work here.
    func placeChildren(of node: LayoutNode)
    func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat?
    func spacing(of node: LayoutNode) -> ViewSpacing
    func priority(of node: LayoutNode) -> Double
    func traits(of node: LayoutNode) -> LayoutTraits
    var orientation: StackOrientation { get }
    var quickAnswer: QuickAnswer { get }
    /// Whether replacing `other` by this rule would change nothing.
    func isSame(as other: any LayoutRule) -> Bool
}

extension LayoutRule {
    package func arrange(_ node: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> [Placement] { [] }

    package func placeChildren(of node: LayoutNode) {
        guard !node.children.isEmpty else { return }
        for (child, placement) in zip(node.children, arrange(node, proposal: node.proposal, size: node.frame.size)) {
            node.place(child, placement)
        }
    }

    package func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? {
        combinedGuide(key, of: node, for: proposal)
    }

    package func combinedGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? {
        guard !node.children.isEmpty, !key.isEdge else { return nil }
        let placements = arrange(node, proposal: proposal, size: node.size(for: proposal))
        return key.combine(
            zip(node.children, placements).compactMap { child, placement in
                child.explicitGuide(key, for: placement.proposal).map { $0 + placement.origin[key.axis] }
            })
    }

    package func spacing(of node: LayoutNode) -> ViewSpacing { .plain }

    package func priority(of node: LayoutNode) -> Double { 0 }

    package func traits(of node: LayoutNode) -> LayoutTraits { [] }

    package var orientation: StackOrientation { .none }

    package var quickAnswer: QuickAnswer { .none }

    package func isSame(as other: any LayoutRule) -> Bool { false }
}

extension LayoutRule where Self: Equatable {
    package func isSame(as other: any LayoutRule) -> Bool {
        type(of: other) == Self.self && other as? Self == self
    }
}

/// A rule that lines views up, and so can be tried with another alignment.
package protocol AlignedRule: LayoutRule {
    var alignment: Alignment { get set }
}
