/// One of the bars around a page.
public enum ToolbarPlacement: Sendable {
    case automatic, navigationBar, bottomBar, tabBar, statusBar
}

public enum ToolbarDefaultItemKind: Sendable {
    case sidebarToggle, title, search
}

extension View {
    public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        changingBars(bars, named: "toolbar") { $0.visibility = visibility }
    }

    public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        changingBars(bars, named: "toolbarVisibility") { $0.visibility = visibility }
    }

    @_disfavoredOverload
    public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
        changingBars(bars, named: "toolbarBackground") { $0.background = AnyShapeStyle(style) }
    }

    public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        changingBars(bars, named: "toolbarBackground") { $0.backgroundVisibility = visibility }
    }

    public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        changingBars(bars, named: "toolbarBackgroundVisibility") { $0.backgroundVisibility = visibility }
    }

    public func toolbarForegroundStyle(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
        ignoring("toolbarForegroundStyle")
    }

    public func toolbarColorScheme(_ colorScheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
        changingBars(bars, named: "toolbarColorScheme") { $0.colorScheme = colorScheme }
    }

    public func toolbar(removing defaultItemKind: ToolbarDefaultItemKind?) -> some View {
        changingPage(named: "toolbar") { settings in
            if defaultItemKind == .title { settings.hidesTitle = true }
            if defaultItemKind == .search { Fidelity.ignore("toolbar(removing: .search)") }
        }
    }

    private func changingBars(
        _ bars: [ToolbarPlacement], named name: String, _ change: @escaping @MainActor (inout BarLook) -> Void
    ) -> some View {
        contributing(bars.contains(.tabBar) ? Change(apply: change) : nil) {
            $0.isShown ? $0[nearest: TabContainer.self]?.barLook : nil
        }
        .changingStatusBar(named: nil) { style in
            guard bars.contains(.statusBar) else { return }
            var look = BarLook()
            change(&look)
            if look.visibility != .automatic { style.isHidden = look.visibility == .hidden }
            if let scheme = look.colorScheme { style.colorScheme = scheme }
        }
        .changingPage(named: name) { settings in
            if bars.isEmpty || bars.contains(.automatic) || bars.contains(.navigationBar) {
                change(&settings.navigationBar)
            }
            if bars.contains(.bottomBar) { change(&settings.bottomBar) }
        }
    }
}
