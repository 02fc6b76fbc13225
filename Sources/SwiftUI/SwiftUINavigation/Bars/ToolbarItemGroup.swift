public struct ToolbarItemGroup<Content: View>: View {
    private let placement: ToolbarItemPlacement
    private let content: Content

    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        self.placement = placement
        self.content = content()
    }

    /// The label names the group where a bar is being customised, which an iPhone does not offer.
    /// `label` has no effect: an iPhone's bars cannot be customised.
    public init(
        placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content,
        @ViewBuilder label: () -> some View
    ) {
        self.init(placement: placement, content: content)
    }

    public var body: some View {
        content.trait(ToolbarSlot.self, ToolbarSlot(placement)).adaptingWithGlass().changingEnvironment(named: nil) {
            environment in
            if environment.isOnBarGlass, [.leading, .trailing, .bottom].contains(ToolbarSlot(placement)) {
                environment.font = .body.weight(.medium)
                // Measured: Cancel is lighter than other items, and a cross in its place is not.
                if placement == .cancellationAction {
                    (environment.font, environment.textSettings.leastSymbolWeight) = (.body, 500)
                }
            }
            if placement == .confirmationAction {
                environment.font = .headline
                if environment.isOnBarGlass {
                    environment.automaticButtonStyle = AnyPrimitiveButtonStyle(GlassProminentButtonStyle())
                }
            }
            if placement == .secondaryAction { environment.controlContext = .menu }
        }
    }
}
