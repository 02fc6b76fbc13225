import CLinux
import Foundation

/// An inotify instance whose events arrive on a queue.
final class Inotify {
    struct Event {
        var watch: Int32
        var mask: Int32
        /// The entry concerned, or nothing for the watched thing itself.
        var name: String
    }

    private let descriptor: Int32
    private let source: any DispatchSourceRead

    /// Fails when the user has no instances left.
    init?(queue: DispatchQueue, handler: @escaping ([Event]) -> Void) {
        let descriptor = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
        guard descriptor >= 0 else { return nil }
        self.descriptor = descriptor
        source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
        source.setEventHandler { handler(Self.drain(descriptor)) }
        source.setCancelHandler { close(descriptor) }
        source.activate()
    }

    deinit {
        source.cancel()
    }

    /// Leaves the cause of a failure in `errno`.
    func add(_ path: String, mask: Int32) -> Int32? {
        let watch = inotify_add_watch(descriptor, path, UInt32(mask | IN_MASK_ADD))
        return watch < 0 ? nil : watch
    }

    func remove(_ watch: Int32) {
        inotify_rm_watch(descriptor, watch)
    }

    private static func drain(_ descriptor: Int32) -> [Event] {
        var events: [Event] = []
        var buffer = [UInt8](repeating: 0, count: 1 << 14)
        // A busy writer must not keep the events that were read from being handled.
        while events.count < 1 << 16, case let count = read(descriptor, &buffer, buffer.count), count > 0 {
            var offset = 0
            while offset < count {
                let header = buffer.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: inotify_event.self) }
                let start = offset + MemoryLayout<inotify_event>.size
                offset = start + Int(header.len)
                let name = String(decoding: buffer[start..<offset].prefix { $0 != 0 }, as: UTF8.self)
                events.append(Event(watch: header.wd, mask: Int32(truncatingIfNeeded: header.mask), name: name))
            }
        }
        return events
    }
}
