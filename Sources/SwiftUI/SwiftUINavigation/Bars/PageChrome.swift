/// A page with its background and its bars.
struct PageChrome: View {
    let page: NavigationPage
    let content: Subview
    @Kept private var scroll = ScrollWatch()
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let settings = page.settings.applied(to: PageSettings())
        let place = settings.search.map { SearchPlace(of: $0, among: settings.items, in: environment) }
        let parts = NavigationBar.Parts(
            page: page, settings: settings, search: place == .navigationBar ? settings.search : nil,
            environment: environment)
        let bottomSearch = place == .bottom ? settings.search : nil
        let (items, status) = (settings.items.items(in: .bottom), settings.items.items(in: .status))
        let hasBottomBar =
            settings.bottomBar.visibility != .hidden && !(items.isEmpty && status.isEmpty && bottomSearch == nil)
        let bottomBar: any View =
            environment.look.glassBars.map {
                GlassBottomBar(items: items, status: status, search: bottomSearch, metrics: $0)
            }
            ?? BottomBar(items: items, status: status)
            .bar(settings.bottomBar, along: .bottom, overContent: hasBottomBar && scroll.hasContentBelow.value)
        page.lists.collapsibleHeight.value = parts?.collapsibleHeight ?? 0
        page.lists.hasTallBar.value = parts?.isTall == true

        return
            content
            .watched(by: scroll)
            .layered(_ControlPart(settings.search.map(SearchSuggestions.init)), behind: false)
            .dockingUnderKeyboard(
                hasBottomBar ? _ControlPart(bottomBar) : nil, unless: bottomSearch?.isActive.wrappedValue == true
            )
            .contributing(place == .elsewhere ? settings.search : nil) {
                $0[nearest: TabRole.self] == .search ? $0[nearest: TabContainer.self]?.searches : nil
            }
            .docking(parts.map { NavigationBar(parts: $0, scroll: scroll) }, at: .top)
            .wrapped(
                named: nil,
                rule: StatusBarOverlapRule(
                    statusBarHeight: parts == nil || environment.look.glassBars != nil ? 0 : environment.statusBarHeight
                )
            )
            .layered(_ControlPart(settings.background ?? Color(system: .background)).ignoresSafeArea(), behind: true)
    }
}

/// Under a Dynamic Island the safe area starts lower than the status bar ends, and a navigation bar goes by the latter.
private struct StatusBarOverlapRule: WrapperRule, Equatable {
    let statusBarHeight: CGFloat

    func placeChildren(of node: LayoutNode) {
        let inset = node.safeAreaInsets().top
        let isUnderIsland = statusBarHeight > 0 && (statusBarHeight + 1...statusBarHeight + 10).contains(inset)
        // Measured: the bar starts at 53.67 under an inset of 59. Its start at 56.33 under one of 62 is not measured.
        let overlap: CGFloat = isUnderIsland ? (inset < 60 ? 16 : 17) / 3 : 0
        let offer = node.proposal.reduced(by: CGSize(width: 0, height: -overlap))
        node.place(node.primary, Placement(CGPoint(x: 0, y: -overlap), offer))
    }
}
