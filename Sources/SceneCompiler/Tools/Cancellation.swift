import CLinux
import Foundation
import Synchronization

/// A flag that any thread can raise, and that wakes a `poll`.
final class Cancellation: Sendable {
    private let isRaised = Atomic(false)
    private let ends: [Int32]

    init() {
        var ends: [Int32] = [-1, -1]
        pipe2(&ends, O_CLOEXEC)
        self.ends = ends
    }

    deinit {
        for end in ends { close(end) }
    }

    var descriptor: Int32 { ends[0] }

    func cancel() {
        if !isRaised.exchange(true, ordering: .sequentiallyConsistent) { _ = write(ends[1], "!", 1) }
    }

    func sleep(seconds: Double) throws {
        var event = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        if seconds > 0 { poll(&event, 1, Int32(seconds * 1000)) }
        try check()
    }

    func check() throws {
        if isRaised.load(ordering: .sequentiallyConsistent) { throw CancellationError() }
    }
}
