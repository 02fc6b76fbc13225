import Foundation
import TestSupport
import Testing

@Suite(.serialized)
struct CrashTests {
    private static let scene = """
        import SwiftUI
        func deeper(_ depth: Int) -> Int { depth < 0 ? 0 : deeper(depth + 1) + 1 }
        func spin() -> Int { print("spinning"); var count = 0; while count >= 0 { count ^= 1 }; return count }
        func hoard() -> Int { var all: [UnsafeMutableRawPointer] = []; while true { all.append(.allocate(byteCount: 1 << 28, alignment: 1)) } }
        struct Nested: View { var body: some View { VStack { AnyView(Nested()) } } }
        #Preview("fatal") { Text(verbatim: { fatalError("on purpose") }()) }
        #Preview("index") { Text([String]()[Int(getpid())]) }
        #Preview("overflow") { Text("\\(Int.max - 1 + Int(getpid()))") }
        #Preview("exit") { Text(verbatim: { exit(0) }()) }
        #Preview("recursion") { Text("\\(deeper(0))") }
        #Preview("memory") { Text("\\(hoard())") }
        #Preview("nesting") { Nested() }
        #Preview("loop") { Text("\\(spin())") }
        #Preview("garbage") { Text("\\(write(3, "not a message at all", 20))") }
        """

    private let box: Sandbox

    init() throws { box = try Sandbox(["A.swift": Self.scene]) }

    @Test(arguments: [
        ("fatal", "on purpose", 6), ("index", "Index out of range", 7), ("overflow", "overflow", 8),
        ("exit", "exit(0)", 9), ("recursion", "endless recursion", 2), ("memory", "2 GB", 4), ("nesting", "1,000", nil),
        ("garbage", "damaged message", nil),
    ])
    func theCauseAndTheLineAreNamed(preview: String, cause: String, line: Int?) async throws {
        let outcome = try await box.run("layout", "A.swift", "--preview", preview)
        let errors = outcome.errors.split(separator: "\n").filter { $0.contains("rror") }
        #expect(outcome.status == 1 && errors.count == 1 && outcome.errors.contains(cause), "\(outcome.errors)")
        #expect(errors.first?.contains(line.map { "A.swift:\($0):" } ?? "A.swift: error") == true)
    }

    @Test func anEndlessLoopTimesOut() async throws {
        let outcome = try await box.run("layout", "A.swift", "--preview", "loop", "--timeout", "3")
        #expect(outcome.status == 1 && outcome.errors.contains("timed out after 3 s"))
        #expect(outcome.errors.contains("A.swift:3:") || !outcome.errors.contains("spinning"))
    }

    @Test func killingTheFrontEndsASpinningScene() async throws {
        let front = try box.start(["layout", "A.swift", "--preview", "loop", "--timeout", "200"])
        try await waitUntil("the scene to spin") { front.errors.contains("spinning") }
        let family = ProcessStatus(id: front.id).family
        #expect(family.count > 1)
        kill(front.id, SIGKILL)
        try await waitUntil("every process to end") { !family.contains(where: \.isRunning) }
    }
}
