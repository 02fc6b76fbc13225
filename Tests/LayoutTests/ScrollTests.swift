import TestSupport
import Testing

@MainActor
struct ScrollTests {
    private func wheel(_ stage: Stage, _ distance: CGFloat) {
        stage.screen.send(.wheel(at: CGPoint(x: 200, y: 300), distance: CGSize(width: 0, height: distance)))
    }

    private func rows(_ count: Int) -> some View {
        ForEach(0..<count, id: \.self) { box(nil, 50).named("\($0)") }
    }

    @Test func contentScrollsUnderTheBandsAndStopsAtItsEnds() throws {
        let stage = Stage(.device()) { ScrollView { box(nil, 1000).named("a") } }
        #expect(try stage.color(x: 10, y: 55) == 0xFFFFFF)
        wheel(stage, 100)
        #expect(stage.frame("a")[1] == -41)
        #expect(try stage.color(x: 10, y: 55) == 0x007AFF)
        wheel(stage, 5000)
        #expect(stage.frame("a")[1] == -182)
    }

    @Test func aDragScrollsAndIsNoTapAndAPullSpringsBack() {
        let taps = StateCell(0)
        let stage = Stage { ScrollView { box(nil, 2000).named("a").onTapGesture { taps.value += 1 } } }
        stage.drag(from: CGPoint(x: 200, y: 500), to: CGPoint(x: 200, y: 300))
        stage.settle()
        #expect(stage.frame("a")[1] == -200 && taps.value == 0)
        stage.drag(from: CGPoint(x: 200, y: 100), to: CGPoint(x: 200, y: 700))
        stage.settle()
        #expect(stage.frame("a")[1] == 0)
    }

    @Test func aFocusedFieldScrollsClearOfTheKeyboard() throws {
        let stage = Stage(.device()) {
            ScrollView {
                box(nil, 600)
                TextField("", text: .constant("")).named("field")
                box(nil, 600)
            }
        }
        try stage.tap("field")
        stage.settle()
        #expect(stage.frame("field") == [0, 486, 393, 22])
    }

    @Test func aLongLazyStackMakesOnlyWhatIsNearAndKeepsRowsWhereTheyBelong() {
        let stage = Stage { ScrollView { LazyVStack(spacing: 10) { rows(100_000) } } }
        for (distance, row) in [(600.0, 10), (600, 20), (59_400, 1010), (-300, 1005), (-60_300, 0)] {
            wheel(stage, distance)
            #expect(stage.frame("\(row)") == [0, 0, 400, 50], "row \(row)")
            #expect(stage.views.count < 100)
        }
        wheel(stage, 1e9)
        #expect(stage.frame("99999") == [0, 750, 400, 50])
    }

    @Test func rowsOfUnequalHeightDoNotJump() {
        let stage = Stage {
            ScrollView {
                LazyVStack(spacing: 0) { ForEach(0..<500) { box(nil, 30 + CGFloat($0 * 37 % 90)).named("\($0)") } }
            }
        }
        for distance in Array(repeating: 200.0, count: 20) + Array(repeating: -200.0, count: 15) {
            let row = stage.views.first { $0.id != nil && $0.frame.minY >= 300 }
            wheel(stage, distance)
            #expect(abs(stage.frame(row?.id ?? "")[1] + distance - (row?.frame.minY ?? 0)) <= 0.5)
        }
    }

    @Test func aReaderScrollsToARowThatDoesNotExistYet() {
        let stage = Stage {
            ScrollViewReader { proxy in
                ScrollView { LazyVStack { rows(5_000) } }.onAppear { proxy.scrollTo(4_000, anchor: .center) }
            }
        }
        #expect(stage.frame("4000") == [0, 375, 400, 50])
    }

    @Test func aGridSharesItsWidthAmongFixedFlexibleAndAdaptiveColumns() {
        let stage = Stage {
            ScrollView {
                LazyVGrid(columns: [GridItem(.fixed(84)), GridItem(), GridItem(.adaptive(minimum: 60))]) { rows(1_000) }
            }
        }
        #expect(
            (0..<5).map { stage.frame("\($0)") } == [
                [0, 0, 84, 50], [92, 0, 150, 50], [250, 0, 71, 50], [329, 0, 71, 50], [0, 58, 84, 50],
            ])
        wheel(stage, 5_800)
        #expect(stage.frame("400") == [0, 0, 84, 50])
    }

    @Test func pagesSnapAndFillTheirContainer() {
        let stage = Stage {
            ScrollView(.horizontal) {
                HStack(spacing: 0) { ForEach(0..<3) { Color.red.containerRelativeFrame(.horizontal).named("\($0)") } }
            }
            .scrollTargetBehavior(.paging).padding(50)
        }
        stage.drag(from: CGPoint(x: 300, y: 400), to: CGPoint(x: 100, y: 400))
        stage.settle()
        #expect(stage.frame("1") == [50, 50, 300, 700])
    }
}
