import SwiftUI
import TestSupport
import Testing

@MainActor
struct ListTests {
    private let log = Log()

    private func letters(@ViewBuilder _ scene: @escaping (Binding<[String]>) -> some View) -> Stage {
        Stage.phone { WithState(["A", "B", "C"], content: scene) }
    }

    @Test func openingALongListCostsNoMoreThanAShortOne() {
        let counts = [100, 100_000].map { count in
            let host = Stage.phone { List(0..<count, id: \.self) { Text("Row \($0)") } }.screen.host
            return [host.bodyCount, host.layoutContext.measurementCount]
        }
        #expect(counts[0] == counts[1])
    }

    @Test func scrollingMakesOneRowAtATimeAndLeavesTheOthersAlone() {
        let stage = Stage.phone {
            List {
                ForEach(0..<100_000, id: \.self) { row in
                    let _ = log("\(row)")
                    NavigationLink(value: row) { Label("Row \(row)", systemImage: "star") }
                }
                .onDelete { _ in }
            }
        }
        stage.scroll(by: 1_000)
        log.entries = []
        let bodyCounts = (0..<44).map { _ in
            let before = stage.screen.host.bodyCount
            stage.scroll(by: 20)
            return stage.screen.host.bodyCount - before
        }
        #expect(log.entries == (43..<63).map(String.init))
        #expect(bodyCounts.allSatisfy { $0 <= 14 }, "\(bodyCounts)")
    }

    @Test func aLongListScrollsToItsEnd() throws {
        let stage = Stage.phone { List(0..<100_000, id: \.self) { Text(verbatim: "Row \($0)") }.listStyle(.plain) }
        stage.scroll(by: 44_000)
        #expect(try [stage.row("Row 1000").minY].isNear([59]))
        stage.scroll(by: 1e8)
        #expect(try [stage.row("Row 99999").maxY].isNear([818]))
        #expect(stage.texts.count < 40)
    }

    @Test func aPlainListPinsItsHeaders() throws {
        let stage = Stage.phone {
            List { Section("Head") { ForEach(0..<30) { Text("Row \($0)") } } }.listStyle(.plain)
        }
        stage.scroll(by: 300)
        #expect(try [stage.place(of: "Head").minY].isNear([64]))
    }

    @Test func rowModifiersApplyAndTheInnermostWins() throws {
        let stage = Stage.phone {
            List {
                Section("Kept") {
                    Text("A").listRowInsets(EdgeInsets()).listRowBackground(Color.red)
                    Text("B").badge(7)
                }
                .listRowBackground(Color.blue)
                .textCase(nil)
            }
        }
        #expect(stage.texts == ["Kept", "A", "B", "7"])
        #expect(try stage.place(of: "A").minX == 20)
        #expect(try [stage.color(x: 200, y: 120), stage.color(x: 200, y: 160)] == [0xFF3B30, 0x007AFF])
    }

    @Test func aTapAnywhereFiresEveryAutomaticButtonOfTheRow() throws {
        let stage = Stage.phone {
            List {
                HStack {
                    Button("One") { log("one") }
                    Button("Two") { log("two") }
                    Button("Own") { log("own") }.buttonStyle(.borderless)
                }
            }
        }
        stage.press(x: 340, y: try stage.row("One").midY)
        try stage.press("Own")
        #expect(log.entries == ["one", "two", "own"])
    }

    @Test func aMenuBesideAButtonOpensOnlyAtItsOwnLabel() throws {
        let stage = Stage.phone {
            List {
                HStack {
                    Button("Row") { log("row") }
                    Menu("More") { Button("Item") { log("item") } }
                }
            }
        }
        stage.press(x: 340, y: try stage.row("Row").midY)
        for text in ["More", "Item"] { try stage.press(text) }
        #expect(log.entries == ["row", "item"])
    }

    @Test func aPickersRowsStayInTheirSection() throws {
        let stage = Stage.phone {
            Form {
                Section("Size") {
                    Text("First")
                    Picker("", selection: .constant("S")) { ForEach(["S", "M"], id: \.self) { Text($0) } }
                        .pickerStyle(.inline)
                        .labelsHidden()
                }
            }
        }
        #expect(try stage.row("S").minY == stage.row("First").maxY)
    }

    @Test func swipingDeletes() throws {
        let stage = letters { items in
            List {
                ForEach(items.wrappedValue, id: \.self) { Text($0) }.onDelete {
                    items.wrappedValue.remove(atOffsets: $0)
                }
            }
        }
        stage.swipe(from: CGPoint(x: 300, y: try stage.row("B").midY), by: CGSize(width: -90, height: 0))
        try stage.press("Delete")
        #expect(stage.texts == ["A", "C"])
        stage.swipe(from: CGPoint(x: 340, y: try stage.row("A").midY), by: CGSize(width: -300, height: 0))
        #expect(stage.texts == ["C"])
    }

    @Test func swipeActionsLieOutermostFirst() throws {
        let stage = Stage.phone {
            List {
                Text("A").swipeActions(edge: .leading) {
                    Button("Pin") { log("pin") }.tint(.orange)
                    Button("Flag") { log("flag") }
                }
            }
        }
        stage.swipe(from: CGPoint(x: 60, y: 116), by: CGSize(width: 120, height: 0))
        #expect(try [stage.place(of: "Pin").midX, stage.place(of: "Flag").midX].isNear([57, 131]))
        #expect(try stage.color(x: 30, y: 116) == 0xFF9500)
        try stage.press("Flag")
        #expect(log.entries == ["flag"] && stage.texts == ["A"])
    }

    @Test func editingMovesRows() throws {
        let stage = letters { items in
            NavigationStack {
                List(items, id: \.self, editActions: .all) { Text($0.wrappedValue) }.toolbar { EditButton() }
            }
        }
        try stage.press("Edit")
        stage.swipe(from: CGPoint(x: 342, y: try stage.row("A").midY), by: CGSize(width: 0, height: 90))
        #expect(stage.texts == ["B", "C", "A", "Done"])
    }

    @Test func selectionTakesOneRowOrInEditModeSeveral() throws {
        let stage = Stage.phone {
            WithState(Set<String>()) { selection in
                EditButton()
                Text("[\(selection.wrappedValue.sorted().joined())]")
                List(["A", "B", "C"], id: \.self, selection: selection) { Text($0) }
            }
        }
        for text in ["A", "B", "Edit", "C"] { try stage.press(text) }
        #expect(stage.texts.contains("[BC]"))
    }

    @Test(arguments: [([0], 3, "BCAD"), ([3], 0, "DABC"), ([0, 3], 2, "BADC"), ([1], 1, "ABCD")])
    func movingCountsPlacesBeforeTheMove(source: [Int], destination: Int, expected: String) {
        var letters = Array("ABCD")
        letters.move(fromOffsets: IndexSet(source), toOffset: destination)
        #expect(String(letters) == expected)
    }

    @Test func aTableShowsItsFirstColumn() {
        struct Person: Identifiable {
            let id: String
        }
        let stage = Stage.phone {
            Table([Person(id: "Ada"), Person(id: "Bo")]) {
                TableColumn("Name", value: \.id)
                TableColumn("Other") { Text("Not \($0.id)") }
            }
        }
        #expect(stage.texts == ["Ada", "Bo"])
    }

    @Test func anOutlineOpensABranch() throws {
        struct Folder: Identifiable {
            let id: String
            var children: [Folder]?
        }
        let stage = Stage.phone {
            List([Folder(id: "Top", children: [Folder(id: "Leaf")])], children: \.children) { Text($0.id) }
        }
        #expect(stage.texts == ["Top"])
        try stage.press("Top")
        #expect(try stage.place(of: "Leaf").minX == 60)
    }

    @Test func pullingDownRefreshesOnce() async {
        let stage = Stage.phone { List { Text("A") }.refreshable { log("refresh") } }
        stage.swipe(from: CGPoint(x: 200, y: 200), by: CGSize(width: 0, height: 300))
        for _ in 0..<100 { await Task.yield() }
        #expect(log.entries == ["refresh"])
    }
}
