import SwiftUI
import TestSupport
import Testing

private enum StarKey: ContainerValueKey {
    static var defaultValue: Bool { false }
}

extension ContainerValues {
    fileprivate var isStarred: Bool {
        get { self[StarKey.self] }
        set { self[StarKey.self] = newValue }
    }
}

@MainActor
struct ContainerTests {
    @ViewBuilder private var content: some View {
        Text("Loose").containerValue(\.isStarred, true)
        Section("Head") {
            Text("A").tag(7)
            Text("B")
        }
        .containerValue(\.isStarred, true)
    }

    @Test func sectionsAreTakenApartWithTheirOwnValues() {
        let stage = Stage {
            ForEach(sections: content) { section in
                Text(verbatim: "\(section.header.count) \(section.content.count) \(section.containerValues.isStarred)")
                section.content
            }
        }
        #expect(stage.texts == ["0 1 false", "Loose", "1 2 true", "A", "B"])
    }

    @Test func subviewsCanBeSlicedAndFiltered() {
        #expect(Stage { Group(subviews: content) { $0[2...] } }.texts == ["A", "B"])
        #expect(Stage { ForEach(subviews: content) { if $0.containerValues.hasTag(7) { $0 } } }.texts == ["A"])
    }

    @Test func aVariadicRootGetsItsChildren() {
        struct Reversed: _VariadicView_MultiViewRoot {
            func body(children: _VariadicView.Children) -> some View { ForEach(children.reversed()) { $0 } }
        }
        #expect(Stage { _VariadicView.Tree(Reversed()) { content } }.texts == ["B", "A", "Head", "Loose"])
    }

    @Test func aListInAFormAddsItsRows() throws {
        let stage = Stage.phone { Form { List(["A", "B"], id: \.self) { Text($0) } } }
        #expect(try stage.row("B").edges.isNear([20, 138, 373, 182]))
    }

    @Test func aBadgeStandsBeforeTheChevronOfItsLink() throws {
        let stage = Stage.phone {
            NavigationStack {
                List {
                    NavigationLink("Outside", value: 0).badge(1)
                    NavigationLink(value: 0) { Text("Inside").badge(2) }
                    Text("Plain").badge(3)
                }
            }
        }
        let ends = try ["1", "2", "3"].map { try stage.place(of: $0).maxX }
        #expect(ends[0] == ends[1] && ends[0] < 340 && ends[2] == 353)
        #expect(stage.texts.count == 6)
    }

    @Test func groupedRowsReachTheEdgesOfATurnedPhone() throws {
        var configuration = ScreenConfiguration.device()
        configuration.isLandscape = true
        let stage = Stage(configuration) { List { Text("A") }.listStyle(.grouped) }
        #expect(try [stage.row("A").minX, stage.place(of: "A").minX, stage.row("A").maxX] == [0, 79, 852])
    }

    @Test func aContainerBackgroundFillsThePage() throws {
        let stage = Stage.phone { NavigationStack { Text("A").containerBackground(.red, for: .navigation) } }
        #expect(try stage.color(x: 5, y: 5) == 0xFF3B30)
    }

    @Test func aQuarterTurnedPagerPagesVertically() throws {
        let stage = Stage {
            TabView {
                ForEach([Color.red, .green], id: \.self) { $0.frame(width: 800, height: 400) }
            }
            .tabViewStyle(.page(indexDisplayMode: .never))
            .rotationEffect(.degrees(90))
        }
        #expect(try stage.color(x: 5, y: 5) == 0xFF3B30)
        stage.swipe(from: CGPoint(x: 200, y: 700), by: CGSize(width: 0, height: -600))
        #expect(try stage.color(x: 5, y: 5) == 0x34C759)
    }

    @Test func tokensAreSuggestedAddedAndDeleted() throws {
        struct Token: Identifiable { let id: String }
        let (text, tokens) = (StateCell(""), StateCell<[Token]>([]))
        let stage = Stage.phone {
            WithState(0) { _ in
                NavigationStack {
                    Text("Page").searchable(
                        text: text.binding, tokens: tokens.binding, suggestedTokens: .constant([Token(id: "Fruit")])
                    ) { Text($0.id) }
                }
            }
        }
        try stage.press("Search")
        try stage.press("Fruit")
        #expect(tokens.value.map(\.id) == ["Fruit"] && !stage.texts.contains("Search"))
        stage.screen.send(.key(.backspace, shift: false))
        #expect(tokens.value.isEmpty)
    }

    @Test func theHomeIndicatorIsLightOverADarkScene() throws {
        let stage = Stage.phone {
            VStack(spacing: 0) {
                Color.white
                Color.black
            }.ignoresSafeArea()
        }
        #expect(try [stage.color(x: 196, y: 841.5), stage.color(x: 345, y: 29)] == [0xFFFFFF, 0])
        #expect(try Stage.phone { Color.black.ignoresSafeArea() }.color(x: 345, y: 29) == 0xFFFFFF)
    }
}
