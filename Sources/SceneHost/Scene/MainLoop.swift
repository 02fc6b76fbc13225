import Foundation
import SwiftUI

/// Turns the main run loop of a scene process, which runs the scene's tasks.
enum MainLoop {
    /// How many turns make the main queue count as empty. Each takes one step of every chain of tasks.
    private static let turnsToDrain = 12

    static func wake() { DispatchQueue.main.async {} }

    /// Sleeps until something has happened, or for at most `seconds`.
    static func wait(for seconds: Double?) {
        // Not `Date()`, which may be simulated.
        let end = seconds.map { Date(timeIntervalSinceReferenceDate: Date.timeIntervalSinceReferenceDate + $0) }
        _ = RunLoop.main.run(mode: .default, before: end ?? .distantFuture)
    }

    /// Lets tasks that are ready run until they wait, on other threads too, so that simulated time never races them.
    /// - Parameter patience: How much longer other threads may compute.
    static func drain(patience: inout Duration) {
        while true {
            let (start, before) = (ContinuousClock.now, usageOfOtherThreads)
            let wasQuiet = !isAnotherThreadRunning
            for _ in 0..<turnsToDrain { wait(for: 0) }
            // A thread that ran at all meanwhile may have handed the main queue more work.
            if wasQuiet && !isAnotherThreadRunning && before.switches == usageOfOtherThreads.switches { return }
            guard patience > .zero else {
                return Fidelity.approximate("work on another thread that was not waited for")
            }
            usleep(200)
            // Time that a busy machine kept them waiting hardly counts, or the picture would depend on its load.
            let passed = ContinuousClock.now - start
            patience -= min(passed, max(usageOfOtherThreads.time - before.time, passed / 20))
        }
    }

    private static var usageOfOtherThreads: (switches: Int, time: Duration) {
        // RUSAGE_SELF and RUSAGE_THREAD.
        let counts = [0, 1].map { (scope: Int32) in
            var usage = rusage()
            getrusage(scope, &usage)
            return (usage.ru_nvcsw + usage.ru_nivcsw, Duration(usage.ru_utime) + Duration(usage.ru_stime))
        }
        return (counts[0].0 - counts[1].0, counts[0].1 - counts[1].1)
    }

    private static var isAnotherThreadRunning: Bool {
        let threads = (try? FileManager.default.contentsOfDirectory(atPath: "/proc/self/task")) ?? []
        return threads.contains { thread in
            guard thread != String(getpid()), let file = fopen("/proc/self/task/\(thread)/stat", "re") else {
                return false
            }
            defer { fclose(file) }
            var line = [UInt8](repeating: 0, count: 64)
            fread(&line, 1, line.count, file)
            // The state follows the thread's name, which is in brackets.
            let state = line.lastIndex(of: UInt8(ascii: ")")).flatMap { line.dropFirst($0 + 2).first }
            return state == UInt8(ascii: "R") || state == UInt8(ascii: "D")
        }
    }
}
