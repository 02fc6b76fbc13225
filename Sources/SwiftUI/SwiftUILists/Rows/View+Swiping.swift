extension View {
    public func swipeActions<T: View>(
        edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> T
    ) -> some View {
        swipeActions(edge: edge, allowsFullSwipe: allowsFullSwipe, content: content) { _ in }
    }

    public func swipeActions<T: View>(
        edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> T,
        onPresentationChanged: @escaping (Bool) -> Void
    ) -> some View {
        let actions = content()
        return changingRow(named: "swipeActions") { settings in
            let side: WritableKeyPath<RowSettings, RowSettings.Swipe> =
                edge == .leading ? \.leadingSwipe : \.trailingSwipe
            settings[keyPath: side].actions.insert(actions, at: 0)
            settings[keyPath: side].observers.append(onPresentationChanged)
            if !allowsFullSwipe { settings[keyPath: side].allowsFullSwipe = false }
        }
        .modifier(OwnRowModifier())
    }

    public func swipeActionsContainer() -> some View {
        wrapped(named: "swipeActionsContainer") { $0.responder = $0.environment[nearest: SwipeGroup.self] }
            .onUpdate { node, environment in
                let swipes = node.storage(SwipeGroup.init)
                environment[nearest: SwipeGroup.self] = swipes
                if node.isNew { node.host.observeLayout(for: node) { swipes.closeIfMoved() } }
            }
    }
}

/// In a `swipeActionsContainer`, makes rows of its views, as a list would.
private struct OwnRowModifier: PrimitiveModifier {
    func _makeNode() -> _ViewNode { ViewNode() }

    func _update<Modified: View>(_ node: _ViewNode, content: Modified) {
        guard let swipes = node.environment[nearest: SwipeGroup.self] else { return node.setContent(content) }
        // The outermost modifier makes the row, with the actions of those inside it.
        let inner = content.changingEnvironment(named: nil) { $0[nearest: SwipeGroup.self] = nil }
        node.setContent(
            SubviewReader(inner) {
                ForEach($0) { SwipedRow(content: $0, swipes: swipes, revision: $0.element.revision) }
            })
    }
}

private struct SwipedRow: View {
    let content: Subview
    let swipes: SwipeGroup
    /// Differs whenever the actions may.
    let revision: Int
    @Kept private var touch = RowTouch()

    var body: some View {
        let (touch, settings) = (touch, content.rowSettings)
        let actions = touch.swipedEdge.value.map {
            SwipeActions(edge: $0, settings: settings, delete: nil, touch: touch)
        }
        content
            .wrapped(named: nil) { element in
                element.touchArea = .frame
                element.transform = { _ in CGAffineTransform(translationX: touch.slide.value, y: 0) }
            }
            .wrapped(named: nil, layer: _ControlPart(actions)) { element in
                element.setRule(LayerRule(alignment: .center))
                element.painting = { element, list in
                    guard touch.slide.value != 0 else { return element.paintChildren(into: &list) }
                    element.paintChildren(with: .clip(Path(element.pixelFrame), FillStyle()), into: &list)
                }
                element[own: RowTouch.self] = touch
                element.responder = touch
                touch.description = { nodes, element in
                    guard !nodes.isEmpty else { return }
                    nodes[0].actionViews += settings.swipeActions.map { ($0, element) }
                }
                touch.prepare(
                    row: element, content: content.element, swipes: swipes, settings: settings, canDelete: false,
                    isEditing: false)
            }
    }
}

extension RowSettings {
    var swipeActions: [any View] { leadingSwipe.actions + trailingSwipe.actions }
}
