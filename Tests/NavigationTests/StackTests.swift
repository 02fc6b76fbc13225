import SwiftUI
import TestSupport
import Testing

@MainActor
struct StackTests {
    private let log = Log()

    @Test func barsAddToTheSafeArea() {
        let cases: [(page: any View, span: [CGFloat])] = [
            (SafeFill(), [59, 818]),
            (SafeFill().navigationTitle("T"), [149.67, 818]),
            (SafeFill().navigationBarTitle("T", displayMode: .inline), [97.67, 818]),
            (SafeFill().navigationTitle("T").toolbar(.hidden), [59, 818]),
            (SafeFill().navigationTitle("T").searchable(text: .constant("")), [201.67, 818]),
            (SafeFill().toolbar { ToolbarItem(placement: .bottomBar) { Text("B") } }, [59, 774]),
            (SafeFill().ignoresSafeArea().navigationTitle("T"), [0, 852]),
        ]
        for (page, span) in cases {
            let stage = Stage.phone { NavigationStack { AnyView(page) } }
            #expect(stage.span("safe").isNear(span), "\(stage.span("safe")) for \(span)")
        }
    }

    @Test func aLinkPushesAndTheBackButtonPops() throws {
        let stage = Stage.phone {
            NavigationView {
                List { NavigationLink("Open", destination: Text("Detail").onAppear { log("detail") }) }
                    .navigationTitle("Home")
                    .onAppear { log("+") }
                    .onDisappear { log("-") }
                Text("Second column")
            }
        }
        #expect(stage.texts == ["Open", "Home"])
        try stage.press("Open")
        #expect(stage.texts == ["Detail", "Home"])
        try stage.press("Home")
        #expect(stage.texts == ["Open", "Home"])
        #expect(log.entries == ["+", "detail", "-", "+"])
    }

    @Test func aPathFollowsLinksDismissAndTheEdgeSwipe() throws {
        struct Step: View {
            let number: Int
            @Environment(\.dismiss) private var dismiss

            var body: some View {
                Text("Page \(number)")
                NavigationLink("Next", value: number + 1)
                    .navigationDestination(for: Int.self) { _ in Text("Too late to count") }
                Button("Close") { dismiss() }
            }
        }
        let stage = Stage.phone {
            WithState([1]) { path in
                NavigationStack(path: path) {
                    Text("Root").navigationDestination(for: Int.self, destination: Step.init)
                }
                .overlay { Text(verbatim: "\(path.wrappedValue)").hidden() }
            }
        }
        for text in ["Next", "Next", "Close"] { try stage.press(text) }
        #expect(stage.texts == ["Page 2", "Next", "Close", "Back", "[1, 2]"])
        stage.swipe(from: CGPoint(x: 4, y: 300), by: CGSize(width: 200, height: 0))
        #expect(stage.texts.first == "Page 1")
    }

    @Test func aPushedPageSeesTheStacksEnvironment() throws {
        let stage = Stage.phone {
            NavigationStack { NavigationLink("Open") { Text("Detail") }.font(.largeTitle) }
        }
        try stage.press("Open")
        #expect(try [stage.place(of: "Detail").height].isNear([20.33]))
    }

    @Test func aLargeTitleCollapses() throws {
        let stage = Stage.phone { NavigationStack { List(0..<40) { Text("Row \($0)") }.navigationTitle("Title") } }
        #expect(try [stage.row("Row 0").minY].isNear([149.67]))
        stage.scroll(by: 200)
        let title = try stage.place(of: "Title")
        #expect([title.midX, title.midY].isNear([196.5, 75.67]))
        #expect(try stage.color(x: 10, y: 97.5) != stage.color(x: 10, y: 99))
    }

    @Test func searchingFiltersAndCancels() throws {
        let stage = Stage.phone {
            WithState("") { query in
                NavigationStack {
                    List(["Ada", "Bo"].filter { $0.hasPrefix(query.wrappedValue) }, id: \.self) { Text($0) }
                        .navigationTitle("People")
                }
                .searchable(text: query, prompt: "Name")
                .onSubmit(of: .search) { log("submit") }
            }
        }
        try stage.press("Name")
        stage.screen.send(.text("B"))
        #expect(Set(stage.texts) == ["Bo", "B", "Cancel"])
        stage.screen.send(.key(.return, shift: false))
        try stage.press("Cancel")
        #expect(stage.texts.starts(with: ["Ada", "Bo", "People"]) && !stage.screen.isKeyboardUp)
        #expect(log.entries == ["submit"])
    }

    @Test func aSplitViewPushesItsDetailOnSelection() throws {
        let stage = Stage.phone {
            WithState(String?.none) { selection in
                NavigationSplitView {
                    List(["A", "B"], id: \.self, selection: selection) { NavigationLink($0, value: $0) }
                        .navigationTitle("All")
                } detail: {
                    NavigationStack { Text("Chose \(selection.wrappedValue ?? "")") }
                }
            }
        }
        try stage.press("B")
        #expect(stage.texts == ["Chose B", "All"])
        try stage.press("All")
        #expect(stage.texts == ["A", "B", "All"])
    }

    @Test func aPathSurvivesEncoding() throws {
        var path = NavigationPath([1, 2])
        path.append("three")
        let data = try JSONEncoder().encode(path.codable)
        #expect(try NavigationPath(JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: data)) == path)
    }

    @Test func aReloadKeepsTheTabThePagesAndTheSheet() throws {
        struct App: View {
            var body: some View {
                TabView {
                    Text("First").tabItem { Text("One") }
                    NavigationStack {
                        NavigationLink("By value", value: 7).navigationDestination(for: Int.self) { _ in
                            NavigationLink("By view") {
                                WithState(false) { isOn in
                                    Button("Show") { isOn.wrappedValue = true }.sheet(isPresented: isOn) {
                                        Text("Sheet")
                                    }
                                }
                            }
                        }
                    }
                    .tabItem { Text("Two") }
                }
            }
        }
        let stage = Stage.phone { App() }
        for text in ["Two", "By value", "By view", "Show"] { try stage.press(text) }
        let before = stage.texts
        stage.reload { App() }
        #expect(stage.texts == before && before.last == "Sheet")
        #expect(!stage.screen.isAnimating)
    }
}
