/// The title in a navigation bar's row, with its menu. One that has a binding can be renamed there.
struct InlineTitle<Title: View>: View {
    let title: Title
    let font: Font
    let menu: _ControlPart?
    let editable: Binding<String>?
    /// The new name, while it is being typed.
    @State private var draft: String?
    @FocusState private var isFocused: Bool

    var body: some View {
        if let editable, let draft {
            TextField("", text: Binding(get: { self.draft ?? draft }, set: { self.draft = $0 }))
                .textFieldStyle(.plain)
                .font(font)
                .multilineTextAlignment(.center)
                .submitLabel(.done)
                .focused($isFocused)
                .onAppear { isFocused = true }
                .onChange(of: isFocused) { if !isFocused { finish(editable) } }
        } else if editable != nil {
            titleMenu { if let menu { menu } else { RenameButton() } }.renameAction { draft = editable?.wrappedValue }
        } else if let menu {
            titleMenu { menu }
        } else {
            title
        }
    }

    private func finish(_ editable: Binding<String>) {
        if let draft, !draft.isEmpty { editable.wrappedValue = draft }
        draft = nil
    }

    private func titleMenu(@ViewBuilder content: () -> some View) -> some View {
        Menu(content: content) {
            title.foregroundStyle(Color.primary)
            Image(systemName: "chevron.down.circle.fill")
                .font(.subheadline.bold())
                .foregroundStyle(Color(system: .tertiaryLabel))
        }
    }
}
