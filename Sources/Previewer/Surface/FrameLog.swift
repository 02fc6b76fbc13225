import Foundation

/// Where `SWIFT_PREVIEW_FRAME_LOG` names a file, each frame adds a line to it: the milliseconds from the start of its
/// work, in whichever process, until the X server had its pixels.
struct FrameLog {
    private let file: FileHandle

    init?() {
        guard let path = ProcessInfo.processInfo.environment["SWIFT_PREVIEW_FRAME_LOG"] else { return nil }
        let descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { return nil }
        file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }

    func record(startedAt start: UInt64) {
        let milliseconds = (Double(DispatchTime.now().uptimeNanoseconds) - Double(start)) / 1e6
        try? file.write(contentsOf: Data("\(milliseconds)\n".utf8))
    }
}
