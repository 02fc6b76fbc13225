/// What the modifiers around a scroll view ask of it.
package struct ScrollSettings: Equatable {
    var isDisabled = false
    var indicatorAxes: Axis.Set = [.vertical, .horizontal]
    /// Along these, content that fits stays still under a finger.
    var rigidAxes: Axis.Set = .horizontal
    var dismissesKeyboard = false
    var hardEdges: Edge.Set = []
    /// Those without an edge effect.
    var plainEdges: Edge.Set = []
    package var clips: Bool = true
    package var margins: EdgeInsets = EdgeInsets()
    /// Even one of zero replaces the room above a list's first section.
    package var hasTopMargin: Bool = false
    var anchors = ScrollAnchors()
    var targetBehavior: AnyScrollTargetBehavior?

    /// The part that also holds for scroll views inside this one.
    package var inherited: ScrollSettings {
        ScrollSettings(
            isDisabled: isDisabled, indicatorAxes: indicatorAxes, rigidAxes: rigidAxes,
            dismissesKeyboard: dismissesKeyboard, hardEdges: hardEdges, plainEdges: plainEdges)
    }
}

private enum ScrollSettingsKey: EnvironmentKey {
    static var defaultValue: ScrollSettings { ScrollSettings() }
}

extension EnvironmentValues {
    package var scrollSettings: ScrollSettings {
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
            $0.scrollSettings.indicatorAxes.subtract(axes)
            if visibility == .automatic || visibility == .visible { $0.scrollSettings.indicatorAxes.formUnion(axes) }
        }
    }

    public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View {
        changingEnvironment(named: "scrollDismissesKeyboard") {
            $0.scrollSettings.dismissesKeyboard = mode == .immediately || mode == .interactively
        }
    }

    public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = [.vertical]) -> some View {
        changingEnvironment(named: "scrollBounceBehavior") { environment in
            environment.scrollSettings.rigidAxes.subtract(axes)
            let rigid = behavior == .basedOnSize ? axes : behavior == .automatic ? axes.intersection(.horizontal) : []
            environment.scrollSettings.rigidAxes.formUnion(rigid)
        }
    }

    public func scrollIndicatorsFlash(onAppear: Bool) -> some View {
        onUpdate(named: "scrollIndicatorsFlash") { _, _ in if onAppear { Fidelity.ignore("scrollIndicatorsFlash") }
        }
    }

    public func scrollIndicatorsFlash(trigger value: some Equatable) -> some View {
        onChange(of: value) { Fidelity.ignore("scrollIndicatorsFlash") }
    }

    public func scrollClipDisabled(_ disabled: Bool = true) -> some View {
        changingEnvironment(named: "scrollClipDisabled") { $0.scrollSettings.clips = !disabled }
    }

    public func defaultScrollAnchor(_ anchor: UnitPoint?, for role: ScrollAnchorRole? = nil) -> some View {
        changingEnvironment(named: "defaultScrollAnchor") { environment in
            if let role {
                environment.scrollSettings.anchors.byRole[role] = anchor
            } else {
                environment.scrollSettings.anchors.general = anchor ?? .zero
            }
        }
    }

    public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
        contentMargins(.all, length, for: placement)
    }

    public func contentMargins(
        _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
    )
        -> some View
    {
        contentMargins(length == nil ? [] : edges, EdgeInsets(length ?? 0), for: placement)
    }

    public func contentMargins(
        _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
    )
        -> some View
    {
        changingEnvironment(named: "contentMargins") { environment in
            guard placement != .scrollIndicators else { return }
            if edges.contains(.top) { environment.scrollSettings.hasTopMargin = true }
            for edge in Edge.allCases where edges.contains(edge: edge) {
                environment.scrollSettings.margins[edge] = insets.checked[edge]
            }
        }
    }
}

private enum ScrollBackgroundKey: EnvironmentKey {
    static var defaultValue: Bool { false }
}

extension EnvironmentValues {
    package var hidesScrollBackground: Bool {
        get { self[ScrollBackgroundKey.self] }
        set { self[ScrollBackgroundKey.self] = newValue }
    }
}
