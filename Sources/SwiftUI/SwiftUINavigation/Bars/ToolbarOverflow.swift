/// Items that are always in the menu at the end of the navigation bar.
public struct ToolbarOverflowMenu<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View { ToolbarItemGroup(placement: .secondaryAction) { content } }
}

/// Of the items that do not fit, the lowest go into the overflow menu first.
public struct ToolbarItemVisibilityPriority: Hashable, Comparable, Sendable {
    private let rank: Int

    public static let automatic: Self = Self(rank: 0)
    public static let low: Self = Self(rank: -1000)
    public static let high: Self = Self(rank: 1000)

    private init(rank: Int) { self.rank = rank }
    public init(lowerThan other: Self) { rank = other.rank - 1 }
    public init(higherThan other: Self) { rank = other.rank + 1 }

    public static func < (a: Self, b: Self) -> Bool { a.rank < b.rank }
}

extension ToolbarItemVisibilityPriority: TraitKey {
    package typealias Value = ToolbarItemVisibilityPriority
}

public enum ToolbarMinimizationBehavior: Hashable, Sendable {
    case automatic, onScrollDown, onScrollUp, never
}

public enum ToolbarMinimizationSafeAreaAdjustment: Hashable, Sendable {
    case automatic, enabled, disabled
}

public enum ToolbarMinimizationRestoration: Hashable, Sendable {
    case automatic, atScrollEdge
}

extension View {
    public func toolbarOverflowMenu(@ViewBuilder content: () -> some View) -> some View {
        let menu = ToolbarOverflowMenu(content: content)
        return toolbar { menu }
    }

    public func visibilityPriority(_ priority: ToolbarItemVisibilityPriority) -> some View {
        trait(ToolbarItemVisibilityPriority.self, priority)
    }

    public func toolbarMinimizationBehavior(_ behavior: ToolbarMinimizationBehavior, for bars: ToolbarPlacement...)
        -> some View
    {
        ignoring("toolbarMinimizationBehavior")
    }

    public func toolbarMinimizationSafeAreaAdjustment(
        _ adjustment: ToolbarMinimizationSafeAreaAdjustment, for bars: ToolbarPlacement...
    ) -> some View {
        ignoring("toolbarMinimizationSafeAreaAdjustment")
    }

    public func toolbarMinimizationRestoration(
        _ restoration: ToolbarMinimizationRestoration, for bars: ToolbarPlacement...
    ) -> some View {
        ignoring("toolbarMinimizationRestoration")
    }

    public func contentMarginsRemoved(_ removed: Bool = true) -> some View { ignoring("contentMarginsRemoved") }
}

extension [Subview] {
    /// Moves to the overflow menu the trailing items for which a bar of glass has no room.
    /// - Parameter room: The width that is left for them and for that menu.
    @MainActor
    func fitted(in room: CGFloat, _ metrics: GlassBarMetrics) -> (shown: [Subview], overflow: [Subview]) {
        var (shown, moved): ([Subview], [Subview]) = (items(in: .trailing), [])
        func isTooWide() -> Bool {
            let count =
                shown.count { $0[SpacerSizing.self] == nil } + (moved.isEmpty && items(in: .overflow).isEmpty ? 0 : 1)
            return CGFloat(count) * (metrics.symbols.width + metrics.symbols.gap) - metrics.symbols.gap > room
        }
        func priority(_ index: Int) -> ToolbarItemVisibilityPriority {
            shown[index][ToolbarItemVisibilityPriority.self] ?? .automatic
        }
        while isTooWide(), let least = shown.indices.reversed().min(by: { priority($0) < priority($1) }) {
            moved.insert(shown.remove(at: least), at: 0)
        }
        return (shown, moved + items(in: .overflow))
    }
}
