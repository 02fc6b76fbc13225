/// A view's size and its alignment guides, in its own coordinates.
public struct ViewDimensions: Equatable {
    package let size: CGSize
    private let node: LayoutNode?
    private let proposal: ProposedViewSize

    public var width: CGFloat { size.width }
    public var height: CGFloat { size.height }

    package init(of node: LayoutNode, proposal: ProposedViewSize) {
        size = node.size(for: proposal)
        self.node = node
        self.proposal = proposal
    }

    package init(size: CGSize) {
        self.size = size
        node = nil
        proposal = ProposedViewSize(size)
    }

    public subscript(guide: HorizontalAlignment) -> CGFloat { self[key: guide.key] }
    public subscript(guide: VerticalAlignment) -> CGFloat { self[key: guide.key] }
    public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { node?.explicitGuide(guide.key, for: proposal) }
    public subscript(explicit guide: VerticalAlignment) -> CGFloat? { node?.explicitGuide(guide.key, for: proposal) }

    package subscript(key key: AlignmentKey) -> CGFloat {
        node?.guide(key, for: proposal, size: size) ?? key.defaultValue(in: size)
    }

    public static func == (a: ViewDimensions, b: ViewDimensions) -> Bool {
        a.size == b.size && a.node === b.node && a.proposal == b.proposal
    }
}
