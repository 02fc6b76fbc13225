public struct ListItemTint: Sendable {
    fileprivate let color: Color

    public static let monochrome: ListItemTint = ListItemTint(color: .secondary)

    public static func fixed(_ tint: Color) -> ListItemTint { ListItemTint(color: tint) }

    public static func preferred(_ tint: Color) -> ListItemTint { ListItemTint(color: tint) }
}

extension View {
    public func listRowInsets(_ insets: EdgeInsets?) -> some View {
        changingRow(named: "listRowInsets") { $0.insets = insets?.checked }
    }

    public func listRowInsets(_ edges: Edge.Set = .all, _ length: CGFloat?) -> some View {
        changingRow(named: "listRowInsets") { settings in
            if let length = length?.checked("listRowInsets") { settings.edgeInsets.append((edges, length)) }
        }
    }

    public func listRowBackground<V: View>(_ view: V?) -> some View {
        changingRow(named: "listRowBackground") { if let view { $0.background = view } }
    }

    public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
        changingRow(named: "listRowSeparator") { $0.separator.set(visibility, on: edges) }
    }

    public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
        changingRow(named: "listRowSeparatorTint") { $0.separator.set(tint: color, on: edges) }
    }

    public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
        changingRow(named: "listSectionSeparator") { $0.sectionSeparator.set(visibility, on: edges) }
    }

    public func listSectionSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
        changingRow(named: "listSectionSeparatorTint") { $0.sectionSeparator.set(tint: color, on: edges) }
    }

    public func listItemTint(_ tint: ListItemTint?) -> some View {
        changingEnvironment(named: "listItemTint") { if let tint { $0.tint = AnyShapeStyle(tint.color) } }
    }

    @_disfavoredOverload
    public func listItemTint(_ tint: Color?) -> some View {
        listItemTint(tint.map(ListItemTint.fixed))
    }

    public func badge(_ label: Text?) -> some View {
        changingRow(named: "badge", role: .tabSetting) { $0.badge = label }
    }

    public func badge(_ count: Int) -> some View {
        badge(count == 0 ? nil : Text("\(count)"))
    }

    @_disfavoredOverload
    public func badge(_ key: LocalizedStringKey?) -> some View {
        badge(key.map { Text($0) })
    }

    @_disfavoredOverload
    public func badge<S: StringProtocol>(_ label: S?) -> some View {
        badge(label.map { Text($0) })
    }

    public func badgeProminence(_ prominence: BadgeProminence) -> some View {
        changingRow(named: "badgeProminence") { $0.badgeProminence = prominence }
    }

    public func deleteDisabled(_ isDisabled: Bool) -> some View {
        changingRow(named: "deleteDisabled") { $0.isDeleteDisabled = isDisabled }
    }

    public func moveDisabled(_ isDisabled: Bool) -> some View {
        changingRow(named: "moveDisabled") { $0.isMoveDisabled = isDisabled }
    }

    public func selectionDisabled(_ isDisabled: Bool = true) -> some View {
        changingRow(named: "selectionDisabled") { $0.isSelectionDisabled = isDisabled }
    }

}

extension DynamicViewContent {
    public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent {
        changingRow(named: "onDelete") { $0.onDelete = action }
    }

    public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent {
        changingRow(named: "onMove") { $0.onMove = action }
    }
}
