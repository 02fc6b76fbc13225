import Dispatch

/// Something to do after a while. Starting it again replaces what was to be done.
///
/// The window's process keeps off Swift's pool of threads, and so off `Task.sleep`: once Dispatch has started that
/// pool, it wakes every second to check on it.
@MainActor
package final class Delay {
    private var work: DispatchWorkItem?

    package init() {}

    package var isRunning: Bool { work != nil }

    package func start(after duration: Duration, _ action: @escaping @MainActor () -> Void) {
        cancel()
        let work = DispatchWorkItem { [weak self] in
            MainActor.assumeIsolated {
                self?.work = nil
                action()
            }
        }
        self.work = work
        DispatchQueue.main.asyncAfter(deadline: .now() + duration / .seconds(1), execute: work)
    }

    package func cancel() {
        work.take()?.cancel()
    }

    package static func sleep(for duration: Duration) async {
        await withCheckedContinuation { continuation in
            DispatchQueue.main.asyncAfter(deadline: .now() + duration / .seconds(1)) { continuation.resume() }
        }
    }
}
