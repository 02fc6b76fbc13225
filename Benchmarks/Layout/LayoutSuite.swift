import Foundation
import TestSupport

/// A full layout of nested stacks, beside Qt Quick Layouts on the same tree.
@MainActor
enum LayoutSuite {
    /// Large enough that no text has to wrap.
    private static let side: CGFloat = 16_000

    static func run(_ bench: Bench) async throws {
        for count in [1_000, 10_000] {
            var random = SeededGenerator(seed: 1)
            let tree = SampleTree(views: count, using: &random)
            let full = time(tree, rounds: 200_000 / count, forgetting: true)
            let resized = time(tree, rounds: 200_000 / count, forgetting: false)
            let qt = try await timeQt(tree, rounds: 200_000 / count, bench: bench)
            func row(_ ours: Double, _ theirs: Double) -> String {
                String(format: "%7.2f ms  %5.2f", theirs, ours / theirs)
            }
            bench.report("Full layout of \(count) views", String(format: "%7.2f ms", full))
            bench.report(
                "  Qt Quick Layouts; ours as a share of it", row(full, qt.full), target: "below 1",
                holds: full < qt.full)
            bench.report("Only 10 points narrower", String(format: "%7.2f ms", resized))
            bench.report(
                "  Qt Quick Layouts; ours as a share of it", row(resized, qt.resized), target: "at most 1",
                holds: resized <= qt.resized)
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

    /// A new spacing makes every Qt layout forget its size hints. As with ours, only the layout after that is timed.
    private static func timeQt(_ tree: SampleTree, rounds: Int, bench: Bench) async throws -> (
        full: Double, resized: Double
    ) {
        let source = """
            import QtQuick
            import QtQuick.Layouts
            Item {
                id: screen
                property real gap: 4
                \(tree.qml)
                Timer {
                    running: true
                    interval: 200
                    onTriggered: {
                        const root = screen.children[0]
                        root.height = \(side)
                        const median = forgets => [0, 1, 2, 3, 4].map(() => {
                            let total = 0
                            for (let round = 0; round < \(rounds); round++) {
                                if (forgets) screen.gap = 9 - screen.gap
                                const start = Date.now()
                                root.width = \(side) - 1 - round * 10
                                root.ensurePolished()
                                total += Date.now() - start
                            }
                            return total / \(rounds)
                        }).sort((a, b) => a - b)[2]
                        console.log("milliseconds " + median(true) + " " + median(false))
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
        guard let match = process.errors.firstMatch(of: /milliseconds ([0-9.]+) ([0-9.]+)/), let full = Double(match.1),
            let resized = Double(match.2)
        else { throw CommandFailure(description: "Qt gave no figure: \(process.errors)") }
        return (full, resized)
    }
}
