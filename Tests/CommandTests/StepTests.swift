import Foundation
import TestSupport
import Testing

@Suite(.serialized)
struct StepTests {
    private static let scene = """
        import Foundation
        import SwiftUI
        struct Form: View {
            @State var taps = 0
            @State var name = ""
            var body: some View {
                VStack {
                    Text("\\(taps)").onTapGesture { taps += 1 }.accessibilityIdentifier("count")
                    TextField("Name", text: $name).accessibilityIdentifier("name")
                    Text("under").accessibilityIdentifier("under").overlay { Color.red }
                    Text("away").accessibilityIdentifier("away").offset(y: 5000)
                    ScrollView { Color.blue.frame(height: 3000).accessibilityIdentifier("tall") }
                        .accessibilityIdentifier("list")
                }
            }
        }
        struct Clocks: View {
            @State var log = ""
            @State var start = Date()
            var body: some View {
                Text(log).accessibilityIdentifier("log")
                    .onAppear {
                        let deadline = DispatchTime.now() + 0.5
                        // As if the machine were busy.
                        usleep(20_000)
                        DispatchQueue.main.asyncAfter(deadline: deadline) { note("queue") }
                        Timer.scheduledTimer(withTimeInterval: 30, repeats: true) { _ in note("timer") }
                    }
                    .task {
                        try? await Task.sleep(for: .seconds(1))
                        let word = await Task.detached { (0..<100_000).reduce(0, +) > 0 ? "task" : "" }.value
                        note(word)
                    }
            }
            func note(_ word: String) { log += "\\(word) \\(Date.now.timeIntervalSince(start));" }
        }
        #Preview { Form() }
        #Preview { Clocks() }
        struct Listener: View {
            @State var height: CGFloat = 0
            var body: some View {
                Text(verbatim: "\\(height)").accessibilityIdentifier("height")
                    .onReceive(NotificationCenter.default.publisher(for: UIResponder.keyboardWillShowNotification)) {
                        height = ($0.userInfo?[UIResponder.keyboardFrameEndUserInfoKey] as? CGRect)?.height ?? 0
                    }
            }
        }
        #Preview { Listener() }
        """

    private let box: Sandbox

    init() throws { box = try Sandbox(["A.swift": Self.scene]) }

    private func layout(preview: Int = 1, _ steps: String...) async throws -> Sandbox.Outcome {
        try await box.run("layout", "A.swift", "--json", "--preview", "\(preview)", steps: steps)
    }

    @Test func stepsTapTypeAndScroll() async throws {
        let outcome = try await layout(
            "scroll list 300", "tap count", "tap count", "tap name", "type Ada!", "key backspace")
        #expect(try outcome.text(of: "count") == "2" && outcome.text(of: "name") == "Ada")
        let tops = try ["list", "tall"].map { (try outcome.views()[$0]?["frame"] as? [Double])?[1] ?? .nan }
        #expect(abs(tops[0] - tops[1] - 300) < 0.5)
    }

    @Test func aStepThatCannotBeDoneSaysWhy() async throws {
        let cases = [
            "tap nothing": "count", "tap under": "covered", "tap away": "off screen", "tap 900,10": "off screen",
            "type a": "no text field has the focus",
        ]
        for (step, message) in cases {
            let outcome = try await layout(step)
            #expect(outcome.status != 0 && outcome.errors.contains(message), "\(step): \(outcome.errors)")
        }
    }

    @Test func waitStopsTheKeyboardPartWay() async throws {
        let preview = try await layout("keyboard on", "wait 0.1").json()["previews"] as? [[String: Any]]
        let height = (preview?.first?["safeArea"] as? [String: Double])?["keyboard"] ?? 0
        #expect(height > 0 && height < 336)
    }

    @Test func theKeyboardPostsItsNotifications() async throws {
        #expect(try await layout(preview: 3, "keyboard on").text(of: "height") == "335.0")
    }

    @Test func workThatIsNotWaitedForIsReported() async throws {
        let box = try Sandbox(["A.swift": #"Text("a").onAppear { Thread { while true {} }.start() }"#])
        let outcome = try await box.run("check", "A.swift", "--timeout", "100")
        #expect(outcome.output.contains("degraded") && outcome.output.contains("work on another thread"))
    }

    @Test func timersAndSleepsFollowTheSimulatedClock() async throws {
        #expect(try await layout(preview: 2, "wait 0.75").text(of: "log") == "queue 0.5;")
        #expect(try await layout(preview: 2).text(of: "log") == "queue 0.5;task 1.0;")
        #expect(try await layout(preview: 2, "wait 60").text(of: "log") == "queue 0.5;task 1.0;timer 30.0;timer 60.0;")
    }
}
