@MainActor
final class OnScreenKeyboard {
    weak var scene: ViewHost?
    var request = KeyboardRequest()
    var isOutOfDate: Bool { false }
    func send(_ event: InputEvent, top: CGFloat) {}
    func displayList(_ configuration: ScreenConfiguration, _ environment: EnvironmentValues) -> DisplayList { [] }
}
