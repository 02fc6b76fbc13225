import TestSupport
import Testing

@MainActor
struct ReportTests {
    private func reports(holding: Bool = false, @ViewBuilder _ scene: () -> some View) -> [String] {
        Reported.reset()
        let stage = Stage.small(scene)
        if holding {
            stage.screen.send(.pointerDown(CGPoint(x: 50, y: 50)))
            stage.wait(0.6)
        }
        _ = stage.screen.displayList()
        return Reported.approximations
    }

    @Test func whatAFingerCannotDoIsReportedWhenItTries() {
        check(reports { Color.red.gesture(MagnifyGesture()) }, [])
        check(
            reports(holding: true) { Color.red.gesture(MagnifyGesture()) }, ["MagnifyGesture, which needs two fingers"])
        check(reports(holding: true) { Color.red.draggable("word") }, ["drag and drop"])
    }

    @Test func onlyThePalerLevelsAreVibrant() {
        check(reports { Text("A").foregroundStyle(.secondary).background(.thinMaterial) }, ["vibrancy on a material"])
        check(reports { Text("A").background(.thinMaterial) }, [])
        check(reports { Text("A").foregroundStyle(Color.secondary).background(.thinMaterial) }, [])
    }

    @Test func sizesWithoutAMeasurementAreReported() {
        check(reports { ContentUnavailableView.search }, ["the spacing of ContentUnavailableView"])
        check(
            reports { Button("A") {}.buttonStyle(.bordered).controlSize(.large) },
            ["the padding of controlSize(.large)"])
        check(reports { Button("A") {}.buttonStyle(.bordered) }, [])
    }
}
