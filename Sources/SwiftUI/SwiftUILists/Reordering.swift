public struct ReorderableSingleCollectionIdentifier: Hashable, Sendable {}

/// Which items were dragged, and where to.
public struct ReorderDifference<ItemID: Hashable, CollectionID: Hashable> {
    public struct Destination {
        public enum Position {
            case before(ItemID)
            case end
        }

        public let position: Position
        public let collectionID: CollectionID
    }

    public let sources: [ItemID]
    public let destination: Destination
}

/// What `reorderContainer` does with a move: the item, the one that it goes before, and their collection.
private struct ReorderAction {
    let perform: (Any, Any?, AnyHashable) -> Void
}

private struct Reorderable<Content: DynamicViewContent>: DynamicViewContent {
    let content: Content
    let collection: AnyHashable

    @Environment(\.self) private var environment: EnvironmentValues

    var data: Content.Data { content.data }

    var body: some View {
        if environment.controlContext != .listRow { Fidelity.ignore("reorderable outside a List") }
        let action = environment[nearest: ReorderAction.self]
        return content.onMove(
            perform: action.map { action in
                { offsets, destination in
                    let items = Array(content.data)
                    for offset in offsets {
                        action.perform(items[offset], items.dropFirst(destination).first, collection)
                    }
                }
            })
    }
}

extension DynamicViewContent {
    public func reorderable() -> some DynamicViewContent {
        reorderable(collectionID: ReorderableSingleCollectionIdentifier())
    }

    public func reorderable(collectionID: some Hashable & Sendable) -> some DynamicViewContent {
        Reorderable(content: self, collection: collectionID)
    }
}

extension View {
    public func reorderContainer<Item: Identifiable, CollectionID: Hashable>(
        for item: Item.Type, in collection: CollectionID.Type, isEnabled: Bool = true,
        move: @escaping (ReorderDifference<Item.ID, CollectionID>) -> Void
    ) -> some View {
        reorderContainer(for: item, itemID: \.id, in: collection, isEnabled: isEnabled, move: move)
    }

    public func reorderContainer<Item, ItemID: Hashable, CollectionID: Hashable>(
        for item: Item.Type, itemID: KeyPath<Item, ItemID>, in collection: CollectionID.Type,
        isEnabled: Bool = true, move: @escaping (ReorderDifference<ItemID, CollectionID>) -> Void
    ) -> some View {
        let action = ReorderAction { source, next, collection in
            guard let source = source as? Item, let collection = collection.base as? CollectionID else { return }
            let before = next.flatMap { $0 as? Item }?[keyPath: itemID]
            move(
                ReorderDifference(
                    sources: [source[keyPath: itemID]],
                    destination: .init(position: before.map { .before($0) } ?? .end, collectionID: collection)))
        }
        return changingEnvironment(named: "reorderContainer") {
            $0[nearest: ReorderAction.self] = isEnabled ? action : nil
        }
    }

    public func reorderContainer<Item: Identifiable>(
        for item: Item.Type, isEnabled: Bool = true,
        move: @escaping (ReorderDifference<Item.ID, ReorderableSingleCollectionIdentifier>) -> Void
    ) -> some View {
        reorderContainer(for: item, itemID: \.id, isEnabled: isEnabled, move: move)
    }

    public func reorderContainer<Item, ItemID: Hashable>(
        for item: Item.Type, itemID: KeyPath<Item, ItemID>, isEnabled: Bool = true,
        move: @escaping (ReorderDifference<ItemID, ReorderableSingleCollectionIdentifier>) -> Void
    ) -> some View {
        reorderContainer(
            for: item, itemID: itemID, in: ReorderableSingleCollectionIdentifier.self, isEnabled: isEnabled, move: move)
    }

    public func swipeActionsContainer() -> some View { ignoring("swipeActionsContainer") }

    /// `onPresentationChanged` is reported as "swipeActions(onPresentationChanged:)".
    public func swipeActions<T: View>(
        edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> T,
        onPresentationChanged: @escaping (Bool) -> Void
    ) -> some View {
        swipeActions(edge: edge, allowsFullSwipe: allowsFullSwipe, content: content).approximating(
            "swipeActions(onPresentationChanged:)")
    }
}
