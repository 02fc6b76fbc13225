/// What the content of a sheet or a popover asks of it.
struct SheetSettings {
    var detents: Set<PresentationDetent> = [.large]
    var selection: Binding<PresentationDetent>?
    var dragIndicator: Visibility = .automatic
    var cornerRadius: CGFloat?
    var background: AnyView?
    var backgroundInteraction: PresentationBackgroundInteraction = .automatic
    var adaptation: (horizontal: PresentationAdaptation, vertical: PresentationAdaptation) = (.automatic, .automatic)
    var isDismissDisabled = false
}

typealias SheetSettingsCollector = Collector<Change<SheetSettings>>

public enum PresentationAdaptation: Sendable {
    case automatic, none, popover, sheet, fullScreenCover
}

public enum PresentationContentInteraction: Sendable {
    case automatic, resizes, scrolls
}

public struct PresentationBackgroundInteraction: Sendable {
    /// The tallest detent at which the screen behind can be touched.
    let limit: PresentationDetent?

    public static var automatic: Self { Self(limit: nil) }
    public static var disabled: Self { Self(limit: nil) }
    public static var enabled: Self { Self(limit: .large) }

    public static func enabled(upThrough detent: PresentationDetent) -> Self { Self(limit: detent) }
}

/// `fitted` and `sticky` have no effect: a sheet on an iPhone has one size.
public enum PresentationSizing: Sendable {
    case automatic, form, page, fitted

    public func fitted(horizontal: Bool, vertical: Bool) -> PresentationSizing { .fitted }
    public func sticky(horizontal: Bool = false, vertical: Bool = false) -> PresentationSizing { self }
}

extension View {
    public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>? = nil)
        -> some View
    {
        changingSheet("presentationDetents") {
            if !detents.isEmpty { ($0.detents, $0.selection) = (detents, selection) }
        }
    }

    public func presentationDragIndicator(_ visibility: Visibility) -> some View {
        changingSheet("presentationDragIndicator") { $0.dragIndicator = visibility }
    }

    public func presentationPlacement(_ placement: PresentationPlacement) -> some View {
        ignoring("presentationPlacement")
    }

    public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
        changingSheet("presentationCornerRadius") { $0.cornerRadius = cornerRadius }
    }

    public func presentationBackground(_ style: some ShapeStyle) -> some View {
        presentationBackground { Rectangle().fill(style) }
    }

    public func presentationBackground(alignment: Alignment = .center, @ViewBuilder content: () -> some View)
        -> some View
    {
        let background = ZStack(content: content).frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)
        return changingSheet("presentationBackground") { $0.background = AnyView(background) }
    }

    public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View {
        changingSheet("presentationBackgroundInteraction") { $0.backgroundInteraction = interaction }
    }

    public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
        presentationCompactAdaptation(horizontal: adaptation, vertical: adaptation)
    }

    public func presentationCompactAdaptation(horizontal: PresentationAdaptation, vertical: PresentationAdaptation)
        -> some View
    {
        changingSheet("presentationCompactAdaptation") { $0.adaptation = (horizontal, vertical) }
    }

    public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
        changingSheet("interactiveDismissDisabled") { $0.isDismissDisabled = $0.isDismissDisabled || isDisabled }
    }

    /// A scroll view in a sheet always takes the drag.
    public func presentationContentInteraction(_ behavior: PresentationContentInteraction) -> some View {
        onUpdate(named: "presentationContentInteraction") { _, _ in
            if behavior == .resizes { Fidelity.approximate("presentationContentInteraction(.resizes)") }
        }
    }

    /// Has no effect on an iPhone.
    public func presentationSizing(_ sizing: PresentationSizing) -> some View {
        approximatingOnPad("presentationSizing")
    }

    private func changingSheet(_ name: String, _ change: @escaping @MainActor (inout SheetSettings) -> Void)
        -> some View
    {
        contributing(Change(apply: change), named: name) { $0[nearest: SheetSettingsCollector.self] }
    }
}

public enum PresentationPlacement: Hashable, Sendable {
    case automatic, leading, center, trailing
}
