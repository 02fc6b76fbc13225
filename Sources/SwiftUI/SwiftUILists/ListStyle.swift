public protocol ListStyle {
    static var _kind: _ListKind { get }
}

public enum _ListKind: Sendable {
    case plain, inset, grouped, insetGrouped, sidebar
}

public struct DefaultListStyle: ListStyle {
    public static var _kind: _ListKind { .insetGrouped }

    public init() {}
}

extension ListStyle where Self == DefaultListStyle {
    public static var automatic: Self { Self() }
}

public struct PlainListStyle: ListStyle {
    public static var _kind: _ListKind { .plain }

    public init() {}
}

extension ListStyle where Self == PlainListStyle {
    public static var plain: Self { Self() }
}

public struct InsetListStyle: ListStyle {
    public static var _kind: _ListKind { .inset }

    public init() {}
}

extension ListStyle where Self == InsetListStyle {
    public static var inset: Self { Self() }
}

public struct GroupedListStyle: ListStyle {
    public static var _kind: _ListKind { .grouped }

    public init() {}
}

extension ListStyle where Self == GroupedListStyle {
    public static var grouped: Self { Self() }
}

public struct InsetGroupedListStyle: ListStyle {
    public static var _kind: _ListKind { .insetGrouped }

    public init() {}
}

extension ListStyle where Self == InsetGroupedListStyle {
    public static var insetGrouped: Self { Self() }
}

public struct SidebarListStyle: ListStyle {
    public static var _kind: _ListKind { .sidebar }

    public init() {}
}

extension ListStyle where Self == SidebarListStyle {
    public static var sidebar: Self { Self() }
}

public struct ListSectionSpacing: Sendable {
    let length: @Sendable (ListMetrics) -> CGFloat?

    public static let `default`: ListSectionSpacing = ListSectionSpacing { _ in nil }
    public static let compact: ListSectionSpacing = ListSectionSpacing { $0.footerGap }

    public static func custom(_ spacing: CGFloat) -> ListSectionSpacing { ListSectionSpacing { _ in spacing } }
}

public enum Prominence: Sendable {
    case standard, increased
}

/// What the modifiers around a list ask of it.
struct ListSettings: Equatable, EnvironmentKey {
    static var defaultValue: ListSettings { ListSettings() }

    var kind: _ListKind = .insetGrouped
    var minRowHeight: CGFloat?
    var minHeaderHeight: CGFloat?
    var rowSpacing: CGFloat?
    var sectionSpacing: CGFloat?
    var sectionMargins: [Edge: CGFloat] = [:]
    var headerProminence: Prominence = .standard
}

extension EnvironmentValues {
    var listSettings: ListSettings {
        get { self[ListSettings.self] }
        set { self[ListSettings.self] = newValue }
    }

    public var defaultMinListRowHeight: CGFloat {
        get { listSettings.minRowHeight ?? look.lists.minRowHeight }
        set { listSettings.minRowHeight = newValue.checked("defaultMinListRowHeight") ?? listSettings.minRowHeight }
    }

    public var defaultMinListHeaderHeight: CGFloat? {
        get { listSettings.minHeaderHeight }
        set { listSettings.minHeaderHeight = newValue?.checked("defaultMinListHeaderHeight") }
    }

    public var headerProminence: Prominence {
        get { listSettings.headerProminence }
        set { listSettings.headerProminence = newValue }
    }
}

extension View {
    public func listStyle<S: ListStyle>(_ style: S) -> some View {
        changingEnvironment(named: "listStyle") { $0.listSettings.kind = S._kind }
    }

    public func listRowSpacing(_ spacing: CGFloat?) -> some View {
        changingEnvironment(named: "listRowSpacing") { $0.listSettings.rowSpacing = spacing?.checked("listRowSpacing") }
    }

    public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
        changingEnvironment(named: "listSectionSpacing") {
            $0.listSettings.sectionSpacing = spacing.length($0.look.lists)?.checked("listSectionSpacing")
        }
    }

    public func listSectionSpacing(_ spacing: CGFloat) -> some View {
        listSectionSpacing(.custom(spacing))
    }

    public func headerProminence(_ prominence: Prominence) -> some View {
        changingEnvironment(named: "headerProminence") { $0.headerProminence = prominence }
    }

    public func scrollContentBackground(_ visibility: Visibility) -> some View {
        changingEnvironment(named: "scrollContentBackground") { $0.hidesScrollBackground = visibility == .hidden }
    }
}

extension View {
    public func sectionIndexLabel(_ label: some _UnseenText) -> some View { ignoring("sectionIndexLabel") }

    public func listSectionIndexVisibility(_ visibility: Visibility) -> some View {
        ignoring("listSectionIndexVisibility")
    }

    public func listSectionMargins(_ edges: Edge.Set = .all, _ length: CGFloat?) -> some View {
        changingEnvironment(named: "listSectionMargins") { environment in
            for edge in Edge.allCases where edges.contains(Edge.Set(edge)) {
                environment.listSettings.sectionMargins[edge] = length?.checked("listSectionMargins")
            }
        }
    }
}
