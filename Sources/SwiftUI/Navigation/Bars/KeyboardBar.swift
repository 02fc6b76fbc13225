/// The items that one screen wants on top of the keyboard.
typealias KeyboardBar = Collector<[Subview]>

/// One element, which has no height unless the keyboard is up and has items.
struct KeyboardBarView: View {
    let bar: KeyboardBar
    @Environment(\.isKeyboardVisible) private var isKeyboardVisible: Bool

    var body: some View {
        let items = isKeyboardVisible ? Array(bar.values.joined()) : []
        let fill = Color(light: RGBA(hex: 0xF9F9F9), dark: RGBA(hex: 0x323232))
        ZStack {
            if !items.isEmpty {
                BottomBar(items: items).bar(BarLook(background: AnyShapeStyle(fill)), along: .bottom, overContent: true)
            }
        }
    }
}

/// Puts its last child on top of the keyboard, and makes that place part of the keyboard for the others.
struct KeyboardBarRule: LayoutRule, Equatable {
    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeChildren(of node: LayoutNode) {
        guard let bar = node.children.last else { return }
        let offer = ProposedViewSize(width: node.frame.width, height: nil)
        let height = bar.size(for: offer).height
        for child in node.children.dropLast() { node.place(child, aboveKeyboard: height, inside: node.safeArea) }
        node.place(bar, Placement(CGPoint(x: 0, y: node.frame.height - height), offer))
    }

    func traits(of node: LayoutNode) -> LayoutTraits { .free }
}
