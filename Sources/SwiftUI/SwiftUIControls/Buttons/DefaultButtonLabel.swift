public struct DefaultButtonLabel: View {
    fileprivate let role: ButtonRole

    public var body: some View {
        let labels: [(role: ButtonRole, title: String, symbol: String)] = [
            (.cancel, "Cancel", "xmark"), (.close, "Close", "xmark"), (.destructive, "Delete", "trash"),
        ]
        let (_, title, symbol) = labels.first { $0.role == role } ?? (role, "Done", "checkmark")
        LookReader { look in
            if look.glass == nil {
                Text(String.system(title)).approximating("Button(role:) with no label")
            } else {
                Label(String.system(title), systemImage: symbol)
            }
        }
    }
}

extension Button where Label == DefaultButtonLabel {
    public init(role: ButtonRole, action: @escaping @MainActor () -> Void) {
        self.init(role: role, action: action) { DefaultButtonLabel(role: role) }
    }
}
