import TestSupport
import Testing

@MainActor
struct GraphTests {
    private struct Counter: View {
        let name: String
        @State private var count = 0

        var body: some View {
            Text("\(name)\(count)").onTapGesture { count += 1 }.named(name)
        }
    }

    private struct Card<Header: View>: View {
        @ViewBuilder let header: Header

        var body: Text { Text(Header.self == EmptyView.self ? "bare" : "headed") }
    }

    private struct Endless: View {
        var body: some View { AnyView(Endless()) }
    }

    @Test func stateFollowsIdentity() throws {
        let (names, flag) = (StateCell(["a", "b"]), StateCell(true))
        let stage = Stage {
            Live {
                ForEach(names.value, id: \.self) { Counter(name: $0) }
                if flag.value { Counter(name: "c") } else { Counter(name: "c") }
                Counter(name: "d").id(flag.value)
                Counter(name: "e").opacity(flag.value ? 1 : 0.5)
            }
        }
        for name in ["a", "c", "d", "e"] { try stage.tap(name) }
        (names.value, flag.value) = (["z", "b", "a"], false)
        #expect(stage.texts == ["z0", "b0", "a1", "c0", "d0", "e1"])
    }

    @Test func aViewThatStoresAnExistentialFollowsIt() {
        struct Holder: View {
            let content: any View
            let optional: (any View)?

            var body: some View { AnyView(content) }
        }
        let title = StateCell("a")
        let stage = Stage { Live { Holder(content: Text(title.value), optional: nil) } }
        title.value = "b"
        #expect(stage.texts == ["b"])
    }

    @Test func builtViewsKeepTheTypesThatTheirContextNames() {
        let typed: Card<Text> = Card { Text("x") }
        let stage = Stage {
            typed
            Card { EmptyView() }
        }
        #expect(stage.texts == ["headed", "bare"])
    }

    @Test func appearingAndDisappearingHappenOnceAndBeforeThePicture() {
        let (isShown, log) = (StateCell(true), StateCell(""))
        let stage = Stage {
            Live {
                Text(log.value)
                if isShown.value { Color.red.onAppear { log.value += "+" }.onDisappear { log.value += "-" } }
            }
        }
        #expect(stage.texts == ["+"])
        isShown.value = false
        #expect(stage.texts == ["+-"])
    }

    @Test func touchesGoFrontToBack() {
        let log = StateCell("")
        func tap(_ cover: some View) {
            Stage { Color.red.onTapGesture { log.value += "back " }.overlay { cover } }.tap(at: CGPoint(x: 200, y: 400))
        }
        let front = Color.blue.onTapGesture { log.value += "front " }
        tap(front)
        tap(front.disabled(true))
        tap(front.allowsHitTesting(false))
        tap(front.offset(y: 500))
        #expect(log.value == "front back back ")
    }

    @Test func limitsEndARunawayTreeByName() {
        #expect(Stage { Endless() }.screen.host.failure?.contains("1,000 deep") == true)
        #expect(Stage { ForEach(0..<200_001) { _ in Color.red } }.screen.host.failure?.contains("200,000") == true)
    }

    @Test func aBodyThatIsOneStackCountsAsOneLevel() {
        struct Nest: View {
            let depth: Int

            var body: some View {
                if depth > 0 { VStack { Nest(depth: depth - 1) } } else { Text("end") }
            }
        }
        #expect(Stage { Nest(depth: 600) }.texts == ["end"])
    }

    @Test func theKeysOfStateSurviveNewWrappersAndSiblings() {
        let plain = Stage { Counter(name: "a") }
        let wrapped = Stage {
            VStack {
                Text("new")
                ScrollView { Counter(name: "a").padding() }
            }
        }
        func keys(_ stage: Stage) -> [String] { stage.screen.host.liveState().filter { !$0.isBuiltIn }.map(\.key) }
        #expect(keys(plain) == keys(wrapped))
        #expect(keys(plain).count == 1)
    }
}
