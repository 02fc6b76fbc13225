import Foundation
import TestSupport

/// A full layout of nested stacks, beside Qt Quick Layouts on the same tree.
@MainActor
enum LayoutSuite {
    /// Large enough that no text has to wrap.
    private static let side: CGFloat = 16_000

    static func run(_ bench: Bench) async throws {
        for (count, limit) in [(1_000, 1.0), (10_000, 12.0)] {
            var random = SeededGenerator(seed: 1)
            let tree = SampleTree(views: count, using: &random)
            let ours = time(tree, rounds: 200_000 / count)
            let theirs = try await timeQt(tree, rounds: 50_000 / count, bench: bench)
            bench.report(
                "Full layout of \(count) views", String(format: "%7.2f ms", ours), target: "at most \(Int(limit)) ms",
                holds: ours <= limit)
            bench.report(
                "  Qt Quick Layouts; ours as a share of it", String(format: "%7.2f ms  %5.2f", theirs, ours / theirs),
                target: "below 1", holds: ours < theirs)
        }
    }

    /// Each round starts with every remembered size forgotten. Texts keep their shaped glyphs.
    private static func time(_ tree: SampleTree, rounds: Int) -> Double {
        let host = Stage(.bare(width: side, height: side)) { AnyView(tree.view) }.screen.host
        let times = (0..<rounds).map { round in
            host.rootElement?.layout.forgetSubtree()
            host.viewport.size.width = side - CGFloat(round % 2) * 500
            let start = ContinuousClock.now
            host.update()
            return start.millisecondsAgo
        }
        return times.percentile(50)
    }

    /// Qt only rearranges for a new width, and keeps its size hints, which is less work than ours.
    private static func timeQt(_ tree: SampleTree, rounds: Int, bench: Bench) async throws -> Double {
        let source = """
            import QtQuick
            import QtQuick.Layouts
            Item {
                \(tree.qml)
                Timer {
                    running: true
                    interval: 200
                    onTriggered: {
                        const root = parent.children[0]
                        root.height = \(side)
                        const layOut = side => { root.width = side; root.ensurePolished() }
                        const batches = []
                        for (let batch = 0; batch < 5; batch++) {
                            const start = Date.now()
                            for (let round = 0; round < \(rounds * 2); round++) layOut(\(side) - round % 2 * 500)
                            batches.push((Date.now() - start) / \(rounds * 2))
                        }
                        console.log("milliseconds " + batches.sort((a, b) => a - b)[2])
                        Qt.quit()
                    }
                }
            }
            """
        let file = bench.folder.appendingPathComponent("Tree.qml")
        try Data(source.utf8).write(to: file)
        let process = try BackgroundProcess(
            ["/usr/lib/qt6/bin/qml", file.path],
            environment: ["QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"],
            logFolder: bench.folder)
        try await process.finish(limit: .seconds(300))
        guard let figure = process.errors.firstMatch(of: /milliseconds ([0-9.]+)/).flatMap({ Double($0.1) }) else {
            throw CommandFailure(description: "Qt gave no figure: \(process.errors)")
        }
        return figure
    }
}
