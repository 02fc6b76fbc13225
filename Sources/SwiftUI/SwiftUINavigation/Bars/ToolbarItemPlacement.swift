public enum ToolbarItemPlacement: Sendable {
    case automatic, principal, navigation, primaryAction, secondaryAction, status
    case confirmationAction, cancellationAction, destructiveAction
    case topBarLeading, topBarTrailing, navigationBarLeading, navigationBarTrailing, bottomBar, keyboard
    case subtitle, largeTitle, largeSubtitle, topBarPinnedTrailing

    public static var title: Self { .principal }
}

/// The part of a bar that a placement stands for on an iPhone.
enum ToolbarSlot: TraitKey {
    typealias Value = ToolbarSlot

    case leading, center, trailing, overflow, bottom, status, keyboard, subtitle, largeTitle, largeSubtitle

    init(_ placement: ToolbarItemPlacement) {
        self =
            switch placement {
            case .navigation, .cancellationAction, .topBarLeading, .navigationBarLeading: .leading
            case .principal: .center
            case .automatic, .primaryAction, .confirmationAction, .destructiveAction, .topBarTrailing,
                .navigationBarTrailing:
                .trailing
            case .topBarPinnedTrailing: .trailing
            case .subtitle: .subtitle
            case .largeTitle: .largeTitle
            case .largeSubtitle: .largeSubtitle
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
