import TestSupport
import Testing

@MainActor
struct EditMenuTests {
    private let text = StateCell("one two")

    private func doubleTap(_ stage: Stage, x: CGFloat) {
        for _ in 0..<2 { stage.tap(at: CGPoint(x: x, y: stage.rect("field").midY)) }
        stage.settle()
    }

    private func focused(_ field: some View) throws -> Stage {
        let stage = Stage(.device()) { field.named("field") }
        try stage.tap("field")
        stage.wait(1)
        return stage
    }

    @Test func aWordIsCutAndPasted() throws {
        let stage = try focused(TextField("", text: text.binding))
        doubleTap(stage, x: 10)
        stage.tap(text: "Cut")
        #expect(text.value == " two" && UIPasteboard.general.string == "one" && !stage.texts.contains("Cut"))
        stage.press(.end)
        stage.tap(at: CGPoint(x: 300, y: stage.rect("field").midY))
        stage.settle()
        stage.tap(text: "Paste")
        #expect(text.value == " twoone" && stage.screen.isKeyboardUp)
    }

    @Test func aSecureFieldOffersNoCopy() throws {
        UIPasteboard.general.string = "secret"
        let stage = try focused(SecureField("", text: text.binding))
        doubleTap(stage, x: 10)
        #expect(stage.texts.contains("Paste") && !stage.texts.contains("Copy"))
    }

    @Test func aSelectionIsSharedBothWays() throws {
        let selection = StateCell<TextSelection?>(nil)
        let stage = try focused(TextField("", text: text.binding, selection: selection.binding))
        stage.press(.left, .left, .left, shift: true)
        #expect(selection.value == text.value.range(of: "two").map(TextSelection.init(range:)))
        selection.value = TextSelection(insertionPoint: text.value.startIndex)
        stage.type("!")
        #expect(text.value == "!one two")
    }

    @Test func selectableTextIsCopiedAndAPasteButtonTakesIt() {
        UIPasteboard.general.string = nil
        let stage = Stage {
            Text("Code").textSelection(.enabled).named("code")
            PasteButton(payloadType: String.self) { text.value = $0[0] }
        }
        stage.tap(text: "Paste")
        #expect(text.value == "one two")
        let point = CGPoint(x: stage.rect("code").midX, y: stage.rect("code").midY)
        stage.screen.send(.pointerDown(point))
        stage.wait(1)
        stage.screen.send(.pointerUp(point))
        stage.tap(text: "Copy")
        stage.tap(text: "Paste")
        #expect(text.value == "Code")
    }

    @Test func onlyTheLinkInATextOpens() {
        let stage = Stage {
            Text("[Terms](https://example.com/terms) and more words").named("text")
                .environment(
                    \.openURL,
                    OpenURLAction { url in
                        text.value = url.path
                        return .handled
                    })
        }
        let frame = stage.rect("text")
        stage.tap(at: CGPoint(x: frame.maxX - 5, y: frame.midY))
        #expect(text.value == "one two")
        stage.tap(at: CGPoint(x: frame.minX + 5, y: frame.midY))
        #expect(text.value == "/terms")
    }
}
