/// What a scene asks of one bar.
struct BarLook {
    var visibility: Visibility = .automatic
    var background: AnyShapeStyle?
    var backgroundVisibility: Visibility = .automatic
    var colorScheme: ColorScheme?

    /// A bar is clear until content lies beneath it.
    func showsBackground(overContent: Bool) -> Bool {
        backgroundVisibility == .automatic ? overContent : backgroundVisibility == .visible
    }
}

extension View {
    /// Makes the view a bar along `edge`, whose background reaches to the edge of the screen.
    ///
    /// - Parameter proxy: What UIKit asks for, over content or not. A style in `look` wins over it.
    func bar(
        _ look: BarLook, along edge: VerticalEdge, overContent: Bool,
        proxy: @MainActor (Bool) -> BarAppearance = BarAppearance.init(overContent:)
    ) -> some View {
        let isFilled = look.showsBackground(overContent: overContent)
        var appearance =
            look.background == nil && look.backgroundVisibility != .hidden
            ? proxy(isFilled) : BarAppearance(overContent: isFilled)
        // Under glass, a bar has only the background that was asked for.
        if ScreenRuntime.current.look.glassBars != nil {
            appearance.dropSystemBackground(keepsFill: look.background != nil)
        }
        let background = ZStack(alignment: edge == .top ? .bottom : .top) {
            Color.clear
            if appearance.isFrosted { Rectangle().fill(look.background ?? AnyShapeStyle(.bar)) }
            appearance.color
            if let color = appearance.separator { Hairline(color: color) }
        }
        .ignoresSafeArea(.container, edges: [.horizontal, edge == .top ? .top : .bottom])
        return touchableThroughout()
            .trait(BarMark.self, BarMark(edge: edge))
            .layered(background, behind: true)
            .changingEnvironment(named: nil) { environment in
                if isFilled, let scheme = look.colorScheme { environment.colorScheme = scheme }
                environment.resetForegroundStyle()
                environment.enterBar()
            }
    }

    /// Adds a bar to the view's safe area. An absent one takes no room.
    func docking(_ bar: (some View)?, at edge: Edge) -> some View {
        wrapped(named: nil, layer: _ControlPart(bar)) {
            $0.setRule(
                SafeAreaInsetRule(edge: edge, alignment: HorizontalAlignment.center.key, spacing: 0, isLocal: false))
        }
    }

    /// Adds a bar that stays at the bottom of the screen, where the keyboard covers it.
    /// - Parameter rises: It holds the field that is being typed in, and so stays above the keyboard.
    func dockingUnderKeyboard(_ bar: (some View)?, unless rises: Bool = false) -> some View {
        wrapped(named: nil, rule: rises ? PassthroughRule() : KeyboardAvoidanceRule())
            .docking(bar, at: .bottom)
            .ignoresSafeArea(.keyboard, edges: rises ? [] : .bottom)
    }
}

/// Takes from its view what the keyboard covers, after a container has reached beneath the keyboard.
private struct KeyboardAvoidanceRule: WrapperRule, Equatable {
    func placeChildren(of node: LayoutNode) {
        let layers = node.safeArea.map { Array(sequence(first: $0, next: \.enclosing)) } ?? []
        let tops = layers.filter { $0.bands.contains { $0.regions == .keyboard && $0.insets.bottom > 0 } }
            .map(\.inner.maxY)
        let covered = max(0, min(node.frame.maxY - (tops.min() ?? .infinity), node.frame.height))
        // The new band is the only one of the keyboard's, so that a view which ignores it stops at the bar.
        let outer = layers.reversed().reduce(SafeArea?.none) { enclosing, layer in
            SafeArea(
                box: layer.box, bands: layer.bands.filter { $0.regions != .keyboard }, enclosing: enclosing,
                isLocal: layer.isLocal)
        }
        node.place(node.primary, aboveKeyboard: covered, inside: covered > 0 ? outer : node.safeArea)
    }
}
