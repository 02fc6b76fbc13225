import Foundation
import TestSupport
import Testing

@testable import SceneCompiler

extension Compiling {
    @MainActor @Suite struct ReplacementTests {
        /// Each `«»` takes code from the list of the same position.
        private nonisolated static let template = """
            private struct Label: View {
                let title: String
                init(_ title: String, systemImage: String) { self.title = title + systemImage }
                var body: some View { «» }
            }
            extension View {
                func counted(_ count: Int) -> some View { HStack { self; «» } }
            }
            struct Card<Item: CustomStringConvertible>: View {
                private enum Mode { case short, long }
                @State private var mode = Mode.long
                let item: Item
                private static var gap: CGFloat { 3 }

                var body: some View {
                    «»
                    details
                    row(2, as: mode)
                }

                // Between members.
                @ViewBuilder private var details: some View {
                    «»
                }

                private func row(_ depth: Int, as mode: Mode) -> some View {
                    HStack {
                        «»
                        if depth > 0 { AnyView(row(depth - 1, as: mode)) }
                    }
                }

                var last: some View { Text("last").accessibilityIdentifier("last") }
                func word() -> String { let unused = 1; return "\(String(repeating: "word", count: 400))" }
            }
            #Preview { VStack { Card(item: 7); Card(item: "x").last } }
            """
        private nonisolated static let choices: [[String]] = [
            ["Text(title)", "Text(title).bold().padding(2)", "\nif title.isEmpty { Spacer() } else { Text(title) }\n"],
            ["Text(\"\\(count)\")", "Color.red.frame(width: 5, height: CGFloat(count))"],
            [
                "Label(\"a\", systemImage: \"star\").counted(1)",
                "if mode == .long {\nLabel(\"b\", systemImage: \"star\")\n}\nText(item.description).counted(4)",
                "let spare = 2\nLabel(\"c\", systemImage: \"x\").padding(Self.gap).counted(9)",
            ],
            ["Text(\"one\").padding(Self.gap)", "Text(\"two\").padding(Self.gap).opacity(0.5)\n\nDivider()"],
            ["Text(\"\\(depth)\")", "Text(verbatim: \"\\(mode)\\(depth)\").font(.caption)"],
        ]

        private nonisolated static func source(_ values: [String]) -> String {
            zip(template.components(separatedBy: "«»"), values + [""]).map { $0 + $1 }.joined()
        }

        private static func isReplacing(_ build: SceneBuild?) -> Bool {
            [UInt8](contentsOfFile: build?.library ?? "")?.holds(Array("_replacing_".utf8)) == true
        }

        @Test func randomEditsOfBodiesGiveWhatAFullCompileGives() async throws {
            var random = SeededGenerator(seed: 2)
            let live = try TestScene(isLive: true)
            let full = try TestScene(in: live.folder)
            var values = Self.choices.map { $0[0] }
            try await live.build(Self.source(values))
            await live.pause()
            let edits = Self.choices.indices.flatMap { index in Self.choices[index].dropFirst().map { (index, $0) } }
            for (step, (position, code)) in edits.shuffled(using: &random).enumerated() {
                values[position] = code
                try await live.build(Self.source(values))
                #expect(Self.isReplacing(live.current), "after \(code)")
                // Comments move the lines of the old code and of the new.
                if step % 2 == 1 {
                    try await live.build("// A\n" + Self.source(values).replacing("members.", with: "members.\n"))
                    #expect(live.compiled == 0)
                }
                try await live.expectSame(as: full, "after \(code)")
            }
        }

        @Test func whatCannotMoveIsCompiledInItsPlace() async throws {
            let scene = try TestScene(isLive: true)
            var values = Self.choices.map { $0[0] }
            try await scene.build(Self.source(values))
            values[3] = "Text(String(#function)).padding(Self.gap)"
            #expect(try await scene.texts(Self.source(values)).contains("details"))
            #expect(!Self.isReplacing(scene.current))
            values[4] = "Text(oops)"
            #expect(try await scene.failure(Self.source(values)).places == ["Scene.swift:28:18"])
        }

        @Test(arguments: [
            ("Price().text(1)", "internal"), ("String(Double(round(CGFloat(2.5))))", "102.5"), ("Trace()()", "body"),
        ])
        func aNameKeepsItsMeaningInAnEditedBody(code: String, text: String) async throws {
            let scene = try TestScene(isLive: true)
            try scene.folder.write(
                "let round: (Double) -> Double = { $0 + 100 }\nstruct Trace { func callAsFunction(_ name: String = #function) -> String { name } }",
                to: "Other.swift")
            for modifier in ["", ".padding()"] {
                let source = """
                    struct Price {
                        private func text(_ x: Int) -> String { "private" }
                        func text(_ x: Double) -> String { "internal" }
                    }
                    struct Row: View { var body: some View { Text(\(code))\(modifier) } }
                    #Preview { VStack { Row(); Other() } }
                    """
                try scene.folder.write("struct Other: View { var body: some View { Spacer() } }", to: "View.swift")
                #expect(try await scene.texts(source) == [text])
            }
        }

        @Test func aPrivateInitializerStaysPrivate() async throws {
            let scene = try TestScene(isLive: true)
            try scene.folder.write("struct Other: View { var body: some View { Spacer() } }", to: "View.swift")
            func source(_ arguments: String) -> String {
                """
                struct Tag: View { private var gap = 1; var body: some View { Text(String(gap)) } }
                struct Row: View { var body: some View { Tag(\(arguments)) } }
                #Preview { Row(); Other() }
                """
            }
            #expect(try await scene.texts(source("")) == ["1"])
            #expect(try await scene.failure(source("gap: 2")).places.count == 1)
        }

        @Test nonisolated func aPauseLeavesTheEditedUnitInTheCache() throws {
            let folder = try SourceFolder()
            let options = BuildOptions(isLive: true, cacheFolder: SourceFolder.cache)
            func start() -> BuildSession {
                BuildSession(file: folder.url("Scene.swift"), options: options) { try Toolchain.find() }
            }
            let (first, second) = (start(), start())
            var values = Self.choices.map { $0[0] }
            // No earlier run has left the edited version in the cache.
            let name = "edit\(UInt64.random(in: 0 ... .max))"
            for code in [values[3], "let \(name) = Self.gap; Text(\"one\").padding(\(name))"] {
                values[3] = code
                try folder.write(Self.source(values), to: "Scene.swift")
                _ = try first.build(BuildReason(), cancellation: Cancellation()) { _ in }
            }
            #expect(first.tools?.lastPlan?.outdatedUnits.count == 1)
            while first.startToolsAhead() { usleep(50_000) }
            _ = try second.build(BuildReason(), cancellation: Cancellation()) { _ in }
            #expect(second.tools?.compiler.compiledCount == 0)
        }

        @Test func aReplacementHidesNoOverflow() async throws {
            let scene = try TestScene(isLive: true)
            var values = Self.choices.map { $0[0] }
            try await scene.build(Self.source(values))
            values[4] = "Text(String(UInt8(clamping: depth) &+ 200))"
            #expect(try await scene.texts(Self.source(values)).contains("202"))
            values[4] = "Text(String(UInt8(clamping: depth) &+ 300))"
            #expect(try await scene.failure(Self.source(values)).diagnostics[0].message.contains("overflows"))
        }
    }
}
