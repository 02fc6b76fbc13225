import Foundation
import Synchronization

/// Sends messages over a socket in order, and never waits for the other end.
@MainActor
package final class Sender {
    private let socket: Descriptor
    private let queue = DispatchQueue(label: "sending")
    private nonisolated let queuedCount = Atomic(0)

    package init(_ socket: Descriptor) { self.socket = socket }

    package func send(_ data: Data) {
        // The socket nearly always has room, which spares waking another thread.
        let sent = queuedCount.load(ordering: .acquiring) == 0 ? socket.sendWithoutWaiting(data) : 0
        guard sent < data.count else { return }
        queuedCount.add(1, ordering: .relaxed)
        queue.async { [self, socket] in
            socket.send(data.dropFirst(sent))
            queuedCount.subtract(1, ordering: .releasing)
        }
    }
}
