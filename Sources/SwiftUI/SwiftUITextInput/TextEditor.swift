public struct TextEditor: View, Control {
    @Binding private var text: String
    private let selection: Binding<TextSelection?>?
    private var hasAttributes = false
    @Environment(\.self) private var environment

    public init(text: Binding<String>, selection: Binding<TextSelection?>? = nil) {
        (_text, self.selection) = (text, selection)
    }

    /// `selection` is reported as "the attributes in a TextEditor".
    @_disfavoredOverload
    public init(text: Binding<AttributedString>, selection: Binding<AttributedTextSelection>? = nil) {
        self.init(
            text: Binding(
                get: { String(text.wrappedValue.characters) }, set: { text.wrappedValue = AttributedString($0) }))
        hasAttributes = true
    }

    public var body: some View {
        let text = text
        let _ = hasAttributes ? Fidelity.approximate("the attributes in a TextEditor") : ()
        let isClear = environment.hidesScrollBackground || environment.controlContext == .listRow
        TextInput(text: $text, kind: .editor, sharedSelection: selection)
            .background(Color(system: .background).opacity(isClear ? 0 : 1))
            .overhangingRow()
            .wrapped(named: nil) { $0.text = text }
    }
}

/// The plain style has no background.
public enum TextEditorStyle: Sendable {
    case automatic, plain
}

extension View {
    public func textEditorStyle(_ style: TextEditorStyle) -> some View {
        changingEnvironment(named: "textEditorStyle") { if style == .plain { $0.hidesScrollBackground = true } }
    }
}
