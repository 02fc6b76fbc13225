import TestSupport
import Testing

/// Counts evaluations and measurements.
@MainActor
struct WorkTests {
    private struct Nest: View {
        let depth: Int

        var body: some View {
            if depth == 0 {
                Color.red
            } else {
                (depth.isMultiple(of: 2) ? AnyLayout(HStackLayout(spacing: 1)) : AnyLayout(VStackLayout(spacing: 1))) {
                    Text("ab cd")
                    Nest(depth: depth - 1)
                    Color.blue.frame(maxWidth: 10, maxHeight: 10)
                }
            }
        }
    }

    private struct Leaf: View {
        let index: Int
        @Binding var width: CGFloat

        var body: some View { box(index == 0 ? width : 2, 2).named("\(index)") }
    }

    @Test func alternatingStacksCostInProportionToTheirViews() {
        let counts = [12, 24, 48].map { depth in
            Stage(.bare(width: 4000, height: 4000)) { Nest(depth: depth) }.screen.host.layoutContext.measurementCount
        }
        #expect(counts[1] <= 24 * 4 * 8, "\(counts)")
        #expect(counts[2] - counts[1] <= 2 * (counts[1] - counts[0]) + 8, "\(counts)")
    }

    @Test func moreColoursInAStackCostNoMoreMeasuring() {
        let counts = [2, 200].map { count in
            let stage = Stage(.bare(width: 400, height: 100)) {
                HStack(spacing: 0) { ForEach(0..<count, id: \.self) { _ in Color.red } }
            }
            return stage.screen.host.layoutContext.measurementCount
        }
        #expect(counts[0] == counts[1])
    }

    @Test func oneChangedLeafCostsOnlyWhatDependsOnIt() {
        let width = StateCell(CGFloat(2))
        let stage = Stage {
            VStack(spacing: 0) {
                ForEach(0..<30) { row in
                    HStack(spacing: 0) { ForEach(0..<30) { Leaf(index: row * 30 + $0, width: width.binding) } }
                }
            }
        }
        let host = stage.screen.host
        let before = (bodies: host.bodyCount, measurements: host.layoutContext.measurementCount)
        width.value = 10
        #expect(stage.frame("0")[2] == 10)
        #expect(host.bodyCount - before.bodies == 1)
        // Of 1,800 elements: its ancestors, and the 29 views after it in its row, which get another offer.
        #expect(host.layoutContext.measurementCount - before.measurements < 90)
    }

    @Test func aViewWhoseInputsAreTheSameIsNotEvaluated() {
        let count = StateCell(0)
        let stage = Stage {
            Live {
                Text("\(count.value)")
                Nest(depth: 6)
            }
        }
        let before = stage.screen.host.bodyCount
        count.value = 1
        #expect(stage.texts.first == "1")
        #expect(stage.screen.host.bodyCount - before == 1)
    }

    @Test func aSceneAtRestAsksForNothing() {
        let stage = Stage(.device()) {
            GeometryReader { proxy in ScrollView { Text("\(proxy.frame(in: .global).minY)") } }
        }
        _ = stage.screen.displayList()
        #expect(!stage.screen.isOutOfDate && !stage.screen.isAnimating && stage.screen.nextAlarm == nil)
    }
}
