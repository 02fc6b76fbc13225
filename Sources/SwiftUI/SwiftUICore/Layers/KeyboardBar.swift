/// The items that one screen wants on top of the keyboard.
package typealias KeyboardBar = Collector<ToolbarItems>

/// What one toolbar has for a bar that the screen shows.
package struct ToolbarItems {
    package let views: [Subview]
    /// Makes the bar from the items of all toolbars.
    package let bar: @MainActor ([Subview]) -> any View

    package init(views: [Subview], bar: @escaping @MainActor ([Subview]) -> any View) {
        self.views = views
        self.bar = bar
    }
}

/// One element, which has no height unless the keyboard is up and has items.
struct KeyboardBarView: View {
    let bar: KeyboardBar
    @Environment(\.isKeyboardVisible) private var isKeyboardVisible: Bool

    var body: some View {
        let items = isKeyboardVisible ? bar.values : []
        ZStack { items.first.map { _ControlPart($0.bar(items.flatMap(\.views))) } }
    }
}

/// Puts its last child on top of the keyboard, and makes that place part of the keyboard for the others.
package struct KeyboardBarRule: LayoutRule, Equatable {
    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    package func placeChildren(of node: LayoutNode) {
        guard let bar = node.children.last else { return }
        let offer = ProposedViewSize(width: node.frame.width, height: nil)
        let height = bar.size(for: offer).height
        for child in node.children.dropLast() { node.place(child, aboveKeyboard: height, inside: node.safeArea) }
        node.place(bar, Placement(CGPoint(x: 0, y: node.frame.height - height), offer))
    }

    package func traits(of node: LayoutNode) -> LayoutTraits { .free }
}

extension LayoutNode {
    /// Places a child over the whole frame but for a keyboard band of `height`.
    package func place(_ child: LayoutNode, aboveKeyboard height: CGFloat, inside outer: SafeArea?) {
        let band = SafeArea.Band(.keyboard, EdgeInsets(height, on: .bottom))
        place(
            child, Placement(.zero, ProposedViewSize(width: frame.width, height: max(0, frame.height - height))),
            safeArea: height > 0 ? SafeArea(box: frame, bands: [band], enclosing: outer) : outer)
    }
}
