/// One element of some content, which a container can show wherever it likes, but only once.
public struct Subview: PrimitiveView, Identifiable {
    public struct ID: Hashable, Sendable {
        fileprivate let element: ObjectIdentifier
    }

    package let element: Element
    public nonisolated let id: ID

    init(_ element: Element) {
        self.element = element
        id = ID(element: ObjectIdentifier(element))
    }

    package subscript<Key: TraitKey>(key: Key.Type) -> Key.Value? { element[trait: key] }

    /// The innermost `ForEach` row that made the element.
    package var row: ForEachRow? { element.row }

    public func _makeNode() -> _ViewNode { BorrowingNode() }

    public func _update(_ node: _ViewNode) {
        unsafeDowncast(node, to: BorrowingNode.self).borrowed = element
    }
}

public typealias SubviewsCollection = [Subview]

/// Takes its content apart into elements and shows what `build` makes of them, as a list or a picker does.
///
/// The content keeps its state whether or not it is shown, and sees the reader's environment.
public struct GroupElementsOfContent<Subviews: View, Content: View>: PrimitiveView {
    private let subviews: Subviews
    private let build: ([Subview]) -> Content

    package init(_ subviews: Subviews, @ViewBuilder build: @escaping ([Subview]) -> Content) {
        self.subviews = subviews
        self.build = build
    }

    public func _makeNode() -> _ViewNode { SubviewsNode() }

    public func _update(_ node: _ViewNode) {
        unsafeDowncast(node, to: SubviewsNode.self).read(subviews, build: build)
    }
}

package typealias SubviewReader = GroupElementsOfContent

extension Group {
    @MainActor @preconcurrency
    public init<Base: View, Result: View>(
        subviews view: Base, @ViewBuilder transform: @escaping (SubviewsCollection) -> Result
    ) where Content == GroupElementsOfContent<Base, Result> {
        self.init(content: GroupElementsOfContent(view, build: transform))
    }
}
