import Foundation
import TestSupport

/// Opening, editing and checking an app: the one that `PROJECT` names, or else a generated one in two sizes.
@MainActor
enum ProjectSuite {
    private static let edits = 9

    static func run(_ bench: Bench) async throws {
        let settings = ProcessInfo.processInfo.environment.filter { !$1.isEmpty }
        let root = bench.folder.appendingPathComponent("App")
        guard let source = settings["PROJECT"] else {
            let small = try await measure(root, places: SampleApp(at: root, scale: 1).places, bench: bench)
            return try await compare(small, withLargerApp: bench)
        }
        guard let file = settings["FILE"] else {
            throw CommandFailure(description: "PROJECT needs FILE, a path within it")
        }
        // The edits go into a copy.
        try FileManager.default.copyItem(at: URL(filePath: source).resolvingSymlinksInPath(), to: root)
        try await bench.time([bench.executable.path, "resolve", root.path], mayFail: true)
        let places = ProjectUnderTest.Places(
            previewed: file, inOtherModule: settings["OTHER_FILE"], otherView: settings["OTHER_VIEW"])
        _ = try await measure(root, places: places, bench: bench)
    }

    private static func measure(_ root: URL, places: ProjectUnderTest.Places, bench: Bench) async throws
        -> ProjectUnderTest
    {
        let project = try await ProjectUnderTest(root: root, places: places, bench: bench)
        let first = try await project.timeLaunch(of: project.previewed)
        try await bench.pause()
        try await bench.report("First picture", times: [first.time], limit: 100)
        bench.report(
            "  Most memory of all processes", String(format: "%7.0f MB", first.megabytes), target: "at most 3000 MB",
            holds: first.megabytes <= 3000)
        if let other = project.otherView {
            try await bench.report("Another view after that", times: [project.timeLaunch(of: other).time], limit: 15)
        }
        var again: [Double] = []
        for _ in 0..<3 { again.append(try await project.timeLaunch(of: project.previewed).time) }
        try await bench.report("The same view again", times: again, limit: 4)
        // It reads the project behind the picture.
        try await Task.sleep(for: .seconds(3))

        let files = [("previewed file", project.previewed), ("other module", project.inOtherModule)]
        for case (let name, let file?) in files {
            func report(_ label: String, limit: Double, _ edit: (ProjectUnderTest.Marked) -> Void) async throws {
                var times: [Double] = []
                for _ in 0..<edits {
                    try await bench.pause()
                    times.append(try await project.timeEdit(of: file, edit))
                }
                try await bench.report("\(label), \(name)", times: times, limit: limit)
            }
            try await report("A literal and a comment", limit: 0.1) {
                $0.scene.editLiteral()
                $0.comments += 1
            }
            try await report("A member of two lines", limit: 2) { $0.scene.editStructure() }
            try await report("The whole body", limit: 2) {
                $0.scene.editLiteral()
                $0.ownEdits += 1
            }
            try await report("A new stored property", limit: 6) {
                $0.scene.editLiteral()
                $0.storedProperties += 1
            }
        }
        project.close()

        let check = [bench.executable.path, "check", root.path]
        try bench.emptyCache()
        try await bench.report("`check` of all, cold", times: [bench.time(check, mayFail: true)], limit: 400)
        let changed = project.inOtherModule ?? project.previewed
        changed.scene.editStructure()
        try Data(changed.text.utf8).write(to: changed.url)
        try await bench.report("`check` with one file changed", times: [bench.time(check, mayFail: true)], limit: 20)
        return project
    }

    private static func compare(_ small: ProjectUnderTest, withLargerApp bench: Bench) async throws {
        let root = bench.folder.appendingPathComponent("LargerApp")
        let large = try await ProjectUnderTest(root: root, places: SampleApp(at: root, scale: 10).places, bench: bench)
        var launches: [Double] = []
        for project in [small, large] {
            try bench.emptyCache()
            launches.append(try await project.timeLaunch(of: project.previewed).time)
        }
        try await Task.sleep(for: .seconds(3))
        // The two take turns, so that a drift in the machine's speed is not read as a cost of size.
        var bodies: [[Double]] = [[], []]
        for _ in 0..<21 {
            for (index, project) in [small, large].enumerated() {
                try await Task.sleep(for: .milliseconds(500))
                bodies[index].append(try await project.timeEdit(of: project.previewed) { $0.scene.editStructure() })
            }
        }
        bench.report("Ten times the size: first picture", ratio: launches[1] / launches[0], limit: 10)
        bench.report(
            "Ten times the size: a body", ratio: bodies[1].percentile(50) / bodies[0].percentile(50), limit: 1.1)
    }
}
