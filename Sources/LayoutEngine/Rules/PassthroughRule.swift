/// The rule of a modifier that changes only how its view is drawn or behaves.
package struct PassthroughRule: TransparentRule, Equatable {
    /// Under a transform that tilts the axes, such as most rotations, there are no insets.
    package let dropsSafeArea: Bool

    package init(dropsSafeArea: Bool = false) {
        self.dropsSafeArea = dropsSafeArea
    }

    package func placeChildren(of node: LayoutNode) {
        node.place(node.primary, Placement(.zero, node.proposal), safeArea: dropsSafeArea ? nil : node.safeArea)
    }
}
