import TestSupport
import Testing

@MainActor
struct TextFieldTests {
    private let text = StateCell("")

    private func focused(_ field: some View) throws -> Stage {
        let stage = Stage(.device()) { field.named("field") }
        try stage.tap("field")
        stage.settle()
        return stage
    }

    /// Measured on iPhones.
    @Test func fieldsHaveTheirHeights() {
        let stage = Stage(.device()) {
            TextField("Name", text: text.binding).named("plain")
            SecureField("Word", text: text.binding).named("secure")
            TextField("Name", text: text.binding).textFieldStyle(.roundedBorder).named("bordered")
        }
        #expect(stage.rect("plain").size == CGSize(width: 393, height: 22))
        #expect(abs(stage.rect("secure").minY - stage.rect("plain").maxY - 8) < 0.01)
        #expect(abs(stage.rect("bordered").height - 34) < 0.01)
    }

    @Test func keysEditAtTheCaret() throws {
        let stage = try focused(TextField("Name", text: text.binding))
        #expect(stage.screen.keyboardHeight == 336)
        stage.type("cafe")
        stage.type("\u{301}👩‍👩‍👧")
        stage.press(.backspace, .left)
        stage.type("f")
        #expect(text.value == "caffé")
        stage.press(.home, .delete)
        stage.press(.right, .right, shift: true)
        stage.type("a\nb")
        #expect(stage.view("field")?.text == "a bfé")
        stage.press(.selectAll, .backspace, .backspace)
        #expect(text.value.isEmpty)
        #expect(stage.texts.contains("Name"))
    }

    @Test func caretFollowsATextThatTheSceneShortens() throws {
        text.value = "a long text"
        let stage = try focused(TextField("", text: text.binding))
        text.value = "a"
        stage.type("b")
        #expect(text.value == "ab")
    }

    @Test func tapsPlaceTheCaretAndSelectAWord() throws {
        text.value = "one two"
        let stage = try focused(TextField("", text: text.binding))
        let y = stage.rect("field").midY
        stage.tap(at: CGPoint(x: 1, y: y))
        stage.type("x")
        stage.wait(1)
        stage.tap(at: CGPoint(x: 55, y: y))
        stage.tap(at: CGPoint(x: 55, y: y))
        stage.type("2")
        #expect(text.value == "xone 2")
    }

    @Test func caretIsDrawnAndStaysInViewWithoutFrames() throws {
        let stage = try focused(TextField("", text: text.binding).frame(width: 100))
        let frame = stage.rect("field")
        #expect(try stage.color(x: frame.minX + 1, y: frame.midY) == 0x007AFF)
        stage.type(String(repeating: "wide ", count: 20))
        #expect(try stage.color(x: frame.maxX + 1, y: frame.midY) == 0x007AFF)
        #expect(!stage.screen.isAnimating && stage.screen.nextAlarm == nil && !stage.screen.isOutOfDate)
    }

    @Test func secureFieldDrawsTheSameForAnyText() throws {
        let pictures = try ["abc", "WWW"].map { word in try Stage { SecureField("", text: .constant(word)) }.picture() }
        #expect(pictures[0].hasSamePixels(as: pictures[1]))
    }

    @Test func verticalFieldGrowsWithinItsLineLimits() throws {
        let stage = try focused(TextField("", text: text.binding, axis: .vertical).lineLimit(2...3))
        var heights: [CGFloat] = []
        for _ in 0..<4 {
            heights.append(stage.rect("field").height.rounded())
            stage.press(.return)
        }
        #expect(heights == [44, 44, 66, 66])
    }

    @Test func editorMovesByLines() throws {
        let stage = try focused(TextEditor(text: text.binding))
        stage.type("11\n22\n33")
        stage.press(.up)
        stage.type("a")
        stage.press(.up, .end)
        stage.type("b")
        stage.press(.down, .down, .home)
        stage.type("c")
        #expect(text.value == "11b\n22a\nc33")
    }

    @Test func formattedFieldKeepsTheLastValueThatParsed() throws {
        let number = StateCell(5)
        let stage = try focused(
            TextField("", value: number.binding, format: .number.locale(Locale(identifier: "en_US"))))
        stage.type("000")
        #expect(number.value == 5000)
        stage.press(.selectAll)
        stage.type("x")
        #expect(stage.view("field")?.text == "x")
        stage.press(.return)
        #expect(stage.view("field")?.text == "5,000")
    }

    @Test func formatterFieldConvertsItsNumber() throws {
        let number = StateCell(5)
        try focused(TextField("", value: number.binding, formatter: NumberFormatter())).type("1")
        #expect(number.value == 51)
    }

    @Test func modifiersChooseTheKeyboard() throws {
        let field = TextField("", text: text.binding)
        #expect(try focused(field.keyboardType(.numberPad)).screen.keyboardHeight == 291)
        #expect(try focused(field.autocorrectionDisabled()).screen.keyboardHeight == 291)
        let stage = try focused(field.submitLabel(.send))
        #expect(stage.screen.host.firstResponder?.keyboard.returnTitle == "send")
        let capitals = ["", "Hi", ".", " "].map { typed in
            stage.type(typed)
            return stage.screen.host.firstResponder?.keyboard.wantsCapital
        }
        #expect(capitals == [true, false, false, true])
    }
}
