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

private struct Reorderable<Content: DynamicViewContent>: DynamicViewContent {
    let content: Content
    let collection: AnyHashable

    @Environment(\.self) private var environment: EnvironmentValues

    var data: Content.Data { content.data }

    var body: some View {
        let (container, data) = (environment[nearest: ReorderContainer.self], content.data)
        let isInList = environment.controlContext == .listRow
        let members = ReorderItem.Collection(id: collection) { data.dropFirst($0).first }
        return
            content
            .onMove(
                perform: container.map { container in
                    { offsets, destination in
                        for offset in offsets { container.move(offset, of: members, to: destination, of: members) }
                    }
                }
            )
            .wrapped(named: "reorderable") { element in
                let item = element.storage { ReorderItem(wrapper: element) }
                item.join(container, in: members)
                element[own: ReorderItem.self] = container == nil ? nil : item
                // A list moves the whole row.
                guard !isInList else { return }
                (item.element, element.responder) = (element, container == nil ? nil : item)
                element.transform = { _ in CGAffineTransform(translationX: item.shift.width, y: item.shift.height) }
            }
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
        let action: ReorderContainer.Action = { source, next, collection in
            guard let source = source as? Item, let collection = collection.base as? CollectionID else { return }
            let before = next.flatMap { $0 as? Item }?[keyPath: itemID]
            move(
                ReorderDifference(
                    sources: [source[keyPath: itemID]],
                    destination: .init(position: before.map { .before($0) } ?? .end, collectionID: collection)))
        }
        return onUpdate(named: "reorderContainer") { node, environment in
            let container = node.storage(ReorderContainer.init)
            container.action = action
            environment[nearest: ReorderContainer.self] = isEnabled ? container : nil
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
}
