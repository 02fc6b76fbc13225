import Foundation

/// The ticks that all processors have counted since the machine started.
struct ProcessorTime {
    /// Ticks in which there was work to do.
    private let wanted: Double
    /// Those of them in which a virtual machine's host ran something else.
    private let stolen: Double

    /// In milliseconds. Unlike the clock's, it does not run on while the machine is busy with something else.
    static var ofThisThread: Double {
        var time = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
        return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
    }

    init() throws {
        let line = try String(contentsOfFile: "/proc/stat", encoding: .utf8).prefix { $0 != "\n" }
        // user, nice, system, idle, iowait, irq, softirq, steal
        let ticks = line.split(separator: " ").compactMap { Double($0) }
        guard ticks.count >= 8 else { throw CommandFailure(description: "/proc/stat begins with '\(line)'") }
        stolen = ticks[7]
        wanted = ticks[..<3].reduce(0, +) + ticks[5...7].reduce(0, +)
    }

    /// The share of the time wanted since `start` that the host withheld, from 0 to 1.
    func stolenShare(since start: ProcessorTime) -> Double {
        (stolen - start.stolen) / max(1, wanted - start.wanted)
    }
}
