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
final class SearchSession: ScreenBound {
    var text: Binding<String> = .constant("")
    var isActive: Binding<Bool> = .constant(false)
    var prompt: Text?
    var isPinned = false
    var prefersDrawer = false
    var extras = SearchExtras()
    /// That of the modifier, which holds the scene's `onSubmit` and its keyboard settings.
    var environment = EnvironmentValues()
    /// Noted when any of the above is set anew.
    let changes = Dependency()

    var scopes: _ControlPart? {
        changes.noteRead()
        return isActive.wrappedValue && (extras.showsScopesAtOnce || !text.wrappedValue.isEmpty) ? extras.scopes : nil
    }

    var height: CGFloat {
        environment.look.bars.searchHeight + (scopes == nil ? 0 : environment.look.bars.searchScopesHeight)
    }

    func cancel() {
        clear()
        isActive.wrappedValue = false
    }

    var isEmpty: Bool { text.wrappedValue.isEmpty && (extras.tokens?.count() ?? 0) == 0 }

    func clear() {
        text.wrappedValue = ""
        if let tokens = extras.tokens { tokens.removeLast(tokens.count()) }
    }
}

/// What the modifiers around `searchable` add to it.
struct SearchExtras {
    var suggestions: _ControlPart?
    var scopes: _ControlPart?
    var showsScopesAtOnce = false
    var tokens: SearchTokens?
    var isFocused: Binding<Bool>?
    var hidesSuggestions = false
    /// At the bottom of the screen it is a button until it is used.
    var isMinimized = false
    /// The bar keeps its title and its items during a search.
    var keepsBarContent = false
}
