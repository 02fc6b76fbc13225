import TestSupport
import Testing

@MainActor
struct MotionTests {
    private let second = Animation.linear(duration: 1)
    private var square: some View { Color.pureRed.frame(width: 20, height: 20) }

    @Test func curvesAndSpringsHaveTheirPublishedValues() {
        check([0.25, 0.5].map(UnitCurve.easeInOut.value(at:)), near: [0.1292, 0.5], within: 0.001)
        let keyboard = Spring(mass: 3, stiffness: 1000, damping: 500)
        check(
            [0.05, 0.1, 0.2].map { keyboard.value(target: 1.0, time: $0) }, near: [0.232, 0.545, 0.879], within: 0.001)
        let bounce = second.repeatForever().delay(1).speed(2)
        check([0.4, 0.75, 1.125, 1.75].map(bounce.progress(at:)), near: [0, 0.5, 0.75, 0.5])
        for bounce in [-0.5, 0, 0.05, 0.3, 0.8] {
            let spring = Spring(duration: 0.5, bounce: bounce)
            let later = stride(from: spring.settlingDuration, to: 10, by: 0.05).map {
                spring.value(target: 1.0, time: $0)
            }
            check(later, near: later.map { _ in 1 }, within: 0.0011)
            let slope = (spring.value(target: 1.0, time: 0.1001) - spring.value(target: 1.0, time: 0.0999)) / 0.0002
            check([spring.velocity(target: 1.0, time: 0.1)], near: [slope])
        }
    }

    @Test func framesMoveWhileLayoutIsAlreadyFinal() {
        let width = StateCell<CGFloat>(20)
        let stage = Stage.small {
            Live { Color.red.frame(width: width.value, height: 20) }
        }
        withAnimation(second) { width.value = 60 }
        check(stage.boxes, near: [40, 40, 20, 20])
        stage.wait(0.5)
        check(stage.boxes, near: [30, 40, 40, 20])
        check(stage.screen.host.elements(at: CGPoint(x: 22, y: 50)).first?.frame.numbers ?? [], near: [20, 40, 60, 20])
        stage.wait(0.6)
        check(stage.boxes, near: [20, 40, 60, 20])
        check(stage.screen.isAnimating, false)
    }

    @Test func eachChangeKeepsItsOwnTransaction() {
        let (x, y, scale) = (StateCell<CGFloat>(0), StateCell<CGFloat>(0), StateCell<CGFloat>(1))
        let stage = Stage.small { Live { square.scaleEffect(scale.value).offset(x: x.value, y: y.value) } }
        withAnimation(second) { x.value = 40 }
        withAnimation(.linear(duration: 2)) { y.value = 40 }
        scale.value = 2
        stage.screen.update()
        stage.wait(0.5)
        check(stage.boxes, near: [50, 40, 40, 40])
    }

    @Test func anInterruptedAnimationDoesNotJump() {
        let x = StateCell<CGFloat>(0)
        let stage = Stage.small { Live { square.offset(x: x.value) } }
        for (animation, target) in [(second.repeatForever(), 40.0), (.bouncy, -20), (second, 10)] {
            let before = stage.boxes
            withAnimation(animation) { x.value = target }
            check(stage.boxes, near: before)
            stage.wait(0.3)
        }
        stage.settle()
        check(stage.boxes, near: [50, 40, 20, 20])
        check(stage.screen.isAnimating, false)
    }

    @Test func aModifierAnimatesOnlyWhatIsInsideItAndOnlyForItsValue() {
        let (flag, other) = (StateCell(false), StateCell(1.0))
        let stage = Stage.small {
            Live {
                square.scaleEffect(flag.value ? 2 : 1).opacity(other.value).animation(second, value: flag.value)
                    .scaleEffect(x: flag.value ? 2 : 1)
            }
        }
        other.value = 0.5
        check([stage.fills[0].color.alpha], near: [0.5])
        flag.value = true
        stage.screen.update()
        stage.wait(0.5)
        check(stage.boxes, near: [20, 35, 60, 30])
    }

    @Test func coloursAndAnimatableDataAreInterpolated() {
        struct Bar: View, Animatable {
            nonisolated(unsafe) var animatableData: Double

            var body: some View { Rectangle().frame(width: animatableData * animatableData, height: 10) }
        }
        let flag = StateCell(false)
        let stage = Stage.small {
            Live {
                Bar(animatableData: flag.value ? 10 : 2).foregroundColor(flag.value ? .blue : .red).animation(second)
            }
        }
        flag.value = true
        stage.screen.update()
        stage.wait(0.5)
        check(stage.boxes, near: [32, 45, 36, 10])
        check([stage.fills[0].color.red * 255], near: [0xA7], within: 1)
    }

    @Test func viewsFadeByDefaultAndTheirNeighboursMakeRoom() {
        let isShown = StateCell(false)
        let stage = Stage.small {
            Live {
                HStack(spacing: 0) {
                    if isShown.value { Color.blue.frame(width: 40, height: 20) }
                    square
                }
            }
        }
        for (shows, alpha, x) in [(true, 0.25, 45.0), (false, 0.75, 55)] {
            withAnimation(second) { isShown.value = shows }
            stage.screen.update()
            stage.wait(0.25)
            check(stage.fills.map(\.color.alpha) + stage.fills.map { $0.box[0] }, near: [alpha, 1, 20, x])
            stage.settle()
            check(stage.fills.count, shows ? 2 : 1)
        }
    }

    @Test func aNewViewTravelsWithAGeometryGroup() {
        let isShown = StateCell(false)
        let stage = Stage.small {
            Live {
                Spacer().frame(width: 20, height: 20).overlay {
                    ZStack { if isShown.value { square } }.frame(width: 20, height: 20)
                }.geometryGroup().offset(x: isShown.value ? 40 : 0)
            }
        }
        withAnimation(second) { isShown.value = true }
        stage.screen.update()
        stage.wait(0.5)
        check(stage.boxes, near: [60, 40, 20, 20])
    }

    @Test func aTransitionMayHaveItsOwnAnimationAndSitOutsideAnIdentity() {
        let page = StateCell(0)
        let stage = Stage.small { Live { square.id(page.value).transition(.slide.animation(second)) } }
        page.value = 1
        stage.screen.update()
        stage.wait(0.25)
        check(stage.boxes, near: [45, 40, 20, 20, 25, 40, 20, 20])
        stage.settle()
        check(stage.boxes, near: [40, 40, 20, 20])
    }

    @Test func matchedViewsFlyFromOnePlaceToTheOther() {
        struct Pair: View {
            let isLarge: StateCell<Bool>
            @Namespace private var space: Namespace.ID

            var body: some View {
                ZStack(alignment: .topLeading) {
                    let box = Color.red.matchedGeometryEffect(id: 0, in: space)
                    if isLarge.value { box.frame(width: 60, height: 60) } else { box.frame(width: 20, height: 20) }
                    Color.blue.matchedGeometryEffect(id: 0, in: space, isSource: false)
                }
            }
        }
        let isLarge = StateCell(false)
        let stage = Stage.small { Pair(isLarge: isLarge) }
        check(stage.boxes, near: [0, 0, 20, 20, 0, 0, 20, 20])
        withAnimation(second) { isLarge.value = true }
        stage.screen.update()
        stage.wait(0.5)
        check(stage.boxes, near: [0, 0, 40, 40, 0, 0, 40, 40, 0, 0, 40, 40])
    }

    @Test func aChangedTextCrossFades() {
        let word = StateCell("One")
        let stage = Stage.small { Live { Text(word.value) } }
        withAnimation(second) { word.value = "Two" }
        stage.screen.update()
        for (wait, layers) in [(0.5, 2), (1, 1)] {
            stage.wait(wait)
            check(stage.screen.host.displayList().count, layers)
        }
    }

    @Test func aCompletionRunsWhenTheAnimationEnds() {
        let (x, isDone) = (StateCell<CGFloat>(0), StateCell(false))
        let stage = Stage.small { Live { square.offset(x: x.value) } }
        withAnimation(second) {
            x.value = 1
        } completion: {
            isDone.value = true
        }
        stage.wait(0.9)
        check(isDone.value, false)
        stage.wait(0.2)
        check(isDone.value, true)
    }

    @Test func phasesAndKeyframesPlayOnceForEachTrigger() {
        let trigger = StateCell(0)
        let stage = Stage.small {
            Live {
                square
                    .phaseAnimator([0, 40], trigger: trigger.value) {
                        $0.offset(x: $1)
                    } animation: { _ in
                        .linear(duration: 1)
                    }
                    .keyframeAnimator(initialValue: 0.0, trigger: trigger.value) {
                        $0.offset(y: $1)
                    } keyframes: { _ in
                        LinearKeyframe(20.0, duration: 1)
                        CubicKeyframe(0.0, duration: 1, startVelocity: 0)
                    }
            }
        }
        check(stage.screen.isAnimating, false)
        trigger.value = 1
        stage.screen.update()
        for (wait, x, y) in [(0.5, 60.0, 50.0), (1, 60, 50), (1, 40, 40)] {
            stage.wait(wait)
            check(stage.boxes, near: [x, y, 20, 20], within: 0.7)
        }
        check(stage.screen.isAnimating, false)
    }

    @Test func aTimelineFollowsTheSceneClock() {
        let start = TimerSource.now()
        let stage = Stage.small {
            TimelineView(.periodic(from: start, by: 100)) {
                Text(verbatim: "\($0.date.timeIntervalSince(start).rounded())")
            }
        }
        check(stage.texts, ["0.0"])
        check(stage.screen.isAnimating, false)
        stage.screen.advance(to: 250)
        check(stage.texts, ["200.0"])
    }

    @Test func framesOfAnAnimationEvaluateAndMeasureNothing() {
        let flag = StateCell(false)
        let stage = Stage.small {
            Live {
                Circle().trim(to: flag.value ? 1 : 0.2).fill(flag.value ? .red : .blue).padding(flag.value ? 20 : 0)
            }
        }
        withAnimation(second) { flag.value = true }
        let first = stage.boxes
        let host = stage.screen.host
        let work = [host.bodyCount, host.layoutContext.measurementCount]
        stage.wait(0.5)
        check(stage.boxes != first, true)
        check([host.bodyCount, host.layoutContext.measurementCount], work)
    }
}
