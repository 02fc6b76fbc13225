import SwiftUI

/// Marks a view as something that the mouse can point at and click. Scenes know only fingers, which cannot hover.
struct Hotspot: Equatable, TraitKey {
    typealias Value = Hotspot

    var action: Action
    var tip: String?
    var shortcut: String?

    init(_ action: Action, tip: String? = nil) {
        self.action = action
        self.tip = tip
        guard case .command(let command) = action else { return }
        (self.tip, shortcut) = (tip ?? command.label.summary, command.shortcut)
    }
}

extension View {
    func hotspot(_ hotspot: Hotspot) -> some View {
        wrapped(named: nil) { element in
            element.ownTrait = (ObjectIdentifier(Hotspot.self), hotspot)
            element.touchArea = .frame
        }
    }
}

extension EnvironmentValues {
    var hoveredAction: Action? {
        get { self[HoveredActionKey.self] }
        set { self[HoveredActionKey.self] = newValue }
    }
}

private enum HoveredActionKey: EnvironmentKey {
    static var defaultValue: Action? { nil }
}
