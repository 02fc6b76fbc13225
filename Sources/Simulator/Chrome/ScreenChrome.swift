@MainActor
final class ScreenChrome {
    func displayList(for screen: SimulatedScreen) -> DisplayList { [] }
}
