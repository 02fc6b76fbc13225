/// Stands, with a label, for a view that cannot exist here: a map, a UIKit view, a view from an outside package.
public struct _Placeholder: View {
    /// Views that are about as large as their words.
    private static let textual: Set<String> = [
        "Text", "Label", "Button", "Link", "ShareLink", "NavigationLink", "Toggle", "Picker", "PhotosPicker",
        "LocationButton", "EmojiText", "Markdown",
    ]

    private let name: String
    private let original: String

    public nonisolated init(_ name: String, standingFor original: String = "") {
        self.name = name
        self.original = original
    }

    /// Replaces a statement, which may be a view or an action.
    @discardableResult
    public nonisolated static func reached(_ name: String) -> _Placeholder {
        Fidelity.standIn(name, lasts: true)
        return _Placeholder(name, standingFor: "Text")
    }

    public var body: some View {
        let label = Text(verbatim: name).font(.caption).foregroundStyle(.secondary).lineLimit(2)

        Group {
            if Self.textual.contains(original) {
                label.padding(4).background(Color.gray.opacity(0.2))
            } else {
                Rectangle().fill(Color.gray.opacity(0.2)).overlay(label)
            }
        }
        .border(Color.gray.opacity(0.5))
        .onUpdate(named: name) { _, _ in Fidelity.standIn(name) }
    }

    /// Outside packages' image views are sized like `Image`.
    public func resizable() -> Self { self }
}

extension View {
    /// Takes the place of a modifier that cannot compile here.
    public func _omitting(_ name: String) -> Self {
        Fidelity.report(.missing, name)
        return self
    }
}
