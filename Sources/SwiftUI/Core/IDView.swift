private struct IDView<Content: View>: PrimitiveView {
    let content: Content
    let id: AnyHashable

    func _update(_ node: ViewNode) {
        node.setContent(content, key: id, isExplicit: true)
    }
}

extension View {
    /// A new identifier makes a new view, with fresh state.
    public func id<ID: Hashable>(_ id: ID) -> some View {
        IDView(content: self, id: id)
    }
}

/// Skips its view's body while the view is equal to the last one. Every `Equatable` view is treated so here.
public struct EquatableView<Content: View & Equatable>: PrimitiveView {
    public var content: Content

    public init(content: Content) {
        self.content = content
    }

    public func _update(_ node: _ViewNode) {
        node.setContent(content)
    }
}

extension View where Self: Equatable {
    public func equatable() -> EquatableView<Self> { EquatableView(content: self) }
}
