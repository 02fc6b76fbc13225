import Foundation
import TestSupport
import Testing

@testable import Inspection
@testable import SceneCompiler

extension Compiling {
    @MainActor @Suite struct FragmentTests {
        /// Each `«»` takes code from the list of the same position.
        private static let template = """
            struct Stripe: ViewModifier {
                func body(content: Content) -> some View { content.padding(2).background { Color.blue.opacity(0.25) } }
            }
            struct Card {
                @State private var names = ["a", "b"]
                @Environment(\\.colorScheme) private var scheme
                private func label(_ text: String) -> some View { Text(verbatim: text).font(.footnote) }
            }
            extension Card: View {
                var body: some View {
                    VStack(spacing: 3) {
                        Text("the same twice").padding(1)
                        «»
                        Text("the same twice").padding(1)
                        ZStack {
                            Color.red.frame(width: 30, height: 12).zIndex(1)
                            «»
                        }
                        if scheme == .light {
                            HStack { Text("before the change"); «»; Spacer(minLength: 4) }
                        } else {
                            Text("never to be shown here")
                        }
                        ForEach(names, id: \\.self) { name in
                            HStack { Text(name).layoutPriority(1); «» }
                        }
                        Grid { GridRow { Text("a cell of the first row"); Text("b") }; Divider() }
                        TabView { Text("the page of the first tab").tabItem { Text("one") } }.frame(height: 90)
                    }
                    .padding(«»)
                    .overlay(alignment: .top) { Text("over all the others").modifier(Stripe()) }
                    .onAppear { let unused = 1; _ = "\(String(repeating: "word", count: 400))" }
                }
            }
            #Preview { Card().font(.caption2) }
            """
        private static let choices: [[String]] = [
            [
                #"label("first of its kind")"#, #"Text("the same twice").padding(1)"#,
                "Spacer()\n\nDivider().padding(.top, 7)",
            ],
            ["Color.green.frame(width: 40, height: 8)", "Color.green.frame(width: 40, height: 8).zIndex(2)"],
            [#"Text("in the middle of it")"#, #"Button("press") { var idle = 2; print(idle) }.layoutPriority(2)"#],
            [#"Text("without the row's name")"#, #"Text("with the row's \(name)").bold()"#],
            ["3", ".leading, 9"],
        ]

        private static func source(_ values: [String]) -> String {
            zip(template.components(separatedBy: "«»"), values + [""]).map { $0 + $1 }.joined()
        }

        /// The sources of the replacements that the scene runs with.
        private func replacements(of scene: TestScene) async -> Set<String> {
            await scene.inspect { session in
                let units = session.tools?.lastPlan?.units.filter(\.isReplacement) ?? []
                return Set(units.map { String(decoding: $0.source, as: UTF8.self) })
            }
        }

        @Test func randomEditsOfFragmentsGiveWhatAFullCompileGives() async throws {
            var random = SeededGenerator(seed: 5)
            let live = try TestScene(isLive: true)
            let full = try TestScene(in: live.folder)
            var values = Self.choices.map { $0[0] }
            try await live.build(Self.source(values))
            await live.pause()
            let edits = Self.choices.indices.flatMap { index in Self.choices[index].dropFirst().map { (index, $0) } }
            for (step, (position, code)) in edits.shuffled(using: &random).enumerated() {
                values[position] = code
                try await live.build(Self.source(values))
                #expect(await replacements(of: live).contains { $0.contains("_hole") }, "after \(code)")
                if step % 2 == 1 {
                    let retouched = Self.source(values).replacing("before the", with: "behind the")
                    #expect(try await live.build("// A\n" + retouched).kind == "literals")
                }
                try await live.expectSame(as: full, "after \(code)")
            }
        }

        @Test func anEditCompilesOnlyItsFragment() async throws {
            let scene = try TestScene(isLive: true)
            var values = Self.choices.map { $0[0] }
            try await scene.build(Self.source(values))
            await scene.pause()
            values[1] += ".clipShape(Capsule())"
            try await scene.build(Self.source(values))
            #expect(scene.compiled <= 2)
            let edited = try #require(await replacements(of: scene).first { $0.contains("Capsule") })
            #expect(!edited.contains("GridRow") && !edited.contains("zIndex"))
        }

        @Test func aMistakeInAFragmentIsToldAtItsPlace() async throws {
            let scene = try TestScene(isLive: true)
            var values = Self.choices.map { $0[0] }
            try await scene.build(Self.source(values))
            await scene.pause()
            values[2] = "Text(oops).padding().opacity(1)"
            #expect(try await scene.failure(Self.source(values)).places == ["Scene.swift:20:58"])
        }

        @Test func anEditedBodyStaysOnTheMainActor() async throws {
            let scene = try TestScene(isLive: true)
            var values = Self.choices.map { $0[0] }
            try await scene.build(Self.source(values))
            await scene.pause()
            values[0] = #"Text(#isolation === MainActor.shared ? "main" : "other").padding()"#
            #expect(try await scene.texts(Self.source(values)).contains("main"))
            #expect(await replacements(of: scene).contains { $0.contains("#isolation") })
        }

        @Test func viewsOfOneFileAreExplainedWithoutItsName() async throws {
            let scene = try TestScene(isLive: true)
            var values = Self.choices.map { $0[0] }
            try await scene.build(Self.source(values))
            await scene.pause()
            values[4] = ".top, 11"
            try await scene.build(Self.source(values))
            #expect(await !replacements(of: scene).isEmpty)
            #expect(try !Outline(of: scene.stage().screen.host).spansFiles)
        }
    }
}
