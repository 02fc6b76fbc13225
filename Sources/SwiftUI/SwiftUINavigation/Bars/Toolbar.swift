/// The items of a toolbar are views here. That leaves one `toolbar` and one builder for the type checker to try.
public typealias ToolbarContent = View

public typealias CustomizableToolbarContent = View

public typealias ToolbarContentBuilder = ViewBuilder

extension View {
    /// `id` has no effect: an iPhone's bars cannot be customised.
    public func toolbar<Content: View>(id: String? = nil, @ViewBuilder content: () -> Content) -> some View {
        toolbar(named: "toolbar", content: content)
    }

    public func navigationBarItems(leading: some View, trailing: some View) -> some View {
        toolbar(named: "navigationBarItems") {
            ToolbarItem(placement: .topBarLeading) { leading }
            ToolbarItem(placement: .topBarTrailing) { trailing }
        }
    }

    public func navigationBarItems(leading: some View) -> some View {
        navigationBarItems(leading: leading, trailing: EmptyView())
    }

    public func navigationBarItems(trailing: some View) -> some View {
        navigationBarItems(leading: EmptyView(), trailing: trailing)
    }

    private func toolbar(named name: String, @ViewBuilder content: () -> some View) -> some View {
        let items = content()
        return attaching(named: name) { _ in Toolbar(content: items) }
    }
}

/// Builds a toolbar's items, and lends them to the page's bars and to the keyboard's.
private struct Toolbar: View {
    let content: any View

    var body: some View {
        let styled = _ControlPart(content).adaptingWithGlass().changingEnvironment(named: nil) { environment in
            environment.enterBar()
            (environment.controlContext, environment.automaticButtonStyle) = (.toolbar, nil)
            environment.imageScale = .large
            if environment.isOnBarGlass { (environment.outerTint, environment.tint) = (environment.tint, nil) }
        }
        SubviewReader(styled) { items in
            let (forKeyboard, forBottom) = (items.items(in: .keyboard), items.items(in: .bottom))
            EmptyView()
                .changingPage(named: nil) { $0.items = items + $0.items }
                .contributing(forKeyboard.isEmpty ? nil : ToolbarItems(views: forKeyboard, bar: Self.keyboardBar)) {
                    $0.isShown ? $0[nearest: KeyboardBar.self] : nil
                }
                .contributing(forBottom.isEmpty ? nil : ToolbarItems(views: forBottom, bar: Self.screenBar)) {
                    guard !forBottom.isEmpty, $0.isShown, $0[nearest: NavigationPage.self] == nil else { return nil }
                    let isMeasured = $0.look.glassBars != nil && $0[nearest: TabContainer.self] == nil
                    let toolbar = isMeasured ? $0[nearest: ScreenToolbar.self] : nil
                    if toolbar == nil { Fidelity.ignore("a bottom toolbar outside a navigation stack") }
                    return toolbar?.items
                }
        }
    }

    /// Measured: it takes the height of its items and no more.
    private static func screenBar(_ items: [Subview]) -> any View {
        LookReader { look in
            if let metrics = look.glassBars {
                GlassItems(items: items, metrics: metrics, isAtBottom: true)
                    .frame(
                        maxWidth: .infinity, minHeight: metrics.bottomItemHeight, maxHeight: metrics.bottomItemHeight
                    )
                    .padding(.horizontal, look.bars.margin)
                    .trait(BarMark.self, BarMark(edge: .bottom))
            }
        }
    }

    private static func keyboardBar(_ items: [Subview]) -> any View {
        LookReader { look in
            if let metrics = look.glassBars {
                GlassItems(items: items, metrics: metrics, isAtBottom: true).frame(maxWidth: .infinity).padding(
                    .horizontal, look.bars.margin
                ).padding(.bottom, metrics.tabGap)
            } else {
                BottomBar(items: items).bar(
                    BarLook(background: AnyShapeStyle(Color(source: look.bars.keyboardBarColor))), along: .bottom,
                    overContent: true)
            }
        }
    }
}
