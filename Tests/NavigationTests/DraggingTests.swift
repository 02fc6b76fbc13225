import SwiftUI
import TestSupport
import Testing

/// Swiping and reordering, which iOS 27 allows in any container. The behaviour is as Apple documents it.
@MainActor
@Suite struct DraggingTests {
    private let log = Log()

    private func phone(_ os: OSVersion = .iOS27, @ViewBuilder _ scene: () -> some View) -> Stage {
        let stage = Stage(.device(os: os), scene)
        stage.settle()
        return stage
    }

    private func tiles(_ names: String) -> some DynamicViewContent {
        ForEach(names.map(String.init), id: \.self) { Text($0).frame(width: 80, height: 50).background(Color.red) }
    }

    private func note<Collection>(_ move: ReorderDifference<String, Collection>) {
        let place = if case .before(let next) = move.destination.position { next } else { "end" }
        log("\(move.sources.joined())>\(place)" + (move.destination.collectionID as? String ?? ""))
    }

    /// Rests on one text, moves to another, and leaves the finger there.
    private func carry(_ name: String, to other: String, by extra: CGFloat = 0, on stage: Stage) throws -> CGPoint {
        let (start, end) = (try stage.place(of: name), try stage.place(of: other))
        let point = CGPoint(x: end.midX, y: end.midY + extra)
        stage.screen.send(.pointerDown(CGPoint(x: start.midX, y: start.midY)))
        stage.wait(0.6)
        stage.screen.send(.pointerMove(point))
        return point
    }

    private func drop(_ name: String, on other: String, by extra: CGFloat = 0, on stage: Stage) throws {
        stage.screen.send(.pointerUp(try carry(name, to: other, by: extra, on: stage)))
        stage.settle()
    }

    @Test(arguments: 0..<5) func aHeldViewIsDroppedOnAnothersPlace(kind: Int) throws {
        let items = tiles("abcd").reorderable()
        let stage = phone {
            Group {
                switch kind {
                case 0: VStack { items }
                case 1: HStack { items }
                case 2: ScrollView { LazyVGrid(columns: [GridItem(), GridItem()]) { items } }
                case 3: AnyLayout(VStackLayout()) { items }
                default: List { items }
                }
            }
            .reorderContainer(for: String.self, itemID: \.self, move: note)
        }
        for (name, other) in [("a", "c"), ("b", "d"), ("d", "a"), ("c", "c")] { try drop(name, on: other, on: stage) }
        #expect(log.entries == ["a>d", "b>end", "d>a"])
        #expect(stage.reports.isEmpty)
    }

    @Test func theOthersMakeRoomWhileOneIsCarried() throws {
        let stage = phone {
            VStack(spacing: 0) {
                ForEach([Color.red, .green, .blue], id: \.self) { color in
                    Text(verbatim: "\(color)").frame(width: 200, height: 50).background(color)
                }
                .reorderable()
            }
            .reorderContainer(for: Color.self, itemID: \.self) { _ in }
        }
        func colors() throws -> [UInt32] { try [388, 438, 488].map { try stage.color(x: 110, y: $0) } }
        let before = try colors()
        let point = try carry("\(Color.red)", to: "\(Color.blue)", on: stage)
        #expect(try colors() == [before[1], before[2], before[0]])
        stage.screen.send(.pointerUp(point))
        #expect(try colors() == before)
    }

    @Test func aViewMovesToAnotherCollection() throws {
        let stage = phone {
            VStack {
                tiles("ab").reorderable(collectionID: "1")
                tiles("cd").reorderable(collectionID: "2")
            }
            .reorderContainer(for: String.self, itemID: \.self, in: String.self, move: note)
        }
        try drop("a", on: "c", by: -10, on: stage)
        try drop("a", on: "d", by: 10, on: stage)
        #expect(log.entries == ["a>c2", "a>end2"])
    }

    @Test func aQuickDragOrADisabledContainerMovesNothing() throws {
        let isEnabled = Box(true)
        let stage = phone {
            Live {
                VStack { tiles("abc").reorderable() }
                    .reorderContainer(for: String.self, itemID: \.self, isEnabled: isEnabled.value, move: note)
            }
        }
        let first = try stage.place(of: "a")
        stage.swipe(from: CGPoint(x: first.midX, y: first.midY), by: CGSize(width: 0, height: 120))
        isEnabled.value = false
        try drop("a", on: "c", on: stage)
        #expect(log.entries.isEmpty)
    }

    private func rows(_ count: Int = 30) -> some DynamicViewContent {
        ForEach((0..<count).map { "row \($0)" }, id: \.self) { [log] name in
            Text(name).frame(maxWidth: .infinity, minHeight: 52)
                .swipeActions {
                    Button("Delete", role: .destructive) { log("delete \(name)") }
                    Button("Flag") {}
                } onPresentationChanged: {
                    log("\(name) \($0)")
                }
                .swipeActions(edge: .leading) { Button("Pin") {} }
        }
    }

    private func swipe(_ name: String, by distance: CGFloat, on stage: Stage) throws {
        let start = CGPoint(x: distance < 0 ? 340 : 50, y: try stage.place(of: name).midY)
        stage.swipe(from: start, by: CGSize(width: distance, height: 0))
    }

    @Test func rowsOfAScrollViewAreSwipedOneAtATime() throws {
        let stage = phone { ScrollView { LazyVStack { rows() } }.swipeActionsContainer() }
        try swipe("row 1", by: -150, on: stage)
        try stage.press("Delete")
        #expect(log.entries == ["row 1 true", "delete row 1", "row 1 false"])
        try swipe("row 1", by: -150, on: stage)
        try swipe("row 2", by: 100, on: stage)
        #expect(stage.texts.contains("Pin") && !stage.texts.contains("Delete") && stage.reports.isEmpty)
    }

    @Test func scrollingOrATapElsewhereClosesTheRow() throws {
        let stage = phone { ScrollView { VStack { rows() }.padding(.top, 100) }.swipeActionsContainer() }
        try swipe("row 1", by: -150, on: stage)
        stage.press(x: 200, y: 100)
        try swipe("row 2", by: -150, on: stage)
        stage.scroll(by: 30)
        #expect(log.entries == ["row 1 true", "row 1 false", "row 2 true", "row 2 false"])
    }

    @Test func withoutAContainerNothingIsSwiped() throws {
        let stage = phone { ScrollView { VStack { rows() } } }
        try swipe("row 1", by: -150, on: stage)
        #expect(log.entries.isEmpty && !stage.texts.contains("Delete"))
    }

    @Test func aRowCanBeBothSwipedAndReordered() throws {
        let stage = phone {
            ScrollView { LazyVStack { rows(1000).reorderable() } }.swipeActionsContainer()
                .reorderContainer(for: String.self, itemID: \.self, move: note)
        }
        #expect(stage.texts.count < 60)
        try drop("row 1", on: "row 3", on: stage)
        try swipe("row 1", by: -150, on: stage)
        #expect(log.entries == ["row 1>row 4", "row 1 true"])
    }

    /// Vercantez/openuikit: two buttons of 63.5, with 10 around each.
    @Test func theButtonsOfIOS26StandApart() throws {
        let stage = phone(.iOS26) { List { rows(3) }.listStyle(.plain) }
        try swipe("row 1", by: -150, on: stage)
        let (flag, delete) = (try stage.place(of: "Flag"), try stage.place(of: "Delete"))
        #expect([393 - flag.midX, 393 - delete.midX, delete.width].isNear([115.25, 41.75, 39.5], within: 0.6))
        let colors = try [(323, 0), (314, 0), (350, 20), (350, 24)].map { try stage.color(x: $0, y: delete.midY + $1) }
        #expect(colors == [0xFF383C, 0xFFFFFF, 0xFF383C, 0xFFFFFF])
    }
}
