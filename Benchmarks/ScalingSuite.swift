import Foundation
import TestSupport

/// The time and the peak memory of a whole command, at a usual size of its input and at ten times that.
@MainActor
enum ScalingSuite {
    private struct Case {
        let name: String
        let size: Int
        var command: (Int) -> [String] = { _ in ["render", "-o", "-"] }
        /// Whether every run compiles. Otherwise the build is cached, and so hides nothing of the rest.
        var compiles = false
        /// By path. The scene is `A.swift`.
        let files: (Int) -> [String: String]
    }

    /// Caches fit less well at the larger size, so a little more than ten is still in proportion.
    private static let limit = 12.0

    static func run(_ bench: Bench) async throws {
        for scenario in scenes + inputs {
            let small = try await measure(scenario, size: scenario.size, on: bench)
            let large = try await measure(scenario, size: scenario.size * 10, on: bench)
            let (time, memory) = (large.milliseconds / small.milliseconds, large.megabytes / small.megabytes)
            let figures = String(
                format: "%.0f to %.0f ms, %.0f to %.0f MB", small.milliseconds, large.milliseconds, small.megabytes,
                large.megabytes)
            bench.report(
                "\(scenario.size) \(scenario.name): \(figures)", String(format: "%5.1f and %.1f times", time, memory),
                target: "at most \(Int(limit))", holds: max(time, memory) <= limit)
        }
    }

    private static var scenes: [Case] {
        func rows(_ count: Int) -> [String: String] {
            ["A.swift": #"ScrollView { VStack { ForEach(0..<\#(count), id: \.self) { Text("Row \($0)") } } }"#]
        }
        let explain: (Int) -> [String] = { _ in ["layout", "--json"] }
        let tall: (Int) -> [String] = { ["render", "-o", "-", "--size", "1000x\($0 * 250)"] }
        let taps: (Int) -> [String] = { ["layout"] + repeatElement(["--do", "tap 196,440"], count: $0).joined() }
        return [
            Case(name: "texts", size: 2000, files: rows),
            Case(name: "texts explained", size: 2000, command: explain, files: rows),
            Case(name: "levels explained", size: 95, command: explain) { depth in
                let body = "VStack { if depth > 0 { AnyView(Nest(depth: depth - 1)) } else { Color.red } }"
                return [
                    "A.swift":
                        "struct Nest: View { let depth: Int; var body: some View { \(body) } }\nNest(depth: \(depth))"
                ]
            },
            Case(name: "words", size: 10_000) { ["A.swift": #"Text(String(repeating: "word ", count: \#($0)))"#] },
            Case(name: "megapixels", size: 3, command: tall) { _ in
                ["A.swift": "LinearGradient(colors: [.red, .blue], startPoint: .top, endPoint: .trailing)"]
            },
            Case(name: "steps", size: 50, command: taps) { _ in
                ["A.swift": "@State var taps = 0\n" + #"Text("\(taps)").onTapGesture { taps += 1 }"#]
            },
        ]
    }

    private static var inputs: [Case] {
        func parts(_ count: Int, _ make: (Int) -> (String, String)) -> [String: String] {
            Dictionary(uniqueKeysWithValues: (0..<count).map(make))
        }
        return [
            Case(name: "view types", size: 30, compiles: true) { count in
                let types = (0..<count).map { number in
                    let children = [number * 2 + 1, number * 2 + 2].filter { $0 < count }.map { "Part\($0)()" }
                    return
                        "struct Part\(number): View { var body: some View { VStack { Text(\"\(number)\").padding(1); "
                        + children.joined(separator: "; ") + " } } }\n"
                }
                return ["A.swift": types.joined() + "#Preview { Part0() }\n"]
            },
            Case(name: "files", size: 490) { count in
                parts(count) {
                    ("Parts/Part\($0).swift", "struct Part\($0): View { var body: some View { Text(\"a\") } }")
                }
                .merging(["A.swift": "#Preview { Part0() }"]) { $1 }
            },
            Case(name: "strings", size: 5000) { count in
                [
                    "A.swift": #"Text("key 1")"#,
                    "en.lproj/Localizable.strings": (0..<count).map { "\"key \($0)\" = \"Value \($0)\";\n" }.joined(),
                ]
            },
            Case(name: "colour sets", size: 200) { count in
                let contents = #"{"colors": [{"color": {"components": {"white": "0.5"}}}]}"#
                return parts(count) { ("A.xcassets/c\($0).colorset/Contents.json", contents) }
                    .merging(["A.swift": #"VStack { ForEach(0..<\#(count), id: \.self) { Color("c\($0)") } }"#]) { $1 }
            },
        ]
    }

    /// The median of three runs, after one that fills the cache. The memory is that of the largest process.
    private static func measure(_ scenario: Case, size: Int, on bench: Bench) async throws
        -> (milliseconds: Double, megabytes: Double)
    {
        let box = try Sandbox(scenario.files(size))
        let command =
            ["/usr/bin/time", "--format", "%M", "--output", box[".peak"].path, bench.executable.path]
            + scenario.command(size) + [box["A.swift"].path, "--project", box.folder.path, "--timeout", "100"]
        var times: [Double] = []
        for _ in 0...3 {
            if scenario.compiles {
                try? bench.emptyCache()
            }
            times.append(try await bench.time(command))
        }
        let kilobytes = try String(contentsOf: box[".peak"], encoding: .utf8).filter(\.isNumber)
        return (Array(times.dropFirst()).percentile(50), (Double(kilobytes) ?? .nan) / 1000)
    }
}
