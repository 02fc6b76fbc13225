/// What the modifiers around a scroll view ask of it.
struct ScrollSettings: Equatable {
    var isDisabled = false
    var showsIndicators = true
    var dismissesKeyboard = false
    var clips = true
    var margins = EdgeInsets()
    var defaultAnchor: UnitPoint?
    var snapping: ScrollSnapping?

    /// The part that also holds for scroll views inside this one.
    var inherited: ScrollSettings {
        ScrollSettings(isDisabled: isDisabled, showsIndicators: showsIndicators, dismissesKeyboard: dismissesKeyboard)
    }
}

private enum ScrollSettingsKey: EnvironmentKey {
    static var defaultValue: ScrollSettings { ScrollSettings() }
}

extension EnvironmentValues {
    var scrollSettings: ScrollSettings {
        get { self[ScrollSettingsKey.self] }
        set { self[ScrollSettingsKey.self] = newValue }
    }

    public var isScrollEnabled: Bool {
        get { !scrollSettings.isDisabled }
        set { scrollSettings.isDisabled = !newValue }
    }
}

public enum ScrollIndicatorVisibility: Sendable {
    case automatic, visible, hidden, never
}

public enum ScrollDismissesKeyboardMode: Sendable {
    case automatic, immediately, interactively, never
}

public enum ScrollBounceBehavior: Sendable {
    case automatic, always, basedOnSize
}

public enum ContentMarginPlacement: Sendable {
    case automatic, scrollContent, scrollIndicators
}

extension View {
    public func scrollDisabled(_ disabled: Bool) -> some View {
        changingEnvironment(named: "scrollDisabled") { if disabled { $0.scrollSettings.isDisabled = true } }
    }

    public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
        -> some View
    {
        changingEnvironment(named: "scrollIndicators") {
            $0.scrollSettings.showsIndicators = visibility == .automatic || visibility == .visible
        }
    }

    public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View {
        changingEnvironment(named: "scrollDismissesKeyboard") {
            $0.scrollSettings.dismissesKeyboard = mode == .immediately || mode == .interactively
        }
    }

    /// Has no effect: it changes only how content follows a finger beyond its ends.
    public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = [.vertical]) -> some View {
        self
    }

    public func scrollClipDisabled(_ disabled: Bool = true) -> some View {
        changingEnvironment(named: "scrollClipDisabled") { $0.scrollSettings.clips = !disabled }
    }

    public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
        changingEnvironment(named: "defaultScrollAnchor") { $0.scrollSettings.defaultAnchor = anchor }
    }

    public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
        contentMargins(.all, length, for: placement)
    }

    public func contentMargins(
        _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
    )
        -> some View
    {
        contentMargins(edges, EdgeInsets(length ?? 0), for: placement)
    }

    public func contentMargins(
        _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
    )
        -> some View
    {
        changingEnvironment(named: "contentMargins") { environment in
            guard placement != .scrollIndicators else { return }
            for edge in Edge.allCases where edges.contains(edge: edge) {
                environment.scrollSettings.margins[edge] = insets[edge]
            }
        }
    }
}
