/// The bottom toolbar of a screen that has no navigation stack to show it.
@MainActor
package final class ScreenToolbar: ScreenBound {
    package let items: Collector<ToolbarItems> = Collector()

    package init() {}
}

private struct ScreenToolbarView: View {
    let toolbar: ScreenToolbar
    @Environment(\.isKeyboardVisible) private var isKeyboardVisible: Bool

    var body: some View {
        // The keyboard covers it.
        let items = isKeyboardVisible ? [] : toolbar.items.values
        items.first.map { _ControlPart($0.bar(items.flatMap(\.views))) }
    }
}

extension View {
    /// For a view that fills a screen.
    package func docking(_ toolbar: ScreenToolbar) -> some View {
        wrapped(named: nil, layer: ScreenToolbarView(toolbar: toolbar)) {
            $0.setRule(ScreenToolbarRule())
        }
    }
}

/// Adds no band to the safe area while there are no items.
private struct ScreenToolbarRule: WrapperRule, Equatable {
    func placeChildren(of node: LayoutNode) {
        guard let bar = node.children.dropFirst().first, !bar.children.isEmpty else {
            for child in node.children { node.place(child, Placement(.zero, node.proposal)) }
            return
        }
        SafeAreaInsetRule(edge: .bottom, alignment: HorizontalAlignment.center.key, spacing: 0, isLocal: false)
            .placeChildren(of: node)
    }
}
