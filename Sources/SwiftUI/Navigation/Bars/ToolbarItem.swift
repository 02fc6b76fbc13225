/// The items of a toolbar are views here. That leaves one `toolbar` and one builder for the type checker to try.
public typealias ToolbarContent = View
public typealias CustomizableToolbarContent = View
public typealias ToolbarContentBuilder = ViewBuilder

public enum ToolbarItemPlacement: Sendable {
    case automatic, principal, navigation, primaryAction, secondaryAction, status
    case confirmationAction, cancellationAction, destructiveAction
    case topBarLeading, topBarTrailing, navigationBarLeading, navigationBarTrailing, bottomBar, keyboard
}

/// The part of a bar that a placement stands for on an iPhone.
enum ToolbarSlot: TraitKey {
    typealias Value = ToolbarSlot

    case leading, center, trailing, overflow, bottom, status, keyboard

    init(_ placement: ToolbarItemPlacement) {
        self =
            switch placement {
            case .navigation, .cancellationAction, .topBarLeading, .navigationBarLeading: .leading
            case .principal: .center
            case .automatic, .primaryAction, .confirmationAction, .destructiveAction, .topBarTrailing,
                .navigationBarTrailing:
                .trailing
            case .secondaryAction: .overflow
            case .bottomBar: .bottom
            case .status: .status
            case .keyboard: .keyboard
            }
    }
}

extension [Subview] {
    @MainActor func items(in slot: ToolbarSlot) -> [Subview] { filter { $0[ToolbarSlot.self] ?? .trailing == slot } }
}

public struct ToolbarItem<ID, Content: View>: View {
    private let group: ToolbarItemGroup<Content>

    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) where ID == Void {
        group = ToolbarItemGroup(placement: placement, content: content)
    }

    public init(
        id: String, placement: ToolbarItemPlacement = .automatic, showsByDefault: Bool = true,
        @ViewBuilder content: () -> Content
    ) where ID == String {
        group = ToolbarItemGroup(placement: placement, content: content)
    }

    public var body: some View { group }
}

public struct ToolbarItemGroup<Content: View>: View {
    private let placement: ToolbarItemPlacement
    private let content: Content

    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        self.placement = placement
        self.content = content()
    }

    public var body: some View {
        content.trait(ToolbarSlot.self, ToolbarSlot(placement)).changingEnvironment(named: nil) { environment in
            if placement == .confirmationAction { environment.font = .headline }
            if placement == .secondaryAction { environment.controlContext = .menu }
        }
    }
}

public struct ToolbarTitleMenu<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View { EmptyView().toolbarTitleMenu { content } }
}

extension View {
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
        let styled = _ControlPart(content).changingEnvironment(named: nil) { environment in
            environment.enterBar()
            (environment.controlContext, environment.automaticButtonStyle) = (.toolbar, nil)
            environment.imageScale = .large
        }
        SubviewReader(styled) { items in
            let forKeyboard = items.items(in: .keyboard)
            EmptyView()
                .changingPage(named: nil) { $0.items = items + $0.items }
                .contributing(forKeyboard.isEmpty ? nil : forKeyboard) {
                    $0.isShown ? $0[nearest: KeyboardBar.self] : nil
                }
        }
    }
}
