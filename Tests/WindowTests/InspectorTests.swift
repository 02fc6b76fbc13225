import PreviewSession
import SceneRuntime
import TestSupport
import Testing

@MainActor
final class InspectorTests {
    private let agent = InspectorAgent()
    private var query = InspectorQuery()

    init() {
        query.place.rows.capacity = 10
        query.place.steps.capacity = 5
    }

    private func ask(_ stage: Stage, _ moves: InspectorQuery.Move...) -> InspectorAnswer {
        query.moves = moves
        let answer = agent.answer(query, about: stage.screen)
        query.place = answer.place
        return answer
    }

    private func card() -> Stage {
        Stage(ScreenConfiguration()) {
            VStack {
                Color.red.frame(width: 40, height: 40).padding(20)
                Spacer().frame(height: 80)
            }
        }
    }

    @Test func repeatedClicksGoOutward() {
        let stage = card()
        let picked = (0..<5).map { _ in ask(stage, .pick(x: 196, y: 400)).detail?.view.type }
        #expect(picked == ["Color", "frame", "padding", "VStack", "Color"])
        query.hoverPoint = CGPoint(x: 162, y: 400)
        #expect(ask(stage).hovered?.type == "padding")
    }

    @Test func aSheetHidesWhatIsBehindItAndItsDimmingDoesNot() {
        let stage = Stage(ScreenConfiguration()) {
            VStack(spacing: 500) {
                Circle().frame(width: 40, height: 40)
                Capsule().frame(width: 40, height: 40)
            }
            .sheet(isPresented: .constant(true)) { Color.red.presentationDetents([.medium]) }
        }
        stage.settle()
        #expect(stage.views.first { $0.type == "Capsule" }?.frame.contains(CGPoint(x: 196, y: 710)) == true)
        #expect([170, 710].map { ask(stage, .pick(x: 196, y: $0)).detail?.view.type } == ["Circle", "Color"])
    }

    @Test func arrowsWalkAndFold() {
        let stage = card()
        #expect(ask(stage, .down, .down).detail?.view.type == "padding")
        #expect(ask(stage, .left).rows.map(\.title) == ["VStack", ".padding", ".frame", "Spacer"])
        #expect(ask(stage, .down, .right).detail?.view.type == "Spacer")
        #expect(ask(stage, .left, .left, .left).detail?.view.type == "VStack")
        #expect(
            ask(stage, .pick(x: 196, y: 400)).rows.contains { $0.title == "Color" }, "a pick opens the way to it")
    }

    @Test func stepsStayWithinTheLayout() {
        let stage = card()
        #expect(ask(stage, .down, .step(by: -1)).detail?.steps.first?.isAnswer == false)
        let end = ask(stage, .step(by: 1000))
        #expect(end.place.step == end.place.steps.count - 1)
        #expect(end.detail?.steps.count == 5 && end.detail?.steps.last?.isAnswer == true)
    }

    @Test func onlyTheRowsInViewAreSent() {
        let stage = Stage(ScreenConfiguration()) {
            VStack(spacing: 0) { ForEach(0..<500, id: \.self) { _ in Color.red } }
        }
        let answer = ask(stage, .scrollRows(10_000))
        #expect(answer.viewCount > 500 && answer.rows.count == 10)
        #expect(answer.place.rows.visible.upperBound == answer.viewCount)
        #expect(ask(stage, .down).place.rows.first == 0)
    }

    @Test func pickingFollowsRotationAndScale() {
        let stage = Stage { Capsule().frame(width: 200, height: 10).rotationEffect(.degrees(90)).scaleEffect(2) }
        #expect(ask(stage, .pick(x: 280, y: 400)).detail?.view.type == "scaleEffect")
        #expect(ask(stage, .pick(x: 200, y: 580)).detail?.view.type == "Capsule")
    }

    @Test func stateIsLiveAndBodiesSayWhyTheyRan() throws {
        struct Badge: View {
            let count: Int
            var body: some View { Text(verbatim: "\(count)") }
        }
        struct Counter: View {
            @State private var taps = [7]
            var body: some View {
                VStack {
                    Button("Add") { taps.append(8) }
                    Badge(count: taps.count)
                    Badge(count: 0)
                }
            }
        }
        let stage = Stage { Counter() }
        #expect(ask(stage, .down).detail?.state?.properties.map(\.value) == ["1: [7]"])
        try stage.tap("Add")
        query.revision += 1
        let answer = ask(stage)
        #expect(answer.detail?.state?.properties.map(\.value) == ["2: [7, 8]"])
        #expect(
            answer.bodies.map { "\($0.view): \($0.reason)" } == [
                "Counter: its state changed: taps", "Badge: its parent gave it another count",
            ])
    }
}
