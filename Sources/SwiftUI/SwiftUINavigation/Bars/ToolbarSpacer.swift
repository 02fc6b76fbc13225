public enum SpacerSizing: Sendable {
    case fixed, flexible
}

extension SpacerSizing: TraitKey {
    package typealias Value = SpacerSizing
}

/// Parts the glass that neighbouring items would share.
public struct ToolbarSpacer: View {
    private let sizing: SpacerSizing
    private let placement: ToolbarItemPlacement

    public init(_ sizing: SpacerSizing = .flexible, placement: ToolbarItemPlacement = .automatic) {
        (self.sizing, self.placement) = (sizing, placement)
    }

    public var body: some View {
        LookReader { look in
            if look.glassBars != nil {
                ToolbarItem(placement: placement) { Color.clear.trait(SpacerSizing.self, sizing) }
            } else {
                ToolbarItem(placement: placement) { if sizing == .flexible, placement == .bottomBar { Spacer() } }
                    .approximating("ToolbarSpacer")
            }
        }
    }
}

/// The place of the search field among a toolbar's items.
public struct DefaultToolbarItem: View {
    private let kind: ToolbarDefaultItemKind
    private let placement: ToolbarItemPlacement

    public init(kind: ToolbarDefaultItemKind, placement: ToolbarItemPlacement = .automatic) {
        (self.kind, self.placement) = (kind, placement)
    }

    public var body: some View {
        LookReader { look in
            if look.glassBars != nil, kind == .search, placement == .bottomBar {
                ToolbarItem(placement: placement) { Color.clear.trait(ToolbarDefaultItemKind.self, kind) }
            } else {
                EmptyView().approximating("DefaultToolbarItem")
            }
        }
    }
}

extension ToolbarDefaultItemKind: TraitKey {
    package typealias Value = ToolbarDefaultItemKind
}

extension View {
    public func sharedBackgroundVisibility(_ visibility: Visibility) -> some View {
        trait(SharedBackgroundTrait.self, visibility)
    }
}
