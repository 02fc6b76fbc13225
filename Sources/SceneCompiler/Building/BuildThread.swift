import Foundation
import Synchronization

/// The thread that owns a build session and works through its jobs in order.
///
/// A pooled thread would not do: builds block, syntax trees need a deep stack, and tools die with their thread.
final class BuildThread: Sendable {
    typealias Job = @Sendable (BuildSession) -> Void

    private let jobs = Mutex<[Job?]>([])
    private let arrivals = DispatchSemaphore(value: 0)

    init(makeSession: @escaping @Sendable () -> BuildSession) {
        let thread = Thread { [self] in
            let session = makeSession()
            while let job = next() {
                job(session)
                while isIdle(), session.startToolsAhead() {}
            }
            session.close()
        }
        thread.stackSize = 64 << 20
        thread.start()
    }

    func enqueue(_ job: @escaping Job) {
        jobs.withLock { $0.append(job) }
        arrivals.signal()
    }

    func stop() {
        jobs.withLock { $0.append(nil) }
        arrivals.signal()
    }

    /// Waits a moment, in which the scene process has the cores to itself for its new picture.
    private func isIdle() -> Bool {
        guard arrivals.wait(timeout: .now() + .milliseconds(100)) == .success else { return true }
        arrivals.signal()
        return false
    }

    private func next() -> Job? {
        arrivals.wait()
        return jobs.withLock { $0.removeFirst() }
    }
}
