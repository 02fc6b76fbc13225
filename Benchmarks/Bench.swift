import Foundation
import TestSupport

/// What suites share: the executable under test, a scratch folder, the yardstick B and the table of results.
@MainActor
final class Bench {
    let executable: URL
    let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("bench-" + UUID().uuidString)
    private(set) var hasMissed = false
    /// The times of B that were taken between the present case's measurements.
    private var yardsticks: [Double] = []

    init(executable: URL) {
        self.executable = executable
    }

    func run(_ suite: Suite) async {
        do {
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            print("\n\(suite.name)")
            yardsticks = []
            let start = try ProcessorTime()
            try await suite.run(self)
            let stolen = try ProcessorTime().stolenShare(since: start)
            if stolen >= 0.01 {
                report("Processor time withheld by the host", String(format: "%7.0f %%", stolen * 100))
            }
        } catch {
            report("failed: \(error)", "", holds: false)
        }
    }

    /// Prints a row of the table.
    func report(_ label: String, _ figure: String, target: String = "", holds: Bool = true) {
        func column(_ text: String, _ width: Int) -> String {
            text + String(repeating: " ", count: max(1, width - text.count))
        }
        let verdict = holds ? (target.isEmpty ? "" : "ok") : "MISSED"
        print("  " + column(label, 52) + column(figure, 32) + column(target, 18) + verdict)
        fflush(nil)
        hasMissed = hasMissed || !holds
    }

    /// Prints the median of times in milliseconds, and its ratio to B, which must not pass `limit`.
    func report(_ label: String, times: [Double], limit: Double? = nil) async throws {
        while yardsticks.count < 11 { try await measureYardstick() }
        let yardstick = yardsticks.percentile(50)
        let ratio = times.percentile(50) / yardstick
        report(
            label, String(format: "%7.1f ms  %5.2f B of %.0f ms", times.percentile(50), ratio, yardstick),
            target: limit.map { "at most \($0) B" } ?? "", holds: ratio <= limit ?? .infinity)
    }

    /// Prints one time as a multiple of another in the same run.
    func report(_ label: String, ratio: Double, limit: Double) {
        report(label, String(format: "%7.2f times", ratio), target: "at most \(limit)", holds: ratio <= limit)
    }

    /// Prints the 99th percentile of frame times in milliseconds, which must not pass `limit`.
    func report(_ label: String, frames: [Double], limit: Int) {
        report(
            "\(label), 99th percentile of \(frames.count)",
            String(format: "%7.1f ms  median %.1f", frames.percentile(99), frames.percentile(50)),
            target: "at most \(limit) ms", holds: frames.percentile(99) <= Double(limit))
    }

    /// Runs a command to its end and returns the milliseconds that it took.
    @discardableResult
    func time(_ command: [String], mayFail: Bool = false) async throws -> Double {
        let start = ContinuousClock.now
        let process = try BackgroundProcess(command, environment: ["XDG_CACHE_HOME": folder.path], logFolder: folder)
        guard try await process.finish(limit: .seconds(1200)) == 0 || mayFail else {
            throw CommandFailure(description: "\(command.joined(separator: " "))\n\(process.output)\(process.errors)")
        }
        return start.millisecondsAgo
    }

    /// Leaves only the compiler's module cache. The rest is moved away, since an open window may be adding to it.
    func emptyCache() throws {
        try FileManager.default.moveItem(
            at: folder.appending(path: "swift-preview/entries"), to: folder.appending(path: UUID().uuidString))
    }

    /// A display that has room for an iPhone at zoom 2.
    func makeRig() async throws -> WindowRig {
        yardsticks = []
        return try await WindowRig(executable: executable, cacheFolder: folder, width: 1600, height: 2100)
    }

    /// Leaves the previewer idle as between two saves, and takes B meanwhile: a machine's speed drifts within a run.
    func pause() async throws {
        try await Task.sleep(for: .milliseconds(500))
        try await measureYardstick()
    }

    /// B: the time that `swiftc` takes over the smallest library that imports Foundation.
    private func measureYardstick() async throws {
        let source = folder.appendingPathComponent("Yardstick.swift")
        let command = ["swiftc", "-emit-library", "-Onone", source.path, "-o", source.path + ".so"]
        if !FileManager.default.fileExists(atPath: source.path) {
            try Data("import Foundation\npublic func now() -> Date { Date() }\n".utf8).write(to: source)
            // The first run fills the compiler's module cache.
            try await time(command)
        }
        yardsticks.append(try await time(command))
    }
}

struct CommandFailure: Error, CustomStringConvertible {
    var description: String
}

extension [Double] {
    /// By nearest rank.
    func percentile(_ rank: Double) -> Double {
        isEmpty ? .nan : sorted()[Swift.max(0, Int((rank / 100 * Double(count)).rounded(.up)) - 1)]
    }
}

extension ContinuousClock.Instant {
    var millisecondsAgo: Double { (.now - self) / .milliseconds(1) }
}
