import Foundation

// These declarations shadow those of Foundation, Dispatch and Concurrency in any file that imports SwiftUI, so that
// a scene's dates, timers and sleeps follow `SceneTime`.

extension Date {
    public init() { self = SceneTime.date }

    public init(timeIntervalSinceNow: TimeInterval) { self = SceneTime.date.addingTimeInterval(timeIntervalSinceNow) }

    public static var now: Date { SceneTime.date }

    public var timeIntervalSinceNow: TimeInterval { timeIntervalSince(SceneTime.date) }
}

extension Task where Success == Never, Failure == Never {
    public static func sleep(nanoseconds duration: UInt64) async throws { try await sleep(for: .nanoseconds(duration)) }

    public static func sleep(for duration: Duration) async throws {
        guard SceneTime.isRunning else { return try await ContinuousClock().sleep(for: duration) }
        let (ticks, continuation) = AsyncStream.makeStream(of: Void.self)
        // A stream ends early when its task is cancelled.
        let alarm = SceneTime.schedule(after: duration / .seconds(1)) { continuation.finish() }
        defer { SceneTime.cancel(alarm) }
        for await _ in ticks {}
        withExtendedLifetime(continuation) {}
        try checkCancellation()
    }
}

extension DispatchQueue {
    @preconcurrency
    public func asyncAfter(
        deadline: DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
        execute work: @escaping @Sendable @convention(block) () -> Void
    ) {
        asyncAfter(deadline: deadline, execute: DispatchWorkItem(qos: qos, flags: flags, block: work))
    }

    public func asyncAfter(deadline: DispatchTime, execute work: DispatchWorkItem) {
        let delay = (Double(deadline.uptimeNanoseconds) - Double(DispatchTime.now().uptimeNanoseconds)) / 1e9
        guard SceneTime.isRunning else { return asyncAfter(wallDeadline: .now() + max(0, delay), execute: work) }
        nonisolated(unsafe) let work = work
        // Rounding up undoes the moment that has passed since the deadline was worked out.
        SceneTime.schedule(after: (delay * 200).rounded(.up) / 200) { self.async(execute: work) }
    }
}

extension Timer {
    @discardableResult @preconcurrency
    public static func scheduledTimer(
        withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void
    ) -> Timer {
        let timer = Timer(timeInterval: interval, repeats: repeats, block: block)
        if SceneTime.isRunning {
            timer.fire(after: max(interval, 0.001))
        } else {
            RunLoop.current.add(timer, forMode: .default)
        }
        return timer
    }

    private func fire(after interval: TimeInterval) {
        nonisolated(unsafe) let timer = self
        SceneTime.schedule(after: interval) {
            timer.fire()
            if timer.isValid { timer.fire(after: interval) }
        }
    }
}
