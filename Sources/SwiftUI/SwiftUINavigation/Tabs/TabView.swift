/// Shows one of its views at a time, chosen in a tab bar or by paging.
public struct TabView<SelectionValue: Hashable, Content: View>: View {
    private let selection: Binding<SelectionValue>?
    private let content: Content
    @State private var ownIndex: Int = 0
    @Kept private var container = TabContainer()
    @Environment(nearest: PageTabViewStyle.self) private var pageStyle: PageTabViewStyle?

    public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
        self.selection = selection
        self.content = content()
    }

    public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
        self.init(selection: nil, content: content)
    }

    public var body: some View {
        let (container, pageStyle) = (container, pageStyle)
        let tabs = content.changingEnvironment(named: nil) { environment in
            environment[nearest: PageTabViewStyle.self] = nil
            environment[nearest: TabSlot.self] = pageStyle == nil ? TabSlot() : nil
            environment.controlContext = .standard
            if pageStyle == nil { environment[nearest: TabBarSettings.self] = nil }
            if pageStyle == nil { environment[nearest: TabContainer.self] = container }
        }
        SubviewReader(tabs) { tabs in
            if let pageStyle {
                Pager(pages: tabs, index: index(among: tabs), style: pageStyle)
            } else {
                TabChrome(container: container, tabs: tabs, index: index(among: tabs))
            }
        }
    }

    /// Where no tab has the selected tag, the one that was last chosen stays.
    private func index(among tabs: [Subview]) -> Binding<Int> {
        let tags = tabs.map { $0.tag(as: SelectionValue.self) }
        return Binding {
            selection.flatMap { tags.firstIndex(of: $0.wrappedValue) } ?? max(0, min(ownIndex, tabs.count - 1))
        } set: { index in
            ownIndex = index
            if let tag = tags[index] { selection?.wrappedValue = tag }
        }
    }
}

/// What the tabs of a tab view share.
@MainActor
final class TabContainer: ScreenBound {
    let barLook = Collector<Change<BarLook>>()
    /// Those of the search tab's pages.
    let searches = Collector<SearchSession>()
    /// That of a `searchable` around the tab view, if a search tab is there to show it.
    let sharedSearch = StateCell<SearchSession?>(nil)
}

/// In the environment from a tab view down to the `tabItem` of each tab.
struct TabSlot: Equatable {}

public protocol TabViewStyle {}

public struct DefaultTabViewStyle: TabViewStyle {
    public init() {}
}

/// On an iPhone these are the usual tab bar.
public typealias SidebarAdaptableTabViewStyle = DefaultTabViewStyle
public typealias TabBarOnlyTabViewStyle = DefaultTabViewStyle

public struct PageTabViewStyle: TabViewStyle, Equatable {
    public enum IndexDisplayMode: Sendable {
        case automatic, always, never
    }

    let indexDisplayMode: IndexDisplayMode

    public init(indexDisplayMode: IndexDisplayMode = .automatic) {
        self.indexDisplayMode = indexDisplayMode
    }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
    public static var automatic: Self { Self() }
    public static var sidebarAdaptable: Self { Self() }
    public static var tabBarOnly: Self { Self() }
}

extension TabViewStyle where Self == PageTabViewStyle {
    public static var page: Self { Self() }

    public static func page(indexDisplayMode: Self.IndexDisplayMode) -> Self {
        Self(indexDisplayMode: indexDisplayMode)
    }
}

public protocol IndexViewStyle {}

public struct PageIndexViewStyle: IndexViewStyle, Equatable {
    public enum BackgroundDisplayMode: Sendable {
        case automatic, interactive, always, never
    }

    let backgroundDisplayMode: BackgroundDisplayMode

    public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) {
        self.backgroundDisplayMode = backgroundDisplayMode
    }
}

extension IndexViewStyle where Self == PageIndexViewStyle {
    public static var page: Self { Self() }

    public static func page(backgroundDisplayMode: Self.BackgroundDisplayMode) -> Self {
        Self(backgroundDisplayMode: backgroundDisplayMode)
    }
}

extension View {
    public func tabViewStyle(_ style: some TabViewStyle) -> some View {
        changingEnvironment(named: "tabViewStyle") { $0[nearest: PageTabViewStyle.self] = style as? PageTabViewStyle }
    }

    public func indexViewStyle(_ style: some IndexViewStyle) -> some View {
        changingEnvironment(named: "indexViewStyle") {
            $0[nearest: PageIndexViewStyle.self] = style as? PageIndexViewStyle
        }
    }
}
