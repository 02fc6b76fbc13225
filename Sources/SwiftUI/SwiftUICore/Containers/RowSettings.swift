/// What the modifiers of a row ask of its list.
package struct RowSettings {
    package struct Separator: Equatable {
        package var hiddenEdges: VerticalEdge.Set = []
        package var topTint: Color?
        package var bottomTint: Color?

        package mutating func set(_ visibility: Visibility, on edges: VerticalEdge.Set) {
            if visibility == .hidden { hiddenEdges.formUnion(edges) } else { hiddenEdges.subtract(edges) }
        }

        package mutating func set(tint: Color?, on edges: VerticalEdge.Set) {
            if edges.contains(.top) { topTint = tint }
            if edges.contains(.bottom) { bottomTint = tint }
        }
    }

    package struct Swipe {
        package var actions: [any View] = []
        package var allowsFullSwipe: Bool = true
        /// Told when the actions are uncovered, and when they are covered again.
        package var observers: [(Bool) -> Void] = []
    }

    package var insets: EdgeInsets?
    /// They change some edges of the usual insets.
    package var edgeInsets: [(edges: Edge.Set, length: CGFloat)] = []
    package var indent: Int = 0
    package var background: (any View)?
    package var separator: Separator = Separator()
    package var sectionSeparator: Separator = Separator()
    package var badge: Text?
    package var badgeProminence: BadgeProminence = .standard
    package var leadingSwipe: Swipe = Swipe()
    package var trailingSwipe: Swipe = Swipe()
    package var onDelete: ((IndexSet) -> Void)?
    package var onMove: ((IndexSet, Int) -> Void)?
    /// Opens the row's context menu.
    package var onHold: (() -> Void)?
    package var isDeleteDisabled: Bool = false
    package var isMoveDisabled: Bool = false
    package var isSelectionDisabled: Bool = false
}

private enum RowSettingTrait: TraitKey {
    typealias Value = Change<RowSettings>
}

extension Subview {
    /// The modifier nearest to the row wins over one on its section.
    package var rowSettings: RowSettings {
        var (settings, wrapper) = (RowSettings(), element)
        while wrapper.isWrapper {
            wrapper[own: RowSettingTrait.self]?.apply(&settings)
            wrapper = wrapper.children[0]
        }
        return settings
    }
}

public enum BadgeProminence: Sendable {
    case decreased, standard, increased
}

extension View {
    /// Moves the view's rows one level in, as the children of an outline are.
    package func listRowIndented() -> some View {
        changingRow(named: nil) { $0.indent += 1 }
    }

    package func changingRow(
        named name: String?, role: Role? = nil, _ change: @escaping @MainActor (inout RowSettings) -> Void
    )
        -> ModifiedContent<Self, WrappingModifier>
    {
        trait(RowSettingTrait.self, Change(apply: change), named: name, role: role)
    }
}
