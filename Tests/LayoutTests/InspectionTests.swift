import TestSupport
import Testing

@MainActor
struct InspectionTests {
    private struct Pair: View {
        var body: some View {
            box(10, 10)
            Text("two")
        }
    }

    private func kinds(keyboard: Bool = false, @ViewBuilder _ scene: () -> some View) -> [LayoutWarning.Kind] {
        Stage(.device(keyboard: keyboard), scene).screen.warnings().map(\.kind)
    }

    private func detail(_ stage: Stage, _ identifier: String) throws -> ViewDetail {
        try #require(stage.screen.detail(of: stage.view(identifier)?.key ?? ""))
    }

    @Test func theTreeHasTheUsersNamesAndNoInsides() {
        let stage = Stage {
            VStack {
                Pair()
                Button("Go") {}.padding().background(.red)
            }
        }
        let tree = stage.views.map {
            String(repeating: " ", count: $0.depth) + $0.type + ($0.text.map { " " + $0 } ?? "")
        }
        #expect(
            tree.prefix(8) == [
                "VStack", " Pair", "  frame", "   Color", "  Text two", " background", "  padding", "   Button Go",
            ])
        #expect(stage.views.count == 9)
    }

    @Test func aKeySurvivesNewModifiers() {
        let before = Stage { VStack { Text("a").named("a") } }
        let after = Stage { VStack { Text("a").named("a").padding() }.border(.red) }
        #expect(before.view("a")?.key == after.view("a")?.key)
    }

    @Test func textStaysTextInJSON() throws {
        let text = "\"quoted\" \\ \n\u{1B}[31m 😀"
        let json = LayoutReport.json(of: [Stage { Text(verbatim: text) }.screen.report(name: text)])
        let previews = try JSONDecoder().decode([String: [LaidOutPreview]].self, from: Data(json.utf8))["previews"]
        #expect(previews?.first?.name == text && previews?.first?.root.text == text)
    }

    @Test func eachWarningFiresOnItsFault() {
        #expect(kinds { box(500, 10) } == [.overflow])
        #expect(kinds { box(100, 10).frame(width: 50) } == [.overflow])
        #expect(kinds { Text("A long sentence").frame(width: 40, height: 21) } == [.truncatedText])
        #expect(kinds { Text("A long sentence").lineLimit(1).frame(width: 40) } == [.truncatedText])
        #expect(kinds { box(10, 10).ignoresSafeArea() } == [.idleIgnoresSafeArea])
        #expect(kinds { Button("Go") {}.overlay { Color.red.opacity(0.2) } } == [.swallowedTap])
        #expect(kinds { Button("Go") {}.position(x: 196, y: 30).ignoresSafeArea() } == [.underIsland])
        #expect(
            kinds(keyboard: true) { Button("Go") {}.position(x: 196, y: 700).ignoresSafeArea() } == [.underKeyboard])
    }

    @Test func noWarningFiresOnASoundLayout() {
        let found = kinds {
            ScrollView {
                Text("A sentence that is cut short on purpose").lineLimit(1).frame(width: 80)
                Color.red.aspectRatio(3, contentMode: .fill).frame(width: 50, height: 50).clipped()
                Button("Go") {}.overlay { Color.red.allowsHitTesting(false) }
                Button("Outlined") {}.padding().overlay { Capsule().stroke() }
                box(nil, 2000).background(.red)
                Button("Far down") {}
            }
            .ignoresSafeArea(.keyboard)
            .background { Color.gray.ignoresSafeArea() }
        }
        #expect(found == [])
    }

    @Test func stepsFollowTheEngineDownAndUp() throws {
        let stage = Stage {
            HStack(spacing: 0) {
                Color.red
                Circle().frame(width: 100)
            }
            .named("row").padding(50)
        }
        let steps = try detail(stage, "row").steps.map(\.sentence)
        #expect(
            steps.prefix(4) == [
                ".padding is proposed 400 x 800.", "HStack is proposed 300 x 700.",
                "Color is proposed 0 x 700, to learn its least width.",
                "Color answers 0 x 700.",
            ])
        #expect(
            steps.suffix(4) == [
                "Color is proposed 200 x 700.", "Color answers 200 x 700.", "HStack answers 300 x 700.",
                ".padding answers 400 x 800.",
            ])
    }

    @Test func aStackSaysWhoChoseWhen() throws {
        let stage = Stage {
            HStack(spacing: 0) {
                Color.red.named("a")
                box(100, nil)
            }
        }
        #expect(
            try detail(stage, "a").view.reasons.first
                == "Proposed 300 x 800: it chooses 2nd of 2 in the HStack (the least flexible goes first), "
                + "and is offered all of the 300 that is left.")
    }

    @Test func whatIfChangesThePictureAndCanBeUndone() throws {
        let stage = Stage { box(20, 20).named("a").frame(maxWidth: .infinity, alignment: .leading).padding(30) }
        let chain = try detail(stage, "a").chain
        #expect(chain.map(\.name) == ["Color", "frame", "frame", "padding"])
        stage.screen.whatIf.switchedOff = [chain[3].key]
        #expect(stage.frame("a")[0] == 0)
        stage.screen.whatIf.alignments = [chain[2].key: "trailing"]
        #expect(stage.frame("a")[0] == 380)
        stage.screen.whatIf.rootProposal = CGSize(width: 200, height: 200)
        #expect(stage.frame("a")[0] == 280)
        stage.screen.whatIf = WhatIf()
        #expect(stage.frame("a")[0] == 30)
    }

    @Test func aTouchThatCannotLandSaysWhy() {
        let stage = Stage(.device(keyboard: true)) {
            Color.white
                .overlay { box(10, 10).named("under").overlay { Circle().padding(-20) } }
                .overlay { box(10, 10).named("far").offset(x: 900) }
                .overlay { box(10, 10).named("low").offset(y: 400) }
        }
        #expect(throws: TouchError.unknown("x", known: ["far", "low", "under"])) { try stage.tap("x") }
        #expect(throws: TouchError.offScreen("far")) { try stage.tap("far") }
        #expect(throws: TouchError.covered("low", by: "the keyboard")) { try stage.tap("low") }
        #expect(
            #expect(throws: TouchError.self) { try stage.tap("under") }?.description.contains("covered by Circle")
                == true)
    }
}
