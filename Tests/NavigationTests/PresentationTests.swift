import SwiftUI
import TestSupport
import Testing

@MainActor
struct PresentationTests {
    private struct CloseButton: View {
        @Environment(\.presentationMode) private var mode

        var body: some View { Button("Close") { mode.wrappedValue.dismiss() } }
    }

    private let log = Log()

    /// A scene whose button has been pressed.
    private func opened(_ present: @escaping (Button<Text>, Binding<Bool>) -> some View) throws -> Stage {
        let stage = Stage.phone {
            WithState(false) { isOn in present(Button("Open") { isOn.wrappedValue = true }, isOn) }
        }
        try stage.press("Open")
        return stage
    }

    @Test func aSheetPushesTheScreenBackAndCloses() throws {
        let stage = try opened {
            $0.sheet(isPresented: $1, onDismiss: { log("gone") }, content: { SafeFill().overlay { CloseButton() } })
        }
        #expect(stage.span("safe") == [69, 818])
        #expect(
            try [stage.color(x: 8, y: 63), stage.color(x: 200, y: 63), stage.color(x: 200, y: 75)] == [
                0, 0xE1E1E1, 0xFFFFFF,
            ])
        #expect(stage.screen.host.statusBarStyle.colorScheme == .dark)
        try stage.press("Close")
        #expect(stage.texts == ["Open"] && log.entries == ["gone"])
        #expect(try stage.color(x: 8, y: 63) == 0xFFFFFF)
    }

    @Test func aSheetIsDraggedBetweenDetentsAndAway() throws {
        let stage = try opened { $0.sheet(isPresented: $1) { SafeFill().presentationDetents([.height(200), .large]) } }
        #expect(stage.span("safe") == [618, 818])
        stage.swipe(from: CGPoint(x: 200, y: 630), by: CGSize(width: 0, height: -450))
        #expect(stage.span("safe") == [69, 818])
        stage.swipe(from: CGPoint(x: 200, y: 80), by: CGSize(width: 0, height: 720))
        #expect(stage.span("safe") == [])
    }

    @Test func interactiveDismissalCanBeDisabled() throws {
        let stage = try opened { $0.sheet(isPresented: $1) { SafeFill().interactiveDismissDisabled() } }
        stage.swipe(from: CGPoint(x: 200, y: 80), by: CGSize(width: 0, height: 720))
        stage.press(x: 200, y: 20)
        #expect(stage.span("safe") == [69, 818])
    }

    @Test func presentationsHaveSafeAreasOfTheirOwn() {
        let on = Binding.constant(true)
        let cases: [(scene: any View, keyboard: Bool, span: [CGFloat])] = [
            (Text("").fullScreenCover(isPresented: on) { SafeFill() }, false, [59, 818]),
            (Text("").popover(isPresented: on) { SafeFill() }, false, [69, 818]),
            (Text("").sheet(isPresented: on) { SafeFill().ignoresSafeArea() }, false, [69, 852]),
            (Text("").sheet(isPresented: on) { SafeFill() }, true, [69, 516]),
            (Text("").sheet(isPresented: on) { SafeFill().presentationDetents([.height(100)]) }, true, [416, 516]),
            (
                Text("").sheet(isPresented: on) { NavigationStack { SafeFill().toolbar { Text("X") } } }, false,
                [125, 818]
            ),
        ]
        for (scene, keyboard, span) in cases {
            #expect(Stage.phone(keyboard: keyboard) { AnyView(scene) }.span("safe") == span)
        }
    }

    @Test func aPopoverPointsAtItsView() throws {
        let stage = try opened {
            $0.popover(isPresented: $1, arrowEdge: .top) {
                SafeFill().frame(width: 100, height: 80).presentationCompactAdaptation(.popover)
            }
        }
        let button = try stage.place(of: "Open")
        #expect(stage.span("safe").isNear([button.maxY + 13, button.maxY + 93]))
        stage.press(x: 20, y: 100)
        #expect(stage.span("safe") == [])
    }

    @Test func aDestructiveAlertGetsACancelButtonOnTheLeft() throws {
        let stage = try opened {
            $0.alert("Sure?", isPresented: $1) { Button("Erase", role: .destructive) { log("erase") } }
        }
        #expect(try stage.place(of: "Cancel").maxX < stage.place(of: "Erase").minX)
        stage.press(x: 20, y: 100)
        try stage.press("Erase")
        #expect(stage.texts == ["Open"] && log.entries == ["erase"])
    }

    @Test func theOlderFormsShowOnlyTheirOwnButtons() throws {
        let alert = try opened {
            $0.alert(isPresented: $1) { Alert(title: Text("T"), dismissButton: .destructive(Text("D"))) }
        }
        #expect(alert.texts == ["Open", "T", "D"])
        let sheet = try opened {
            $0.actionSheet(isPresented: $1) {
                ActionSheet(title: Text("T"), buttons: [.cancel { log("cancel") }, .default(Text("A"))])
            }
        }
        #expect(sheet.texts == ["Open", "T", "A", "Cancel"])
        sheet.press(x: 20, y: 100)
        #expect(sheet.texts == ["Open"] && log.entries == ["cancel"])
    }

    @Test func aMenuLeadsIntoItsSubmenu() throws {
        let stage = Stage.phone {
            Menu("Options") {
                Button("Copy", systemImage: "doc") {}
                Divider()
                Menu("Share") { Button("Mail") { log("mail") } }
            }
            Spacer()
        }
        try stage.press("Options")
        #expect(try [stage.place(of: "Share").midY - stage.place(of: "Copy").midY].isNear([52]))
        for text in ["Share", "Mail"] { try stage.press(text) }
        #expect(stage.texts == ["Options"] && log.entries == ["mail"])
    }

    @Test func theButtonsOfAlertsAndTabsKeepTheirIdentifiers() throws {
        let stage = Stage.phone {
            TabView {
                Text("First").tabItem { Text("One") }
                WithState(true) { isOn in
                    Text("Second").alert("T", isPresented: isOn) {
                        Button("Go") { log("go") }.accessibilityIdentifier("go")
                    }
                }
                .tabItem { Text("Two").accessibilityIdentifier("two") }
            }
        }
        for identifier in ["two", "go"] {
            try stage.tap(identifier)
            stage.settle()
        }
        #expect(log.entries == ["go"])
    }

    @Test func holdingAnywhereInARowOpensItsContextMenu() throws {
        let stage = Stage.phone { List { Text("Row").contextMenu { Button("Pin") { log("pin") } } } }
        let point = CGPoint(x: 300, y: try stage.row("Row").midY)
        stage.screen.send(.pointerDown(point))
        stage.wait(0.6)
        stage.screen.send(.pointerUp(point))
        stage.settle()
        try stage.press("Pin")
        #expect(stage.texts == ["Row"] && log.entries == ["pin"])
    }
}
