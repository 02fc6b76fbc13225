/// What the content of a page asks of its bars.
struct PageSettings {
    var title: Text?
    var subtitle: Text?
    var titleDisplayMode: ToolbarTitleDisplayMode = .automatic
    var editableTitle: Binding<String>?
    var titleMenu: _ControlPart?
    var hidesTitle = false
    var hidesBackButton = false
    var role: ToolbarRole = .automatic
    var navigationBar = BarLook()
    var bottomBar = BarLook()
    var items: [Subview] = []
    var search: SearchSession?
    var background: (any View)?
}

public enum ToolbarTitleDisplayMode: Sendable {
    case automatic, inline, inlineLarge, large
}

public enum NavigationBarItem {
    public enum TitleDisplayMode: Sendable {
        case automatic, inline, large
    }
}

public enum ToolbarRole: Sendable {
    case automatic, navigationStack, browser, editor
}

extension View {
    public func navigationTitle(_ title: Text) -> some View {
        changingPage(named: "navigationTitle") { $0.title = title }
    }

    public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View {
        navigationTitle(Text(titleKey))
    }

    @_disfavoredOverload
    public func navigationTitle(_ title: some StringProtocol) -> some View {
        navigationTitle(Text(title))
    }

    @_disfavoredOverload
    public func navigationTitle<Title: _Resource>(_ title: Title) -> some View { navigationTitle(title._text) }

    @_disfavoredOverload
    public func navigationTitle(_ title: Binding<String>) -> some View {
        let text = Text(title.wrappedValue)
        return changingPage(named: "navigationTitle") { ($0.title, $0.editableTitle) = (text, title) }
    }

    public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
        -> some View
    {
        changingPage(named: "navigationBarTitle") { settings in
            settings.title = title
            if displayMode != .automatic { settings.titleDisplayMode = displayMode == .large ? .large : .inline }
        }
    }

    public func navigationBarTitle(
        _ titleKey: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationBarTitle(Text(titleKey), displayMode: displayMode)
    }

    @_disfavoredOverload
    public func navigationBarTitle(
        _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationBarTitle(Text(title), displayMode: displayMode)
    }

    public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View {
        changingPage(named: "navigationBarTitleDisplayMode") {
            $0.titleDisplayMode = displayMode == .automatic ? .automatic : displayMode == .large ? .large : .inline
        }
    }

    public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
        changingPage(named: "toolbarTitleDisplayMode") { $0.titleDisplayMode = mode }
    }

    public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View {
        let menu = _ControlPart(content())
        return changingPage(named: "toolbarTitleMenu") { $0.titleMenu = menu }
    }

    public func navigationSubtitle(_ subtitle: Text) -> some View {
        changingPage(named: "navigationSubtitle") { settings in
            settings.subtitle = subtitle
            if ScreenRuntime.current.look.glassBars == nil { Fidelity.ignore("navigationSubtitle") }
        }
    }

    public func navigationSubtitle(_ subtitleKey: LocalizedStringKey) -> some View {
        navigationSubtitle(Text(subtitleKey))
    }

    @_disfavoredOverload
    public func navigationSubtitle(_ subtitle: some StringProtocol) -> some View { navigationSubtitle(Text(subtitle)) }

    @_disfavoredOverload
    public func navigationSubtitle<Subtitle: _Resource>(_ subtitle: Subtitle) -> some View {
        navigationSubtitle(subtitle._text)
    }

    public func navigationDocument(_ url: URL) -> some View { ignoring("navigationDocument") }

    public func toolbarRole(_ role: ToolbarRole) -> some View {
        changingPage(named: "toolbarRole") { $0.role = role }
    }

    public func navigationBarHidden(_ hidden: Bool) -> some View {
        changingPage(named: "navigationBarHidden") { if hidden { $0.navigationBar.visibility = .hidden } }
    }

    public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View {
        changingPage(named: "navigationBarBackButtonHidden") { if hidesBackButton { $0.hidesBackButton = true } }
    }

    func changingPage(named name: String?, _ change: @escaping @MainActor (inout PageSettings) -> Void) -> some View {
        contributing(Change(apply: change), named: name) { $0[nearest: NavigationPage.self]?.settings }
    }
}
