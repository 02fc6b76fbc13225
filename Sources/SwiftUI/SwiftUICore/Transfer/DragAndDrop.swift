/// Reported as "drag and drop".
open class NSItemProvider: NSObject {
    public var suggestedName: String?

    public override init() {}

    public init(object: Any) {}

    public init(item: Any?, typeIdentifier: String?) {}

    public init?(contentsOf url: URL?) {}

    public func hasItemConformingToTypeIdentifier(_ identifier: String) -> Bool { false }

    public func canLoadObject(ofClass type: Any.Type) -> Bool { false }

    @discardableResult
    public func loadObject<T>(ofClass type: T.Type, completionHandler: @escaping (T?, (any Error)?) -> Void) -> Progress
    {
        completionHandler(nil, CocoaError(.featureUnsupported))
        return Progress(totalUnitCount: 0)
    }
}

public enum DropOperation: Sendable {
    case cancel, forbidden, copy, move
}

public struct DropProposal: Sendable {
    public let operation: DropOperation

    public init(operation: DropOperation) {
        self.operation = operation
    }
}

/// Reported as "drag and drop".
public struct DropInfo {
    public let location: CGPoint

    public func hasItemsConforming(to types: [UTType]) -> Bool { false }

    public func itemProviders(for types: [UTType]) -> [NSItemProvider] { [] }
}

/// Reported as "drag and drop".
public struct DropSession {
    public let location: CGPoint
    public let size: CGSize
    public let itemsCount: Int
}

@MainActor @preconcurrency
public protocol DropDelegate {
    func performDrop(info: DropInfo) -> Bool
}

/// No drag session ever starts. Holding a view that would start one reports that.
/// So `dragContainer`, `dropDestination`, `itemProvider` and `onDrop` have no effect.
/// Reported as "drag and drop".
extension View {
    public func draggable(
        _ payload: @autoclosure () -> some Transferable, @ViewBuilder preview: () -> some View = { EmptyView() }
    ) -> some View {
        whenHeld { Fidelity.ignore("drag and drop") }
    }

    public func dropDestination<T: Transferable>(
        for type: T.Type = T.self, action: @escaping ([T], CGPoint) -> Bool,
        isTargeted: @escaping (Bool) -> Void = { _ in }
    ) -> Self { self }
    @_disfavoredOverload
    public func dropDestination<T: Transferable>(
        for type: T.Type = T.self, isEnabled: Bool = true, action: @escaping ([T], DropSession) -> Void
    ) -> Self { self }

    public func draggable(containerItemID: some Hashable & Sendable, containerNamespace: Namespace.ID? = nil)
        -> some View
    {
        whenHeld { Fidelity.ignore("drag and drop") }
    }

    public func dragContainer<Item: Transferable, ItemID: Hashable>(
        for itemType: Item.Type = Item.self, itemID: KeyPath<Item, ItemID>, in namespace: Namespace.ID? = nil,
        _ payload: @escaping ([ItemID]) -> some Collection<Item>
    ) -> Self { self }
    public func dragContainer<Item: Transferable & Identifiable>(
        for itemType: Item.Type = Item.self, in namespace: Namespace.ID? = nil,
        _ payload: @escaping ([Item.ID]) -> some Collection<Item>
    ) -> Self { self }

    public func onDrag(_ data: @escaping () -> NSItemProvider, @ViewBuilder preview: () -> some View = { EmptyView() })
        -> some View
    {
        whenHeld { Fidelity.ignore("drag and drop") }
    }

    public func itemProvider(_ action: (() -> NSItemProvider?)?) -> Self { self }
    public func onDrop(of types: [UTType], delegate: any DropDelegate) -> Self { self }
    public func onDrop(of types: [String], delegate: any DropDelegate) -> Self { self }
    public func onDrop(
        of types: [UTType], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider]) -> Bool
    ) -> Self { self }
    public func onDrop(
        of types: [UTType], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider], CGPoint) -> Bool
    ) -> Self { self }
    public func onDrop(
        of types: [String], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider]) -> Bool
    ) -> Self { self }
}

/// They have no effect, since no drag session starts.
extension DynamicViewContent {
    public func onInsert(of types: [UTType], perform action: @escaping (Int, [NSItemProvider]) -> Void) -> Self { self }
    public func dropDestination<T: Transferable>(for type: T.Type = T.self, action: @escaping ([T], Int) -> Void)
        -> Self
    { self }
}
