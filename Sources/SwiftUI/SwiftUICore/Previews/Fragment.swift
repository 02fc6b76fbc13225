/// A stretch of an edited body that was compiled by itself. Its type says nothing of it, so the code around it stays.
///
/// Only code on the main actor can make one, so none is moved to where its tasks would run on another.
@MainActor
public struct _Fragment {
    package nonisolated(unsafe) let content: any View

    public init(_ content: any View) {
        self.content = content
    }

    /// For an `if` or a `switch`.
    public init(@ViewBuilder building content: () -> some View) {
        self.content = content()
    }
}

extension _Fragment: PrimitiveView {
    public func _update(_ node: _ViewNode) {
        node.setContent(content)
    }
}

extension _Fragment: AnyIndirect {
    nonisolated var anyValue: Any { content }

    static var comparison: ValueComparison {
        ValueComparison { a, b in ValueComparison.areSame(a.load(as: Self.self).content, b.load(as: Self.self).content)
        }
    }
}
