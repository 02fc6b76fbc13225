public enum SearchFieldPlacement: Equatable, Sendable {
    public enum NavigationBarDrawerDisplayMode: Sendable {
        case automatic, always
    }

    case automatic, toolbar, sidebar, navigationBarDrawer
    case _pinnedDrawer

    public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> SearchFieldPlacement {
        displayMode == .always ? ._pinnedDrawer : .navigationBarDrawer
    }
}

public enum SearchPresentationToolbarBehavior: Sendable {
    case automatic, avoidHidingContent
}

public enum SearchSuggestionsPlacement: Sendable {
    case automatic, menu, content

    public struct Set: OptionSet, Sendable {
        public let rawValue: Int

        public static let menu: Set = Set(rawValue: 1)
        public static let content: Set = Set(rawValue: 2)

        public init(rawValue: Int) {
            self.rawValue = rawValue
        }
    }
}

public enum SearchToolbarBehavior: Hashable, Sendable {
    case automatic, minimize
}

public enum SearchScopeActivation: Sendable {
    case automatic, onTextEntry, onSearchPresentation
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
            session.prefersDrawer = session.isPinned || placement == .navigationBarDrawer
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
        _ scope: Binding<V>, activation: SearchScopeActivation = .automatic, @ViewBuilder _ scopes: () -> some View
    ) -> some View {
        let picker = _ControlPart(SegmentedPicker(choices: Choices(scopes(), selections: [scope])))
        return changingSearch(named: "searchScopes") {
            ($0.scopes, $0.showsScopesAtOnce) = (picker, activation == .onSearchPresentation)
        }
    }

    @_disfavoredOverload
    public func searchScopes<V: Hashable>(_ scope: Binding<V>, @ViewBuilder scopes: () -> some View) -> some View {
        searchScopes(scope, activation: .automatic, scopes)
    }

    public func searchSuggestions(_ visibility: Visibility, for placements: SearchSuggestionsPlacement.Set) -> some View
    {
        changingSearch(named: "searchSuggestions") {
            if placements.contains(.content) { $0.hidesSuggestions = visibility == .hidden }
        }
    }

    public func searchFocused(_ binding: FocusState<Bool>.Binding) -> some View {
        changingSearch(named: "searchFocused") { $0.isFocused = binding.base }
    }

    public func searchFocused<V: Hashable>(_ binding: FocusState<V>.Binding, equals value: V) -> some View {
        changingSearch(named: "searchFocused") { $0.isFocused = binding.isSet(to: value) }
    }

    public func searchPresentationToolbarBehavior(_ behavior: SearchPresentationToolbarBehavior) -> some View {
        changingSearch(named: "searchPresentationToolbarBehavior") {
            $0.keepsBarContent = behavior == .avoidHidingContent
        }
    }

    public func searchToolbarBehavior(_ behavior: SearchToolbarBehavior) -> some View {
        changingSearch(named: "searchToolbarBehavior") { $0.isMinimized = behavior == .minimize }
            .onUpdate { _, environment in
                if environment.look.glassBars == nil { Fidelity.ignore("searchToolbarBehavior") }
            }
    }

    public func searchSelection(_ selection: Binding<TextSelection?>) -> some View { ignoring("searchSelection") }

    public func searchCompletion(_ completion: String) -> some View {
        SearchCompletion(label: self) { $0.text.wrappedValue = completion }
    }

    func changingSearch(named name: String?, _ change: @escaping @MainActor (inout SearchExtras) -> Void) -> some View {
        changingEnvironment(named: name) { environment in
            var extras = environment[nearest: SearchExtras.self] ?? SearchExtras()
            change(&extras)
            environment[nearest: SearchExtras.self] = extras
        }
    }
}

/// A suggestion that changes the search when it is tapped.
struct SearchCompletion<Label: View>: View {
    let label: Label
    let complete: (SearchSession) -> Void
    @Environment(nearest: SearchSession.self) private var session: SearchSession?

    var body: some View {
        Button(action: { session.map(complete) }, label: { label })
    }
}
