import CLinux
import Foundation

/// Wakes a `poll` when a file is renamed into a folder, which is how a tool puts its finished product in place.
///
/// A tool takes several more milliseconds to end, mostly in giving its memory back, and a reload need not wait for that.
final class Arrivals {
    /// Negative, which `poll` ignores, where inotify has nothing left to give.
    let descriptor: Int32

    init(in folder: String) {
        descriptor = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
        inotify_add_watch(descriptor, folder, UInt32(IN_MOVED_TO))
    }

    deinit {
        close(descriptor)
    }

    func drain() {
        var buffer = [UInt8](repeating: 0, count: 4096)
        while read(descriptor, &buffer, buffer.count) > 0 {}
    }
}
