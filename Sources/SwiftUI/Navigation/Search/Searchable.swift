public enum SearchFieldPlacement: Equatable, Sendable {
    public enum NavigationBarDrawerDisplayMode: Sendable {
        case automatic, always
    }

    case automatic, toolbar, sidebar, navigationBarDrawer
    case _pinnedDrawer

    public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> SearchFieldPlacement {
        displayMode == .always ? ._pinnedDrawer : .automatic
    }
}

public enum SearchScopeActivation: Sendable {
    case automatic, onTextEntry, onSearchPresentation
}

public struct DismissSearchAction {
    fileprivate let session: SearchSession?

    @MainActor @preconcurrency
    public func callAsFunction() {
        session?.cancel()
    }
}

extension EnvironmentValues {
    public var isSearching: Bool { self[nearest: SearchSession.self]?.isActive.wrappedValue ?? false }

    public var dismissSearch: DismissSearchAction { DismissSearchAction(session: self[nearest: SearchSession.self]) }
}

/// What `searchable` shares with the bar that shows its field.
final class SearchSession {
    var text: Binding<String> = .constant("")
    var isActive: Binding<Bool> = .constant(false)
    var prompt: Text?
    var isPinned = false
    var extras = SearchExtras()
    /// That of the modifier, which holds the scene's `onSubmit` and its keyboard settings.
    var environment = EnvironmentValues()
    /// Noted when any of the above is set anew.
    let changes = Dependency()

    var scopes: _ControlPart? {
        changes.noteRead()
        return isActive.wrappedValue && (extras.showsScopesAtOnce || !text.wrappedValue.isEmpty) ? extras.scopes : nil
    }

    var height: CGFloat { BarMetrics.searchHeight + (scopes == nil ? 0 : 44) }

    func cancel() {
        (text.wrappedValue, isActive.wrappedValue) = ("", false)
    }
}

/// What the modifiers around `searchable` add to it.
struct SearchExtras {
    var suggestions: _ControlPart?
    var scopes: _ControlPart?
    var showsScopesAtOnce = false
}

private struct SearchableModifier: ViewModifier {
    let text: Binding<String>
    let isPresented: Binding<Bool>?
    let placement: SearchFieldPlacement
    let prompt: Text?
    let suggestions: _ControlPart?
    @State private var ownIsActive = false
    @Kept private var session = SearchSession()

    func body(content: Content) -> some View {
        let session = session
        content.changingPage(named: nil) { $0.search = session }.changingEnvironment(named: nil) { environment in
            (session.text, session.isActive, session.prompt) = (text, isPresented ?? $ownIsActive, prompt)
            session.isPinned = placement == ._pinnedDrawer
            session.extras = environment[nearest: SearchExtras.self] ?? SearchExtras()
            session.extras.suggestions = suggestions ?? session.extras.suggestions
            environment[nearest: SearchExtras.self] = nil
            environment[nearest: SearchSession.self] = session
            session.environment = environment
            session.changes.noteChange()
        }
    }
}

extension View {
    public func searchable<S: View>(
        text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
        prompt: Text? = nil, @ViewBuilder suggestions: () -> S = { EmptyView() }
    ) -> some View {
        modifier(
            SearchableModifier(
                text: text, isPresented: isPresented, placement: placement, prompt: prompt,
                suggestions: _ControlPart(unlessEmpty: suggestions())))
    }

    public func searchable<S: View>(
        text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey, @ViewBuilder suggestions: () -> S = { EmptyView() }
    ) -> some View {
        searchable(
            text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt), suggestions: suggestions)
    }

    @_disfavoredOverload
    public func searchable<S: View>(
        text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
        prompt: some StringProtocol, @ViewBuilder suggestions: () -> S = { EmptyView() }
    ) -> some View {
        searchable(
            text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt), suggestions: suggestions)
    }

    public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View {
        let view = _ControlPart(suggestions())
        return changingSearch(named: "searchSuggestions") { $0.suggestions = view }
    }

    public func searchScopes<V: Hashable>(
        _ scope: Binding<V>, activation: SearchScopeActivation = .automatic, @ViewBuilder scopes: () -> some View
    ) -> some View {
        let picker = _ControlPart(Picker("", selection: scope, content: scopes).pickerStyle(.segmented))
        return changingSearch(named: "searchScopes") {
            ($0.scopes, $0.showsScopesAtOnce) = (picker, activation == .onSearchPresentation)
        }
    }

    public func searchCompletion(_ completion: String) -> some View {
        SearchCompletion(completion: completion, label: self)
    }

    private func changingSearch(named name: String, _ change: @escaping (inout SearchExtras) -> Void) -> some View {
        changingEnvironment(named: name) { environment in
            var extras = environment[nearest: SearchExtras.self] ?? SearchExtras()
            change(&extras)
            environment[nearest: SearchExtras.self] = extras
        }
    }
}

private struct SearchCompletion<Label: View>: View {
    let completion: String
    let label: Label
    @Environment(nearest: SearchSession.self) private var session: SearchSession?

    var body: some View {
        Button(action: { session?.text.wrappedValue = completion }, label: { label })
    }
}
