/// Where a control stands, which decides the look of its automatic style.
package enum ControlContext: Sendable {
    case standard, listRow, toolbar, menu
}

public enum ControlSize: CaseIterable, Comparable, Hashable, Sendable {
    case mini, small, regular, large, extraLarge
}

extension EnvironmentValues {
    package var controlContext: ControlContext {
        get { self[ControlContextKey.self] }
        set { self[ControlContextKey.self] = newValue }
    }

    /// Nil for a menu item that cannot be checked.
    package var isMenuItemChecked: Bool? {
        get { self[MenuItemCheckKey.self] }
        set { self[MenuItemCheckKey.self] = newValue }
    }

    public var controlSize: ControlSize {
        get { self[ControlSizeKey.self] }
        set { self[ControlSizeKey.self] = newValue }
    }

    public var labelsVisibility: Visibility {
        get { self[LabelsVisibilityKey.self] }
        set { self[LabelsVisibilityKey.self] = newValue }
    }

    package var hidesLabels: Bool { labelsVisibility == .hidden }
}

private enum ControlContextKey: EnvironmentKey {
    static var defaultValue: ControlContext { .standard }
}

private enum MenuItemCheckKey: EnvironmentKey {
    static var defaultValue: Bool? { nil }
}

private enum ControlSizeKey: EnvironmentKey {
    static var defaultValue: ControlSize { .regular }
}

private enum LabelsVisibilityKey: EnvironmentKey {
    static var defaultValue: Visibility { .automatic }
}

extension View {
    public func controlSize(_ controlSize: ControlSize) -> some View {
        changingEnvironment(named: "controlSize") { $0.controlSize = controlSize }
    }

    public func controlSize(_ range: some RangeExpression<ControlSize>) -> some View {
        let allowed = ControlSize.allCases.filter(range.contains)
        return changingEnvironment(named: "controlSize") { environment in
            guard let least = allowed.first, let most = allowed.last else { return }
            environment.controlSize = min(max(environment.controlSize, least), most)
        }
    }

    public func labelsHidden() -> some View {
        changingEnvironment(named: "labelsHidden") { $0.labelsVisibility = .hidden }
    }

    public func labelsVisibility(_ visibility: Visibility) -> some View {
        changingEnvironment(named: "labelsVisibility") { $0.labelsVisibility = visibility }
    }

    /// In a list, lets a control reach into the row's padding, so that a row of 44 points holds it.
    package func overhangingRow(by length: CGFloat? = nil) -> some View {
        wrapped(named: nil) { element in
            let overhang =
                element.environment.controlContext == .listRow
                ? length ?? element.environment.look.controls.rowOverhang : 0
            element.setRule(OverhangRule(overhang: overhang))
        }
    }
}

/// Is shorter than its view by `overhang` at the top and at the bottom.
private struct OverhangRule: WrapperRule, Equatable {
    let overhang: CGFloat

    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        let size = node.primary.size(for: proposal)
        return CGSize(width: size.width, height: max(0, size.height - 2 * overhang))
    }

    func placement(of child: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> Placement {
        Placement(CGPoint(x: 0, y: (size.height - child.size(for: proposal).height) / 2), proposal)
    }

    func traits(of node: LayoutNode) -> LayoutTraits { node.primary.traits }
}

/// Marks a control that keeps its whole height, and takes the room for it from its list row's padding.
package enum TallControl: TraitKey {
    package typealias Value = Bool
}
