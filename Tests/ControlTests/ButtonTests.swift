import TestSupport
import Testing

@MainActor
struct ButtonTests {
    private var square: some View { Rectangle().frame(width: 40, height: 20) }

    @Test func firesWhenTheFingerLiftsNearIt() throws {
        let count = StateCell(0)
        let stage = Stage { Button("Go") { count.value += 1 }.named("go") }
        try stage.tap("go")
        stage.drag(from: CGPoint(x: 200, y: 400), to: CGPoint(x: 200, y: 440))
        stage.drag(from: CGPoint(x: 200, y: 400), to: CGPoint(x: 200, y: 600))
        #expect(count.value == 2)
    }

    @Test func disabledButtonAndScrollingDoNotFire() throws {
        let count = StateCell(0)
        try Stage { Button("Go") { count.value += 1 }.disabled(true).named("go") }.tap("go")
        let scrolling = Stage {
            ScrollView { Button(action: { count.value += 1 }, label: { Color.red.frame(height: 2000) }) }
        }
        scrolling.drag(from: CGPoint(x: 200, y: 400), to: CGPoint(x: 200, y: 360))
        #expect(count.value == 0)
    }

    @Test func labelTakesTheTintUnlessTheSceneSetsAForeground() throws {
        let button = Button(action: {}, label: { square })
        let cases: [(any View, UInt32)] = [
            (button, 0x007AFF), (button.tint(.green), 0x34C759), (button.foregroundColor(.orange), 0xFF9500),
            (button.buttonStyle(.plain), 0x000000), (button.buttonStyle(.borderedProminent), 0xFFFFFF),
            (Button(role: .destructive, action: {}, label: { square }), 0xFF3B30),
        ]
        for (view, color) in cases { #expect(try Stage { AnyView(view) }.color(x: 200, y: 400) == color) }
    }

    /// Measured on an iPhone.
    @Test func borderedButtonHasItsSizeAndFill() throws {
        let stage = Stage(.device()) { Button("Toggle Preferences") {}.buttonStyle(.bordered).named("b") }
        let frame = stage.rect("b")
        #expect(abs(frame.width - 171.33) <= 1)
        #expect(abs(frame.height - 34.33) < 0.01)
        #expect(try stage.color(x: frame.minX + 4, y: frame.midY).isNear(0xE9E9EB))
    }

    private struct Reporting: ButtonStyle {
        @Environment(\.isEnabled) private var isEnabled

        func makeBody(configuration: Configuration) -> some View {
            Text(verbatim: "\(isEnabled) \(configuration.isPressed)")
        }
    }

    @Test func styleSeesThePressAndTheEnvironment() {
        #expect(Stage { Button("") {}.buttonStyle(Reporting()).disabled(true) }.texts == ["false false"])
        let stage = Stage { Button("") {}.buttonStyle(Reporting()) }
        stage.screen.send(.pointerDown(CGPoint(x: 200, y: 400)))
        #expect(stage.texts == ["true true"])
        stage.screen.send(.pointerUp(CGPoint(x: 200, y: 400)))
        #expect(stage.texts == ["true false"])
    }

    private struct Padded: PrimitiveButtonStyle {
        func makeBody(configuration: Configuration) -> some View { Button(configuration).padding(1) }
    }

    @Test func buttonInAStyleGetsTheNextStyleOut() {
        let stage = Stage {
            Button(action: {}, label: { square }).buttonStyle(Padded()).buttonStyle(.bordered).named("b")
        }
        #expect(stage.rect("b").size == CGSize(width: 66, height: 36))
    }

    @Test func labelStylesChooseTheParts() {
        let label = Label(title: { square }, icon: { Circle().frame(width: 10, height: 10) })
        let cases: [(any View, CGFloat)] = [
            (label, 58), (label.labelStyle(.iconOnly), 10), (label.labelStyle(.titleOnly), 40),
        ]
        for (view, width) in cases { #expect(Stage { AnyView(view).named("l") }.rect("l").width == width) }
    }
}
