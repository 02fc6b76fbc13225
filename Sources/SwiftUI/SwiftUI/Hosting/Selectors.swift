// These take selectors, and so are missing from Foundation on Linux.

extension Timer {
    public convenience init(timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool)
    {
        nonisolated(unsafe) let target = target
        self.init(timeInterval: timeInterval, repeats: repeats) { timer in
            nonisolated(unsafe) let timer = timer
            MainActor.assumeIsolated { _ = selector.send(to: target, with: timer) }
        }
        if userInfo != nil { Fidelity.ignore("a timer's userInfo", lasts: true) }
    }

    @discardableResult
    public static func scheduledTimer(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) -> Timer {
        let timer = Timer(
            timeInterval: timeInterval, target: target, selector: selector, userInfo: userInfo, repeats: repeats)
        RunLoop.main.add(timer, forMode: .default)
        return timer
    }
}

extension NSObject {
    @MainActor @preconcurrency
    public func perform(_ selector: Selector, with argument: Any? = nil, afterDelay delay: TimeInterval) {
        nonisolated(unsafe) let (target, argument) = (self, argument)
        RunLoop.main.add(
            Timer(timeInterval: delay, repeats: false) { _ in
                MainActor.assumeIsolated { _ = selector.send(to: target, with: argument) }
            }, forMode: .default)
    }
}

/// Fires sixty times a second of the scene's clock. `runLoop` has no effect: it is the main one.
open class CADisplayLink: NSObject {
    public var isPaused: Bool = false
    public var preferredFramesPerSecond: Int = 0
    public var preferredFrameRateRange: CAFrameRateRange = .default {
        didSet {
            preferredFramesPerSecond =
                Int(exactly: (preferredFrameRateRange.preferred ?? preferredFrameRateRange.maximum).rounded()) ?? 0
        }
    }
    private let target: Any
    private let selector: Selector
    private var timer: Timer?

    public init(target: Any, selector: Selector) { (self.target, self.selector) = (target, selector) }

    public var duration: TimeInterval {
        1 / Double(preferredFramesPerSecond > 0 ? min(preferredFramesPerSecond, 60) : 60)
    }
    public var timestamp: TimeInterval { CACurrentMediaTime() }
    public var targetTimestamp: TimeInterval { timestamp + duration }

    public func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) {
        nonisolated(unsafe) let link = self
        let made = Timer(timeInterval: duration, repeats: true) { _ in
            MainActor.assumeIsolated { if !link.isPaused { link.selector.send(to: link.target, with: link) } }
        }
        exchange(&timer, with: made)?.invalidate()
        RunLoop.main.add(made, forMode: mode)
    }

    /// `mode` has no effect.
    public func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) { invalidate() }
    public func invalidate() { timer?.invalidate() }
}

public struct CAFrameRateRange: Equatable, Sendable {
    public static let `default`: Self = Self(minimum: 0, maximum: 0)

    public var minimum: Float
    public var maximum: Float
    public var preferred: Float?

    public init(minimum: Float, maximum: Float, preferred: Float? = nil) {
        (self.minimum, self.maximum, self.preferred) = (minimum, maximum, preferred)
    }
}
