import TestSupport
import Testing

@MainActor
struct GestureTests {
    private let middle = CGPoint(x: 50, y: 50)

    @Test func gestureStateLastsAsLongAsTheDrag() {
        struct Handle: View {
            let ended: StateCell<CGFloat>
            @GestureState private var shift: CGSize = .zero

            var body: some View {
                Color.red.frame(width: 20, height: 20).offset(shift)
                    .gesture(
                        DragGesture().updating($shift) { value, state, _ in state = value.translation }
                            .onEnded { ended.value = $0.location.x })
            }
        }
        let ended = StateCell<CGFloat>(0)
        let stage = Stage.small { Handle(ended: ended) }
        stage.screen.send(.pointerDown(middle))
        for (x, shown) in [(55, 40.0), (80, 70), (52, 42)] {
            stage.screen.send(.pointerMove(CGPoint(x: x, y: 50)))
            check(stage.boxes, near: [shown, 40, 20, 20])
        }
        stage.screen.send(.pointerUp(CGPoint(x: 52, y: 50)))
        check(stage.boxes + [ended.value], near: [40, 40, 20, 20, 12])
    }

    @Test func aLongPressFiresWhileHeldAndTakesTheTouchFromATap() {
        var log: [String] = []
        let stage = Stage.small {
            Color.red.onTapGesture { log.append("tap") }
                .onLongPressGesture {
                    log.append("press")
                } onPressingChanged: {
                    log.append("\($0)")
                }
        }
        stage.tap(at: middle)
        stage.wait(0.3)
        stage.screen.send(.pointerDown(middle))
        stage.wait(0.4)
        check(log.sorted(), ["false", "tap", "true", "true"])
        stage.wait(0.2)
        stage.screen.send(.pointerUp(middle))
        check(Array(log.dropFirst(4)), ["false", "press"])
    }

    @Test func precedenceDecidesBetweenAViewAndThoseInsideIt() {
        var log: [String] = []
        let inner = Color.red.onTapGesture { log.append("inner") }
        let outer = TapGesture().onEnded { log.append("outer") }
        let cases: [(any View, [String])] = [
            (inner.gesture(outer), ["inner"]), (inner.highPriorityGesture(outer), ["outer"]),
            (inner.simultaneousGesture(outer), ["inner", "outer"]),
            (inner.gesture(outer, including: .gesture), ["outer"]),
            (inner.gesture(DragGesture(minimumDistance: 0)), ["inner"]), (inner.opacity(0), []),
            (inner.overlay(Color.clear), ["inner"]), (inner.overlay(Color.clear.contentShape(.rect)), []),
            (inner.overlay(Circle().stroke()), ["inner"]), (inner.overlay(Circle().disabled(true)), []),
            (inner.overlay(Circle().allowsHitTesting(false)), ["inner"]),
        ]
        for (index, (view, expected)) in cases.enumerated() {
            log = []
            Stage.small { AnyView(view) }.tap(at: middle)
            check(log, expected, "case \(index)")
        }
    }

    @Test func aSequenceDragsOnlyAfterThePress() {
        var distances: [CGFloat] = []
        let gesture = LongPressGesture().sequenced(before: DragGesture()).onEnded { value in
            if case .second(true, let drag?) = value { distances.append(drag.translation.width) }
        }
        let stage = Stage.small { Color.red.gesture(gesture) }
        for hold in [0.1, 0.6] {
            stage.screen.send(.pointerDown(middle))
            stage.wait(hold)
            stage.screen.send(.pointerMove(CGPoint(x: 80, y: 50)))
            stage.screen.send(.pointerUp(CGPoint(x: 80, y: 50)))
        }
        check(distances, [30])
    }
}
