import TestSupport
import Testing

@MainActor
struct FocusTests {
    private struct SignIn: View {
        var isBordered = false
        var keepsKeyboard = false
        @State private var name = ""
        @State private var word = ""
        @State private var showsWord = true
        @FocusState private var focus: Int?

        var body: some View {
            Text(verbatim: focus.map(String.init) ?? "none").named("focus")
            let field = TextField("", text: $name).focused($focus, equals: 1).onSubmit { focus = keepsKeyboard ? 1 : 2 }
            if isBordered { field.textFieldStyle(.roundedBorder).named("name") } else { field.named("name") }
            if showsWord { SecureField("", text: $word).focused($focus, equals: 2).named("word") }
            Button("Start") { focus = 1 }.named("start")
            Button("Stop") { focus = nil }.named("stop")
            Button("Hide") { showsWord = false }.named("hide")
        }
    }

    private func state(of stage: Stage) -> String {
        "\(stage.view("focus")?.text ?? "") \(stage.screen.isKeyboardUp ? "up" : "down")"
    }

    @Test func stateAndFocusFollowEachOther() throws {
        let stage = Stage { SignIn() }
        let steps = [
            ("start", "1 up"), ("word", "2 up"), ("start", "1 up"), ("stop", "none down"), ("word", "2 up"),
            ("hide", "none down"),
        ]
        for (identifier, expected) in steps {
            try stage.tap(identifier)
            stage.settle()
            #expect(state(of: stage) == expected)
        }
    }

    @Test func returnAndTabMoveTheFocus() throws {
        let stage = Stage { SignIn() }
        try stage.tap("name")
        for (key, expected) in [(EditingKey.tab, "2 up"), (.tab, "1 up"), (.return, "2 up"), (.return, "none down")] {
            stage.press(key)
            #expect(state(of: stage) == expected)
        }
    }

    @Test func submitActionCanKeepTheKeyboard() throws {
        let stage = Stage { SignIn(keepsKeyboard: true) }
        try stage.tap("name")
        stage.press(.return)
        #expect(state(of: stage) == "1 up")
    }

    @Test func submitActionsRunOutwardToAScope() throws {
        let log = StateCell("")
        let stage = Stage {
            TextField("", text: .constant("")).named("field")
                .onSubmit { log.value += "a" }.onSubmit(of: .search) { log.value += "b" }.onSubmit { log.value += "c" }
                .submitScope().onSubmit { log.value += "d" }
        }
        try stage.tap("field")
        stage.press(.return)
        #expect(log.value == "ac")
    }

    @Test func focusAndCaretOutliveAReload() throws {
        let stage = Stage { SignIn() }
        try stage.tap("name")
        stage.type("ac")
        stage.press(.left)
        stage.reload { SignIn(isBordered: true) }
        stage.type("b")
        #expect(state(of: stage) == "1 up")
        #expect(stage.view("name")?.text == "abc")
    }

    @Test func focusedFieldScrollsClearOfTheKeyboard() throws {
        let stage = Stage(.device()) {
            ScrollView {
                Color.red.frame(height: 700)
                TextField("", text: .constant("")).named("field")
            }
        }
        try stage.tap("field")
        stage.settle()
        #expect(stage.rect("field").maxY <= 852 - 336)
    }
}
