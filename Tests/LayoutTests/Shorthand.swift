import TestSupport

extension View {
    func named(_ identifier: String) -> some View { accessibilityIdentifier(identifier) }
}

@MainActor
func box(_ width: CGFloat?, _ height: CGFloat?) -> some View {
    Color.blue.frame(width: width, height: height)
}

/// State that a test changes from outside the tree.
@MainActor
func cell<Value>(_ value: Value) -> StateCell<Value> { StateCell(value) }

/// A view whose body is a closure, so that it reads state as a user's view would.
struct Reading<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
}
