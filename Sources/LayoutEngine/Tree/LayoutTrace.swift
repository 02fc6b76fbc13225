/// The questions and answers of one node's layout, in the order in which they happen.
package final class LayoutTrace {
    package struct Step {
        package let node: LayoutNode
        package let proposal: ProposedViewSize
        /// Nil while the proposal goes down, and the size when the answer comes up.
        package let answer: CGSize?
        package let depth: Int

        package func deeper(by levels: Int) -> Step {
            Step(node: node, proposal: proposal, answer: answer, depth: depth + levels)
        }
    }

    package private(set) var steps: [Step] = []
    private let descends: (LayoutNode, Int) -> Bool
    private var depth = 0

    /// Measures `node` again with the proposal that it was placed with, looking into the nodes that `descends` accepts.
    package init(of node: LayoutNode, descends: @escaping (_ node: LayoutNode, _ depth: Int) -> Bool) {
        self.descends = descends
        node.context.trace = self
        _ = node.size(for: node.proposal)
        node.context.trace = nil
    }

    func record(_ node: LayoutNode, _ proposal: ProposedViewSize) -> CGSize {
        steps.append(Step(node: node, proposal: proposal, answer: nil, depth: depth))
        let size: CGSize
        if descends(node, depth) {
            depth += 1
            size = node.measure(proposal)
            depth -= 1
        } else {
            node.context.trace = nil
            size = node.size(for: proposal)
            node.context.trace = self
        }
        steps.append(Step(node: node, proposal: proposal, answer: size, depth: depth))
        return size
    }
}
