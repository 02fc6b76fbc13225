import Foundation
import TestSupport
import Testing

/// Past a limit, the answer is one line that names it, within a cap on processor time and memory.
///
/// `ToolTests` has the limit on a compiler's run, and `LiveSessionTests` that on a scene's responding.
@Suite(.serialized)
struct LimitTests {
    /// For each process. The memory is just above what the scene process may have.
    private static let cap = ["prlimit", "--cpu=30", "--data=\(2200 << 20)", "--"]
    private static let scene = """
        import SwiftUI
        let count = Int(ProcessInfo.processInfo.environment["COUNT"] ?? "") ?? 0
        func hoard() -> Int { (0..<count).map { _ in UnsafeMutableRawPointer.allocate(byteCount: 1 << 20, alignment: 1) }.count }
        struct Nest: View { let depth: Int; var body: some View { VStack { if depth > 0 { AnyView(Nest(depth: depth - 1)) } else { Color.red } } } }
        #Preview("views") { VStack { ForEach(0..<count, id: \\.self) { _ in Color.red } } }
        #Preview("depth") { Nest(depth: count) }
        #Preview("megabytes") { Text("\\(hoard())") }
        """

    private let box: Sandbox

    init() throws { box = try Sandbox(["A.swift": Self.scene]) }

    private func run(_ arguments: String..., count: Int = 0) async throws -> Sandbox.Outcome {
        try await box.run(arguments, environment: ["COUNT": "\(count)"], under: Self.cap)
    }

    @Test(arguments: [
        ("views", 100, 200_001, "200,000 views"), ("views", 0, 1 << 40, "200,000 views"),
        ("depth", 950, 1001, "1,000 deep"), ("megabytes", 1500, 2049, "2 GB"),
    ])
    func aScene(preview: String, allowed: Int, refused: Int, limit: String) async throws {
        let within = try await run("layout", "A.swift", "--json", "--preview", preview, count: allowed)
        #expect(within.status == 0, "\(within)")
        let beyond = try await run("layout", "A.swift", "--preview", preview, count: refused)
        #expect(beyond.isRefusal(limit, status: 1), "\(beyond)")
    }

    @Test func aPicturesSide() async throws {
        #expect(try await run("render", "A.swift", "--size", "8192x1", "-o", "a.png").status == 0)
        for output in ["a.png", "a.svg", "a.pdf"] {
            let outcome = try await run("render", "A.swift", "--size", "8193x8193", "-o", output)
            #expect(outcome.isRefusal("16,384", status: 1), "\(output): \(outcome)")
        }
        let film = try await run("record", "A.swift", "--scale", "20", "--do", "wait 1", "-o", "a.gif")
        #expect(film.isRefusal("16,384", status: 1), "\(film)")
    }

    @Test func aSourceFile() async throws {
        let start = "Text(\"a\")\n//"
        try box.write(start + String(repeating: "-", count: 2 << 20 - start.count), to: "B.swift")
        #expect(try await run("layout", "B.swift", "--no-project").status == 0)
        for size in [2 << 20 + 1, 1 << 36] {
            truncate(box["B.swift"].path, size)
            #expect(try await run("layout", "B.swift").isRefusal("limit of 2 MB", status: 1))
        }
    }

    @Test func aProject() async throws {
        for number in 0..<5000 { link(box["A.swift"].path, box["\(number).swift"].path) }
        #expect(try await run("layout", "A.swift", "--project", ".").isRefusal("5,000 source files", status: 1))
        #expect(try await run("check", ".").isRefusal("5,000 source files", status: 1))
    }

    @Test func theCache() async throws {
        try await box.run("layout", "A.swift")
        try box.link("cache/swift-preview/modules", to: Sandbox.cache.path + "/swift-preview/modules")
        for (age, name) in ["oldest", "older", "old"].enumerated() {
            let entry = "cache/swift-preview/entries/" + name
            try box.write("", to: entry)
            truncate(box[entry].path, 400 << 20)
            utimes(box[entry].path, [timeval](repeating: timeval(tv_sec: age, tv_usec: 0), count: 2))
        }
        try box.write("Text(\"a\")", to: "B.swift")
        try await box.run(["layout", "B.swift"], environment: ["XDG_CACHE_HOME": box["cache"].path], under: Self.cap)
        #expect(box.contents(of: "cache/swift-preview/entries").filter { $0.hasPrefix("old") } == ["old", "older"])
    }
}
