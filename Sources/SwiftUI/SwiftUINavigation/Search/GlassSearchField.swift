/// A search field on glass, with the button that ends the search.
struct GlassSearchField: View {
    let session: SearchSession
    let metrics: GlassBarMetrics

    var body: some View {
        let _ = session.changes.noteRead()
        let (isActive, side) = (session.isActive.wrappedValue, metrics.bottomItemHeight)
        HStack(spacing: metrics.itemGap) {
            if session.extras.isMinimized, !isActive {
                Image(systemName: "magnifyingglass").glassButton(side: side) { session.isActive.wrappedValue = true }
            } else {
                SearchField(session: session, spacing: 10).padding(.horizontal, 12).frame(height: side).onGlass(
                    .bar, in: Capsule())
            }
            if isActive { Image(systemName: "xmark").glassButton(side: side) { session.cancel() } }
        }
    }
}

/// Where a page's search field goes.
enum SearchPlace {
    case navigationBar, bottom
    /// The tab view shows it, or nobody does.
    case elsewhere

    @MainActor
    init(of session: SearchSession, among items: [Subview], in environment: EnvironmentValues) {
        let bottom = items.items(in: .bottom)
        if environment.look.glassBars == nil || environment.isPad || session.prefersDrawer {
            self = .navigationBar
        } else if let tabs = environment[nearest: TabContainer.self] {
            self =
                environment[nearest: TabRole.self] == .search || tabs.sharedSearch.value === session
                ? .elsewhere : .navigationBar
        } else {
            self =
                bottom.isEmpty || bottom.contains { $0[ToolbarDefaultItemKind.self] == .search }
                ? .bottom : .navigationBar
        }
    }
}
