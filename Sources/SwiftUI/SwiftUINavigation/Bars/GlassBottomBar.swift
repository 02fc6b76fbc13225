/// The items and the search field that float at the bottom of a page.
struct GlassBottomBar: View {
    let items: [Subview]
    let status: [Subview]
    let search: SearchSession?
    let metrics: GlassBarMetrics

    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let field = search.map { _ControlPart(GlassSearchField(session: $0, metrics: metrics)) }
        let isSearching = search?.isActive.wrappedValue == true
        let scopes = search?.scopes
        HStack {
            if isSearching || items.isEmpty {
                field.frame(maxWidth: .infinity, alignment: .trailing)
            } else {
                GlassItems(items: items, metrics: metrics, isAtBottom: true, search: field)
            }
        }
        .frame(maxWidth: .infinity, alignment: status.isEmpty ? .center : .leading)
        .overlay { if !isSearching { HStack { Borrowed(status) } } }
        .frame(height: metrics.bottomItemHeight)
        .padding(.top, scopes == nil ? 0 : environment.look.bars.searchScopesHeight)
        .overlay(alignment: .top) { scopes }
        .padding(.horizontal, isSearching ? metrics.activeSearchMargin : metrics.searchMargin)
        .floating(
            distance: isSearching || isAboveTabBar ? nil : metrics.searchMargin,
            gap: isSearching ? metrics.activeSearchMargin : metrics.tabGap, in: environment)
    }

    private var isAboveTabBar: Bool {
        environment[nearest: TabContainer.self].map { $0.barLook.applied(to: BarLook()).visibility != .hidden } ?? false
    }
}

extension View {
    /// Makes the view a bar that floats at a distance from the bottom of the screen, or else a gap above the safe area's.
    func floating(distance: CGFloat?, gap: CGFloat = 0, in environment: EnvironmentValues) -> some View {
        trait(BarMark.self, BarMark(edge: .bottom))
            .padding(.bottom, distance.map { $0 - environment.screenInsets.bottom } ?? gap)
            .changingEnvironment(named: nil) { environment in
                environment.resetForegroundStyle()
                environment.enterBar()
            }
    }
}
