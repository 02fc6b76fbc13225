/// A picker's content and selection, without their types.
@MainActor
package struct Choices {
    /// One view of the content.
    package struct Choice: Identifiable {
        package let view: Subview
        package let isSelected: Bool
        /// Nil for a view without a tag of the selection's type.
        package let select: (() -> Void)?

        package var id: Subview.ID { view.id }
    }

    private let content: _ControlPart
    private let describe: @MainActor ([Subview]) -> [Choice]

    package init<Value: Hashable>(_ content: some View, selections: [Binding<Value>]) {
        self.content = _ControlPart(content)
        describe = { views in
            let selected = Set(selections.map(\.wrappedValue))
            let choices = views.map { view in
                let tag = view.tag(as: Value.self)
                return Choice(
                    view: view, isSelected: tag.map { selected == [$0] } ?? false,
                    select: tag.map { tag in { for selection in selections { selection.wrappedValue = tag } } })
            }
            if selected.count == 1, !choices.isEmpty, !choices.contains(where: \.isSelected) {
                Fidelity.warn("A Picker's selection matches none of its tags. Are they of type \(Value.self)?")
            }
            return choices
        }
    }

    package func read(@ViewBuilder _ build: @escaping ([Choice]) -> some View) -> some View {
        SubviewReader(content) { build(describe($0)) }
    }
}

extension Subview {
    /// The first text in the view, which is all that some controls show of it.
    package var firstText: String? {
        func text(in element: Element) -> String? { element.text ?? element.children.lazy.compactMap(text).first }
        return text(in: element)
    }
}
