import TestSupport
import Testing

private final class Counter: ObservableObject {
    @Published var count: Int = 0
}

private enum WidthsKey: PreferenceKey {
    static var defaultValue: [CGFloat] { [] }

    static func reduce(value: inout [CGFloat], nextValue: () -> [CGFloat]) { value += nextValue() }
}

private enum BoundsKey: PreferenceKey {
    static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) { value = value ?? nextValue() }
}

@MainActor
struct DataFlowTests {
    @Test func objectsUpdateTheViewsThatHoldThem() throws {
        struct Reader: View {
            @EnvironmentObject private var counter: Counter

            var body: some View { Text(verbatim: "\(counter.count)") }
        }
        struct Owner: View {
            let label: Int
            @StateObject private var counter: Counter = Counter()

            var body: some View {
                Reader().environmentObject(counter).onTapGesture { $counter.count.wrappedValue += 1 }
                    .accessibilityIdentifier("count")
            }
        }
        let label = StateCell(0)
        let stage = Stage.small { Live { Owner(label: label.value) } }
        try stage.tap("count")
        label.value = 1
        try stage.tap("count")
        check(stage.texts, ["2"])
    }

    @Test func storageIsSharedByKey() {
        struct Reader: View {
            @AppStorage("volume") private var volume: Int = 3

            var body: some View { Text(verbatim: "\(volume)") }
        }
        let stage = Stage.small { Reader() }
        check(stage.texts, ["3"])
        AppStorage(wrappedValue: 0, "volume").wrappedValue = 7
        check(stage.texts, ["7"])
        StoredDefaults.reset()
        check(stage.texts, ["3"])
    }

    @Test func reactionsRunForChangesAndStopWithTheirView() {
        let (value, subject) = (StateCell(0), PassthroughSubject<Int, Never>())
        var log: [String] = []
        let stage = Stage.small {
            Live {
                if value.value < 2 {
                    Color.red.onChange(of: value.value, initial: true) { log.append("\($0) to \($1)") }
                        .onReceive(subject.dropFirst()) { log.append("got \($0)") }
                }
            }
        }
        for step in 1...3 {
            subject.send(step)
            value.value = step
            stage.screen.update()
        }
        check(log, ["0 to 0", "0 to 1", "got 2"])
    }

    @Test func aTaskRestartsWithItsIdentifierAndEndsWithItsView() async throws {
        let (id, log) = (StateCell<Int?>(1), StateCell<[String]>([]))
        let stage = Stage.small {
            Live {
                if let number = id.value {
                    Color.red.task(id: number) {
                        while !Task.isCancelled { await Task.yield() }
                        log.value.append("cancelled \(number)")
                    }
                }
            }
        }
        for (count, next) in [(1, 2), (2, nil)] {
            id.value = next
            stage.screen.update()
            try await waitUntil("the task to end") { log.value.count == count }
        }
        check(log.value, ["cancelled 1", "cancelled 2"])
    }

    @Test func preferencesAreReducedInOrderAndReportedOnce() {
        let width = StateCell<CGFloat>(10)
        var reports: [[CGFloat]] = []
        let stage = Stage.small {
            Live {
                HStack {
                    ForEach([width.value, 30], id: \.self) { width in
                        GeometryReader { Color.clear.preference(key: WidthsKey.self, value: [$0.size.width]) }.frame(
                            width: width)
                    }
                }
                .onPreferenceChange(WidthsKey.self) { reports.append($0) }
            }
        }
        width.value = 20
        stage.screen.update()
        check(reports, [[10, 30], [20, 30]])
    }

    @Test func anAnchorIsResolvedInAnotherView() {
        let x = StateCell<CGFloat>(10)
        let stage = Stage.small {
            Live {
                Spacer().frame(width: 20, height: 20).anchorPreference(key: BoundsKey.self, value: .bounds) { $0 }
                    .offset(x: x.value)
            }
            .padding(15)
            .overlayPreferenceValue(BoundsKey.self) { anchor in
                GeometryReader { proxy in
                    if let box = anchor.map({ proxy[$0] }) {
                        Color.red.frame(width: box.width, height: box.height).offset(x: box.minX, y: box.minY)
                    }
                }
            }
        }
        check(stage.boxes, near: [50, 40, 20, 20])
        x.value = -10
        check(stage.boxes, near: [30, 40, 20, 20])
        check(stage.screen.isOutOfDate, false)
        withAnimation(.linear(duration: 1)) { x.value = 10 }
        stage.screen.update()
        stage.wait(0.5)
        check(stage.boxes, near: [40, 40, 20, 20])
    }
}
