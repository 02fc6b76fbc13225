import Foundation
import Support
import TestSupport
import Testing

@testable import SceneCompiler

struct SourceFuzzTests {
    /// Decoding and cutting into chunks lose nothing, and every complaint is about a line that the file has.
    @Test func sources() throws {
        let folder = Installation.root.appendingPathComponent("scenes")
        let lesson = try String(contentsOf: folder.appendingPathComponent("1-overlay-size.swift"), encoding: .utf8)
        let samples = [
            lesson, "Like so:\r\n```swift\r\n@State var a = #\"\\#(1)\"#\r\nText(“a”)\u{A0}.padding(-8)\r\n```\r\n",
            "#if os(iOS) && !DEBUG\nextension A: P { static func + (a: A, b: A) {} }\n#else\nlet a = /b/, c = 0x1\n#endif",
            "@main struct A: App { var body: some Scene { WindowGroup { B() } } }\nstruct C: PreviewProvider {}",
        ]
        var fuzzer = Fuzzer(rounds: 120)
        for round in 0..<fuzzer.rounds {
            let saved = fuzzer.damaged(samples[round % samples.count].utf8)
            let file = SourceFile(path: "/a.swift", saved: saved)
            if let decoded = try? SourceDecoder.decode(saved) { #expect(file.chunks.flatMap(\.text) == decoded) }
            let lines = 1...saved.count { $0 == .newline || $0 == .carriageReturn } + 1
            #expect(SceneSource(file).errors.allSatisfy { lines.contains($0.line) })
        }
    }
}
