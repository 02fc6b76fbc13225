import Foundation
import TestSupport
import Testing

@testable import SceneCompiler

extension Compiling {
    @MainActor @Suite struct ReloadTests {
        /// Each `«»` takes a literal from the list of the same position.
        private static let template = """
            let gap: CGFloat = «»
            enum Theme {
                static let title = «»
                static let badge = AnyView(makeBadge())
            }
            func makeBadge() -> some View { Text(«») }
            enum Level: Int { case low = «» }
            struct Card: View {
                @State private var isOn = «»
                let ratio: Float = «»
                func describe(_ value: Int = «») -> String {
                    switch value { case «»: "hit" default: "miss" }
                }
                var body: some View {
                    VStack(spacing: gap) {
                        Text(Theme.title).padding(«»)
                        Theme.badge
                        Text(«»).opacity(«»).offset(x: «»)
                        ForEach(0..<«», id: \\.self) { Text("row \\($0 + «»)") }
                        Color(red: «», green: 0.5, blue: 0).frame(width: isOn ? «» : 20, height: 7 / 2)
                        Text("\\(Level.low.rawValue) \\(describe()) \\(ratio)")
                        Text("«»\\(gap)«»").font(.«»).foregroundStyle(isOn ? .«» : Color.«»)«».padding(.«», 3)«»
                        Image(systemName: "star").fontWeight(.«»).frame(width: 60, height: 40, alignment: .«»)
                    }
                }
            }
            """
        private static let choices: [[String]] = [
            ["4", "9", "2.5"], ["\"Title\"", "\"é\\n\\\"x\\\"\"", "#\"a\\b\"#"], ["\"new\"", "\"old\""], ["1", "2"],
            ["true", "false"], ["0.1", "1e-3", "3.3333333"], ["3", "4"], ["3", "4"], ["8", "0x10", "-3", "1_0"],
            ["\"**bold**\"", "\"plain\"", "\"\"", "\"😀\""], ["0.5", "0.25", "1"], ["-5", "5", "0"], ["1", "3"],
            ["0", "10"], ["0.1", "0.9"], ["60", "90"],
            ["Gap ", "", "100% **\\u{E9}** "], ["", "\\n%@"], ["title", "caption2", "body"], ["red", "mint"],
            ["blue", "clear"],
            ["", " /* ) */ ", " "], ["top", "bottom"], ["", " // .bold()\n\n"], ["bold", "thin"],
            ["leading", "trailing"],
        ]

        private static func source(_ values: [String]) -> String {
            zip(template.components(separatedBy: "«»"), values + [""]).map { $0 + $1 }.joined()
        }

        @Test func randomEditsOfLiteralsGiveWhatAFullCompileGives() async throws {
            var random = SeededGenerator(seed: 4)
            let live = try TestScene(isLive: true)
            let full = try TestScene(in: live.folder)
            var values = Self.choices.map { $0[0] }
            try await live.build(Self.source(values))
            _ = try live.stage().texts
            var withoutCompiler = 0
            for position in Self.choices.indices.shuffled(using: &random) {
                values[position] = try #require(Self.choices[position].dropFirst().randomElement(using: &random))
                try await live.build(Self.source(values))
                withoutCompiler += live.compiled == 0 ? 1 : 0
                try await full.build()
                let expected = try full.stage()
                let (tree, pixels) = (expected.views, try expected.picture())
                let stage = try live.stage()
                #expect(stage.views == tree, "after \(values[position]) at \(position)")
                #expect(try stage.picture().hasSamePixels(as: pixels), "after \(values[position]) at \(position)")
            }
            // Raw values, default arguments, patterns, interpolations and changes of kind need the compiler.
            #expect(withoutCompiler >= Self.choices.count - 6)
        }

        @Test(arguments: [
            ("f(a, b)", "f( a,b ) // c", true), ("a.b().c()", "a.b()\n  .c()", true), ("a\nb", "a\n\n/* c */\nb", true),
            ("a - b", "a -b", false), ("a\n(b)", "a(b)", false), ("a\nb", "a b", false), ("a\nb", "a /* \nb", false),
            ("/a b/", "/a  b/", false), ("#if os(iOS)\n.a", "#if os(iOS).a", false), ("a", "a // b\nb", false),
        ])
        func onlySpacingThatMeansNothingIsPassedOver(old: String, new: String, isSame: Bool) {
            #expect((TokenComparison(old: Array(old.utf8), new: Array(new.utf8), slots: []) != nil) == isSame)
        }

        @Test(arguments: [("@Entry var", "literals"), ("static var", "library")])
        func onlyAGlobalThatCanChangeCallsForAFreshLibrary(declaration: String, kind: String) async throws {
            let scene = try TestScene(isLive: true)
            let use = kind == "literals" ? "EnvironmentValues().gap" : "EnvironmentValues.gap"
            var paths: Set<String> = []
            for size in 1...3 {
                try scene.folder.write(
                    "extension EnvironmentValues { \(declaration) gap = 2.0 }\nColor.red.frame(width: \(size)).padding(\(use))",
                    to: "Scene.swift")
                var reason = BuildReason()
                reason.keepsGlobals = false
                let result = try await scene.builder.build(reason) { _ in }
                #expect(result.kind == (size == 1 ? "library" : kind))
                if case .library(let build) = result { #expect(paths.insert(build.library).inserted) }
            }
        }

        @Test(arguments: [
            (#"Text("a longer text")"#, " ", 3, 31), (#"  Text("a")"#, " /* b */ ", 3, 29),
            (#"Text("a")"#, "\n\n  ", 5, 4),
        ])
        func aWarningFollowsItsCodeThroughAPatch(text: String, gap: String, line: Int, column: Int) async throws {
            func source(_ text: String, _ gap: String) -> String {
                "extension View { @available(*, deprecated) func old() -> some View { self } }\n"
                    + "#Preview {\n\(text).bold()\(gap).old()\n}"
            }
            let scene = try TestScene(isLive: true)
            try await scene.build(source(#"Text("a")"#, ""))
            #expect(try await scene.build(source(text, gap)).kind == "literals")
            #expect(scene.current?.warnings.map { [$0.line, $0.column] } == [[line, column]])
            try await scene.expectSame(as: TestScene(in: scene.folder), "\(text)")
        }

        @Test func aNamedValueOfTheProjectsOwnIsNotSwappedForOurs() async throws {
            let scene = try TestScene(isLive: true)
            func source(_ name: String) -> String {
                "extension Font { static var title: Font { .system(size: 50) } }\nText(\"a\").font(.\(name))"
            }
            try await scene.build(source("body"))
            try await scene.build(source("title"))
            #expect(try #require(scene.stage().views.last?.frame.height) > 50)
        }

        @Test func eachEditDoesTheLeastThatIsSafe() async throws {
            let scene = try TestScene(isLive: true)
            func source(_ global: Int, _ local: Int, _ modifier: String = "") -> String {
                "let base = \(global)\nText(String(base + \(local)))\(modifier)"
            }
            let steps: [(source: String, kind: String, compiled: Int, text: String)] = [
                (source(1, 2), "library", 1, "3"), (source(1, 2), "unchanged", 0, "3"),
                (source(1, 50), "literals", 0, "51"), (source(7, 50), "library", 0, "57"),
                (source(7, 50, ".bold()"), "library", 1, "57"), (source(7, 3), "library", 0, "10"),
            ]
            for step in steps {
                #expect(try await scene.build(step.source).kind == step.kind)
                #expect(scene.compiled == step.compiled)
                #expect(try scene.stage().texts == [step.text])
            }
            #expect(try await scene.build("Text(").kind == "failed")
            #expect(try await scene.build().kind == "unchanged")
            #expect(try await scene.build(source(7, 3)).kind == "literals")
        }

        @Test(.enabled(if: ToolProcess.isTethered)) func aWarmCompilerCompilesWhatWasSavedAfterItStarted() async throws
        {
            let scene = try TestScene(isLive: true)
            #expect(try await scene.texts("Text(String(1))") == ["1"])
            // Any other compiler is given its job in a file. The warm one takes a moment to be ready.
            let folder = try #require(scene.current?.library.parentPath)
            func jobs() -> [FileStamp?] {
                FolderEntry.list(folder).filter { $0.name.hasPrefix("job-") }.map { FileStamp($0.path) }
            }
            #expect(jobs().count == 1)
            var number = 1
            try await waitUntil("a compile by the warm compiler", every: .seconds(1)) {
                let before = jobs()
                number += 1
                let texts = try await scene.texts("Text(verbatim: \"\\(\(number))\")")
                #expect(texts == ["\(number)"])
                return scene.compiled == 1 && jobs() == before
            }
            #expect(try await scene.failure("\nText(oops)").places == ["Scene.swift:2:6"])
        }

        @Test func aSlotNeverHidesAnOverflowOrBreaksValidCode() async throws {
            let scene = try TestScene(isLive: true)
            func source(_ byte: Int) -> String {
                "func show(_ byte: UInt8) -> String { String(byte) }\nText(show(\(byte)))"
            }
            #expect(try await scene.texts(source(200)) == ["200"])
            #expect(try await scene.failure(source(300)).diagnostics.first?.message.contains("overflows") == true)
            #expect(try await scene.failure(source(-1)).places.count == 1)
            #expect(
                try await scene.texts("let name: StaticString = \"fixed\"\nText(\"\\(name.description)\")") == ["fixed"]
            )
        }

        @Test func anEditCompilesOnlyTheDeclarationsItAffects() async throws {
            let filler = (0..<40).map { "    func unused\($0)() -> Int { Int.random(in: 0...9) }\n" }.joined()
            func source(top: String = "", first: String = "Text(\"one\")", member: String = "") -> String {
                """
                \(top)
                struct First: View { \(member)
                    var body: some View { \(first) }
                }
                extension View { func framed() -> some View { VStack { self; \(first) } } }
                private func word() -> String { "two" }
                struct Second: View {
                    var body: some View { HStack { Text(word()).accessibilityIdentifier("second") }.framed() }
                \(filler)}
                #Preview { First(); Second() }
                """
            }
            let scene = try TestScene(isLive: true)
            #expect(try await scene.texts(source()) == ["one", "two", "one"])
            #expect(scene.compiled == 4)

            // The types behind `some View` change, and the lines below move.
            let edited = "HStack {\nText(\"new\")\n}"
            #expect(try await scene.texts(source(first: edited)) == ["new", "two", "new"])
            #expect(scene.compiled == 2)
            #expect(try scene.stage().view("second")?.line == 12)

            #expect(try await scene.build(source(top: "// A\n// B", first: edited)).kind == "literals")
            #expect(try scene.stage().view("second")?.line == 13)

            #expect(try await scene.texts(source(first: edited, member: "var size = (1, 2, 3)")).count == 3)
            // With the extension whose body was replaced, unless there was a pause to compile that in.
            #expect((2...3).contains(scene.compiled))
            #expect(
                try await scene.failure(source(first: "\nText(oops)")).places == ["Scene.swift:4:6", "Scene.swift:7:6"])
        }
    }
}
