/// Owns the focus and the selection of a field, so that they outlive a reload.
struct TextInput: View {
    @Binding var text: String
    let kind: EditableText.Kind
    var prompt: _ControlPart?
    var onCommit: () -> Void = {}
    var onEditingChanged: (Bool) -> Void = { _ in }
    @State private var selection = Selection(caret: 0)
    @State private var isFocused = false
    @Environment(\.hasFieldBorder) private var hasBorder

    var body: some View {
        // The element reads these outside any body, so this one depends on them in its place.
        let _ = (selection, isFocused)
        EditableText(
            text: $text, selection: $selection, isFocused: $isFocused, kind: kind,
            hasBorder: hasBorder && kind != .editor, prompt: text.isEmpty ? prompt : nil,
            onEditingChanged: onEditingChanged, onCommit: onCommit)
    }
}
