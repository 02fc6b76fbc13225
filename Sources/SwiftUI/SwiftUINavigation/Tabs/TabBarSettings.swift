public enum TabBarMinimizeBehavior: Hashable, Sendable {
    case automatic, never, onScrollDown, onScrollUp
}

public enum TabViewBottomAccessoryPlacement: Hashable, Sendable {
    case inline, expanded
}

public enum TabSearchActivation: Hashable, Sendable {
    case automatic, searchTabSelection
}

/// What the modifiers around a tab view ask of its bar.
struct TabBarSettings {
    var minimizing = TabBarMinimizeBehavior.automatic
    var accessory: _ControlPart?
    var activation = TabSearchActivation.automatic
}

extension EnvironmentValues {
    public var tabViewBottomAccessoryPlacement: TabViewBottomAccessoryPlacement? {
        self[nearest: TabViewBottomAccessoryPlacement.self]
    }
}

extension View {
    public func tabBarMinimizeBehavior(_ behavior: TabBarMinimizeBehavior) -> some View {
        changingTabBar(named: "tabBarMinimizeBehavior") { $0.minimizing = behavior }
    }

    public func tabViewBottomAccessory(isEnabled: Bool = true, @ViewBuilder content: () -> some View) -> some View {
        let accessory = isEnabled ? _ControlPart(unlessEmpty: content()) : nil
        return changingTabBar(named: "tabViewBottomAccessory") { $0.accessory = accessory }
    }

    public func tabViewSearchActivation(_ activation: TabSearchActivation) -> some View {
        changingTabBar(named: "tabViewSearchActivation") { $0.activation = activation }
    }

    private func changingTabBar(named name: String, _ change: @escaping @MainActor (inout TabBarSettings) -> Void)
        -> some View
    {
        changingEnvironment(named: name) { environment in
            if environment.look.glassBars == nil { Fidelity.ignore(name) }
            var settings = environment[nearest: TabBarSettings.self] ?? TabBarSettings()
            change(&settings)
            environment[nearest: TabBarSettings.self] = settings
        }
    }
}
