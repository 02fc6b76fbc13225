import Foundation

/// Reports changes to files, and to what folders hold, however an editor saves them.
package final class FileWatcher: Sendable {
    package enum Event: Equatable, Sendable {
        /// These watched paths were written, made or removed. A file that is half written or briefly missing is
        /// reported only once it has settled.
        case changed(Set<URL>)
        /// The watcher has begun to poll, for the reason given.
        case polling(reason: String)
    }

    /// - Parameter handler: Called on a queue of the watcher's own.
    package init(handler: @escaping @Sendable (Event) -> Void) {}

    /// Replaces the watched paths. A folder changes when an entry directly in it appears or disappears.
    package func watch(_ paths: [URL]) {}

    package func stop() {}
}
