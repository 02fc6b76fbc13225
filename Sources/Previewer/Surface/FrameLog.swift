import Foundation

/// Where `SWIFT_PREVIEW_FRAME_LOG` names a file, each frame adds a line to it: the milliseconds of processor time that
/// the window and the scene have taken since the frame before.
final class FrameLog {
    private let file: FileHandle
    private var last: [pid_t: Double] = [:]

    init?() {
        guard let path = ProcessInfo.processInfo.environment["SWIFT_PREVIEW_FRAME_LOG"] else { return nil }
        let descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { return nil }
        file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }

    func record(scene: pid_t?) {
        let now = Dictionary(
            uniqueKeysWithValues: [getpid(), scene].compactMap(\.self).map { ($0, Self.milliseconds(of: $0)) })
        let spent = now.reduce(0) { $0 + $1.value - last[$1.key, default: 0] }
        last = now
        try? file.write(contentsOf: Data("\(spent)\n".utf8))
    }

    private static func milliseconds(of process: pid_t) -> Double {
        var (clock, time) = (clockid_t(), timespec())
        clock_getcpuclockid(process, &clock)
        clock_gettime(clock, &time)
        return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
    }
}
