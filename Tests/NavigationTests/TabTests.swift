import SwiftUI
import TestSupport
import Testing

@MainActor
struct TabTests {
    private let log = Log()

    @Test func aTabIsBuiltWhenFirstSelectedAndKeepsItsState() throws {
        let stage = Stage.phone {
            WithState("b") { selection in
                TabView(selection: selection) {
                    Text("First").onAppear { log("first") }.tag("a").badge("New").tabItem { Text("One") }
                    WithState(0) { count in Button("Count \(count.wrappedValue)") { count.wrappedValue += 1 } }
                        .tabItem { Label("Two", systemImage: "star") }
                        .tag("b")
                }
            }
        }
        #expect(stage.texts == ["Count 0", "One", "New", "Two"] && log.entries.isEmpty)
        for text in ["Count 0", "One", "Two"] { try stage.press(text) }
        #expect(stage.texts.first == "Count 1" && log.entries == ["first"])
    }

    @Test func theKeyboardCoversTheTabBar() {
        let cases: [(regions: SafeAreaRegions, span: [CGFloat])] = [
            ([], [59, 516]), (.keyboard, [59, 769]), (.container, [0, 516]), (.all, [0, 852]),
        ]
        for (regions, span) in cases {
            let stage = Stage.phone(keyboard: true) {
                TabView { Tab("One", systemImage: "star") { SafeFill().ignoresSafeArea(regions) } }
            }
            #expect(stage.span("safe") == span)
        }
    }

    @Test func aPushedPageCanHideTheTabBar() throws {
        let stage = Stage.phone {
            TabView {
                NavigationStack { NavigationLink("Open") { SafeFill().toolbar(.hidden, for: .tabBar) } }.tabItem {
                    Text("One")
                }
            }
        }
        try stage.press("Open")
        #expect(stage.span("safe").isNear([97.67, 818]))
        try stage.press("Back")
        #expect(stage.texts == ["Open", "One"])
    }

    @Test func aSixthTabIsReachedThroughMore() throws {
        let stage = Stage.phone {
            TabView { ForEach(0..<6) { index in Text("Page \(index)").tabItem { Text("T\(index)") } } }
        }
        for text in ["More", "T5"] { try stage.press(text) }
        #expect(stage.texts == ["Page 5", "T0", "T1", "T2", "T3", "More"])
    }

    @Test func pagesTurnOneAtATime() {
        let stage = Stage.phone {
            WithState(1) { page in
                TabView(selection: page) { ForEach(0..<3) { Text("Page \($0)") } }.tabViewStyle(.page)
            }
        }
        for (distance, page) in [(-50.0, 1), (-300, 2), (-300, 2), (300, 1)] {
            stage.swipe(from: CGPoint(x: distance < 0 ? 350 : 50, y: 300), by: CGSize(width: distance, height: 0))
            #expect(stage.texts == ["Page \(page)"])
        }
    }
}
