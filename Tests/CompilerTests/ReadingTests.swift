import Foundation
import TestSupport
import Testing

@testable import SceneCompiler

struct ReadingTests {
    private static let clean = "let a = \"é\u{A0}\"\n\nText(a)\n"

    private func decode(_ bytes: some Sequence<UInt8>) throws -> String {
        String(decoding: try SourceDecoder.decode(Array(bytes)), as: UTF8.self)
    }

    @Test func everyWayOfSavingGivesTheCleanText() throws {
        let clean = Self.clean
        var variants = ["\r\n", "\r"].map { Array(clean.replacing("\n", with: $0).utf8) }
        variants += [Array(("\u{FEFF}" + clean).utf8), Array(clean.replacing(" ", with: "\u{A0}").utf8)]
        for text in [clean, "\u{FEFF}" + clean] {
            variants.append(text.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] })
            variants.append(text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] })
        }
        for variant in variants { #expect(try decode(variant) == clean) }
    }

    @Test func fencesAndProseAreBlankedButNotInStrings() throws {
        let lines = try decode("It's so:\n```swift\nText(a)\n```\nDone".utf8).components(separatedBy: "\n")
        #expect(lines.map { $0.trimmingCharacters(in: .whitespaces) } == ["", "", "Text(a)", "", ""])
        let mixed = try decode("```sh\nmake\n```\n```Swift\nText(a)\n```\n```\noutput".utf8)
        #expect(mixed.filter { $0 != " " } == "\n\n\n\nText(a)\n\n\n")
        let quoted = "/// ```\nlet a = \"\"\"\n```\n\"\"\"\n"
        #expect(try decode(quoted.utf8) == quoted)
    }

    @Test func foreignBytesAndCurlyQuotesAreLocated() throws {
        #expect(throws: SourceDecoder.Failure.foreignEncoding(line: 2, column: 7)) {
            try SourceDecoder.decode(Array("\nText(\"".utf8) + [0xE9] + "\")".utf8)
        }
        let error = SceneSource(SourceFile(path: "/a.swift", saved: Array("\nText(“a”)".utf8))).errors.first
        #expect(error?.line == 2 && error?.message.contains("curly quote") == true)
    }

    /// SwiftSyntax traps while describing these. The character is what Ctrl+S leaves in some editors.
    @Test(arguments: [("let a \u{13}= 1", 7), ("struct A { var b \u{13}= 1 }", 18)])
    func aControlCharacterIsLocated(line: String, column: Int) {
        let errors = SceneSource(SourceFile(path: "/a.swift", saved: Array("\n\(line)\n".utf8))).errors
        #expect(errors.map(\.description) == ["/a.swift:2:\(column): error: invalid character"])
    }

    @Test func aSyntaxErrorIsDescribedInTextTooLongForAPipe() {
        let source =
            "let a = [\n" + String(repeating: "    // \(String(repeating: "-", count: 92))\n", count: 2000) + "1"
        let errors = SceneSource(SourceFile(path: "/a.swift", saved: Array(source.utf8))).errors
        #expect(errors.map(\.description) == ["/a.swift:2002:2: error: expected ']' to end array"])
    }

    @Test func chunksEndOnlyBetweenDeclarations() {
        let source = """
            import SwiftUI
            @MainActor
            final class A { let s = "}\\("{")"; /* } /* } */ */ }
            #if DEBUG
            func b() {}
            func c() {}
            #endif
            extension Color: P {
                static var d: Int { let local = 1; return local }
            }
            let e = [1]
                .count
            """
        let chunks = Chunk.split(Array(source.utf8))
        #expect(chunks.map(\.line) == [1, 2, 4, 8, 11])
        #expect(chunks.map { $0.names.sorted() } == [[], ["A"], ["b", "c"], ["Color", "P", "d"], ["e"]])
        #expect(Chunk.split(Array("let a = 1, b = 2\nstruct C: P, Q {}".utf8)).map(\.names) == [["a", "b"], ["C"]])
        #expect(Chunk.split(Array("struct A {\n func f( {\nstruct B {}".utf8)).map(\.typeNames) == [["A"], ["B"]])
    }

    @Test func anEditParsesOnlyItsOwnChunk() throws {
        let folder = try SourceFolder(["A.swift": "struct A {}\nstruct B {}\n"])
        let first = try SourceFile.read(folder.url("A.swift").path)
        let before = [0, 1].map(first.parsed)
        try folder.write("struct A {\n}\nstruct B {}\n", to: "A.swift")
        let second = try SourceFile.read(first.path, previous: first)
        #expect(zip(before, [0, 1].map(second.parsed)).map(===) == [false, true])
        #expect(second.declarations(inChunk: 1).map(\.line) == [3])
    }

    /// Set `FUZZ_ROUNDS` for a longer run.
    @Test func mangledSourceNeverCrashesThePreparer() {
        let sample = Array(
            """
            #if DEBUG
            extension EnvironmentValues { @Entry private var a: Int = -1 }
            #else
            @objc func b() { #selector(c) }
            #endif
            struct D: UIViewRepresentable { func makeUIView() -> E { "\\(1)é" }; var f: some View { get { [1.5] } } }
            #Preview("g") { @Previewable @State var h = true; if #available(iOS 99, *) { I() } else { J(k: #"l"#) } }
            """.utf8)
        var fuzzer = Fuzzer(rounds: 150)
        var planned = 0
        for _ in 0..<fuzzer.rounds {
            let scene = SceneSource(SourceFile(path: "/a.swift", saved: fuzzer.damaged(sample)))
            guard !scene.previews.isEmpty else { continue }
            expectPreparingKeepsTheLines(of: scene)
            planned += 1
        }
        #expect(planned > fuzzer.rounds / 4)
    }

    @Test func aMissingBraceDrawsNoCommentIntoItsDeclaration() {
        let source = "struct D: UIViewRepresentable/* {\n}\n"
        let scene = SceneSource(SourceFile(path: "/a.swift", saved: Array(source.utf8)))
        let pieces = expectPreparingKeepsTheLines(of: scene)
        #expect(pieces.count == 1)
        #expect(pieces.allSatisfy { !$0.contains("/*") })
    }

    /// - Returns: The prepared declarations.
    @discardableResult
    private func expectPreparingKeepsTheLines(of scene: SceneSource) -> [String] {
        let project = Project(alone: "/a.swift", root: "/", isLoose: false)
        let plan = CompilationPlan(
            selection: Selection(scene: scene, index: ProjectIndex(project, systemVersion: [18, 6]), importable: []),
            scene: scene,
            amendments: Amendments(),
            settings: .init(toolchain: Digest(), importable: [], project: project, isLive: true))
        return plan.pieces.map { piece in
            let text = String(decoding: piece.text.bytes, as: UTF8.self)
            let original = piece.declaration.text.bytes.newlineCount(in: piece.declaration.range)
            #expect(piece.text.bytes.newlineCount(in: piece.text.bytes.indices) == original, "\(text)")
            return text
        }
    }
}
