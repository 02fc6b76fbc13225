public enum ButtonSizing: Hashable, Sendable {
    case automatic, fitted, flexible
}

public enum SymbolColorRenderingMode: Hashable, Sendable {
    case flat, gradient
}

public enum SymbolVariableValueMode: Hashable, Sendable {
    case color, draw
}

public struct DefaultButtonLabel: View {
    fileprivate let role: ButtonRole

    public var body: some View {
        let titles: [(role: ButtonRole, title: String)] = [
            (.cancel, "Cancel"), (.close, "Close"), (.destructive, "Delete"),
        ]
        Text(String.system(titles.first { $0.role == role }?.title ?? "Done")).approximating(
            "Button(role:) with no label")
    }
}

extension Button where Label == DefaultButtonLabel {
    public init(role: ButtonRole, action: @escaping @MainActor () -> Void) {
        self.init(role: role, action: action) { DefaultButtonLabel(role: role) }
    }
}

/// Controls and lists keep their form of iOS 18.
extension View {
    public func buttonSizing(_ sizing: ButtonSizing) -> some View { approximating("buttonSizing") }
    public func labelReservedIconWidth(_ value: CGFloat) -> some View { approximating("labelReservedIconWidth") }
    public func labelIconToTitleSpacing(_ value: CGFloat) -> some View { approximating("labelIconToTitleSpacing") }
    public func sliderThumbVisibility(_ visibility: Visibility) -> some View { approximating("sliderThumbVisibility") }
    public func sectionIndexLabel(_ label: some _UnseenText) -> some View { approximating("sectionIndexLabel") }

    public func listSectionIndexVisibility(_ visibility: Visibility) -> some View {
        approximating("listSectionIndexVisibility")
    }

    public func listSectionMargins(_ edges: Edge.Set = .all, _ length: CGFloat?) -> some View {
        approximating("listSectionMargins")
    }

    public func symbolColorRenderingMode(_ mode: SymbolColorRenderingMode?) -> some View {
        approximating("symbolColorRenderingMode")
    }

    public func symbolVariableValueMode(_ mode: SymbolVariableValueMode?) -> some View {
        approximating("symbolVariableValueMode")
    }
}
