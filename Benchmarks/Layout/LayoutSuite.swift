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
            let full = time(tree, rounds: 200_000 / count, forgetting: true)
            let resized = time(tree, rounds: 200_000 / count, forgetting: false)
            let theirs = try await timeQt(tree, rounds: 50_000 / count, bench: bench)
            bench.report(
                "Full layout of \(count) views; as a share of Qt's",
                String(format: "%7.2f ms  %5.2f", full, full / theirs),
                target: "at most \(Int(limit)) ms", holds: full <= limit)
            bench.report("  Qt Quick Layouts, for a new width", String(format: "%7.2f ms", theirs))
            bench.report(
                "  Ours, for a new width; as a share of Qt's",
                String(format: "%7.2f ms  %5.2f", resized, resized / theirs),
                target: "below 1", holds: resized < theirs)
        }
    }

    /// Each round has a width never seen before, and may start with every size forgotten. Texts keep their glyphs.
    private static func time(_ tree: SampleTree, rounds: Int, forgetting: Bool) -> Double {
        let host = Stage(.bare(width: side, height: side)) { AnyView(tree.view) }.screen.host
        let times = (0..<rounds).map { round in
            if forgetting { host.rootElement?.layout.forgetSubtree() }
            host.viewport.size.width = side - 1 - CGFloat(round) * 10
            let start = ContinuousClock.now
            host.update()
            return start.millisecondsAgo
        }
        return times.percentile(50)
    }

    /// Qt only rearranges for a new width, and keeps its size hints, which is less work than a full layout.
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
                            for (let round = 0; round < \(rounds * 2); round++) layOut(\(side) - 1 - round * 10)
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
