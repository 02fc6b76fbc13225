public enum TabRole: Hashable, Sendable {
    case search, prominent
}

public typealias DefaultTabLabel = Label<Text, Image>

/// One tab of a tab view, in the form of iOS 18.
public struct Tab<Value: Hashable, Content: View, Label: View>: View {
    private let value: Value?
    private let role: TabRole?
    private let content: Content
    private let label: Label

    private init(_ value: Value?, _ role: TabRole?, _ content: Content, _ label: Label) {
        (self.value, self.role, self.content, self.label) = (value, role, content, label)
    }

    public init(
        value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
    ) {
        self.init(value, role, content(), label())
    }

    public init(role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
    where Value == Never {
        self.init(nil, role, content(), label())
    }

    public var body: some View {
        let tab = content.changingEnvironment(named: nil) { $0[nearest: TabRole.self] = role }.tabItem { label }.trait(
            TabRole.self, role)
        if let value { tab.tag(value) } else { tab }
    }
}

extension Tab where Label == DefaultTabLabel {
    public init(
        _ title: LocalizedStringKey, systemImage: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(value, role, content(), Label(title, systemImage: systemImage))
    }

    public init(
        _ title: LocalizedStringKey, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
    ) where Value == Never {
        self.init(nil, role, content(), Label(title, systemImage: systemImage))
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(value, role, content(), Label(title, systemImage: systemImage))
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
    ) where Value == Never {
        self.init(nil, role, content(), Label(title, systemImage: systemImage))
    }

    public init(
        _ title: LocalizedStringKey, image: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(value, role, content(), Label(title, image: image))
    }

    public init(_ title: LocalizedStringKey, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
    where Value == Never {
        self.init(nil, role, content(), Label(title, image: image))
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, image: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(value, role, content(), Label(title, image: image))
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
    where Value == Never {
        self.init(nil, role, content(), Label(title, image: image))
    }

    public init(value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content) {
        self.init(value, role, content(), Self.label(for: role))
    }

    public init(role: TabRole? = nil, @ViewBuilder content: () -> Content) where Value == Never {
        self.init(nil, role, content(), Self.label(for: role))
    }

    private static func label(for role: TabRole?) -> Label {
        role == .search ? Label("Search", systemImage: "magnifyingglass") : Label("", systemImage: "circle")
    }
}

/// Tabs are views here, so that one builder serves for both forms of a tab view.
public typealias TabContent<TabValue> = View
public typealias TabContentBuilder<TabValue> = ViewBuilder

extension View {
    /// Leaves a tab out of its tab view. As on iOS, no other view has this.
    @_disfavoredOverload @ViewBuilder
    public func hidden(_ hidden: Bool) -> some View {
        if !hidden { self }
    }
}

public enum TabPlacement: Hashable, Sendable {
    case automatic, pinned, sidebarOnly
}

extension View {
    @ViewBuilder
    public func tabPlacement(_ placement: TabPlacement) -> some View {
        hidden(placement == .sidebarOnly)
    }

    public func defaultVisibility(_ visibility: Visibility, for placements: AdaptableTabBarPlacement...) -> some View {
        hidden(visibility == .hidden && placements.contains(.tabBar))
    }
}

extension TabRole: TraitKey {
    package typealias Value = TabRole?
}
