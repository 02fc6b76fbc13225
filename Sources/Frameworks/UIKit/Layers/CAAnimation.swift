import Foundation
import Platform

public enum CAMediaTimingFunctionName: Sendable { case linear, easeIn, easeOut, easeInEaseOut, `default` }
public enum CAMediaTimingFillMode: Sendable { case forwards, backwards, both, removed }
public enum CAAnimationCalculationMode: Sendable { case linear, discrete, paced, cubic, cubicPaced }

public final class CAMediaTimingFunction {
    /// The two control points.
    package let points: [Float]

    public init(controlPoints x1: Float, _ y1: Float, _ x2: Float, _ y2: Float) { points = [x1, y1, x2, y2] }

    public init(name: CAMediaTimingFunctionName) {
        points =
            switch name {
            case .linear: [0, 0, 1, 1]
            case .easeIn: [0.42, 0, 1, 1]
            case .easeOut: [0, 0, 0.58, 1]
            case .easeInEaseOut: [0.42, 0, 0.58, 1]
            case .default: [0.25, 0.1, 0.25, 1]
            }
    }
}

/// Its requirements have no effect unless they are implemented.
@MainActor @preconcurrency
public protocol CAAnimationDelegate: NSObjectProtocol {
    func animationDidStop(_ anim: CAAnimation, finished flag: Bool)
}

extension CAAnimationDelegate {
    public func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {}
}

open class CAAnimation: NSObject {
    public var duration: TimeInterval = 0
    public var beginTime: TimeInterval = 0
    public var timeOffset: TimeInterval = 0
    public var speed: Float = 1
    public var repeatCount: Float = 0
    public var autoreverses: Bool = false
    public var isRemovedOnCompletion: Bool = true
    public var fillMode: CAMediaTimingFillMode = .removed
    public var timingFunction: CAMediaTimingFunction?
    public var delegate: (any CAAnimationDelegate)?

    /// One way through.
    package var period: Double { duration > 0 ? duration : 0.25 }
    /// With all its repeats, at its own speed.
    package var length: Double {
        period * (autoreverses ? 2 : 1) * (repeatCount > 0 ? Double(repeatCount) : 1) / Double(speed)
    }
}

open class CAPropertyAnimation: CAAnimation {
    public var keyPath: String?
    public var isAdditive: Bool = false
    @Undrawn("isCumulative") public var isCumulative: Bool = false

    public init(keyPath: String? = nil) { self.keyPath = keyPath }
}

open class CABasicAnimation: CAPropertyAnimation {
    public var fromValue: Any?
    public var toValue: Any?
    public var byValue: Any?
}

open class CASpringAnimation: CABasicAnimation {
    public var mass: CGFloat = 1
    public var stiffness: CGFloat = 100
    public var damping: CGFloat = 10
    public var initialVelocity: CGFloat = 0

    /// Until a thousandth of the swing is left.
    public var settlingDuration: TimeInterval {
        2 * mass * log(1000) / min(damping, 2 * (mass * stiffness).squareRoot())
    }
}

open class CAKeyframeAnimation: CAPropertyAnimation {
    public var values: [Any]?
    public var keyTimes: [NSNumber]?
    public var timingFunctions: [CAMediaTimingFunction]?
    public var calculationMode: CAAnimationCalculationMode = .linear
    @Undrawn("path") public var path: CGPath? = nil
}

open class CAAnimationGroup: CAAnimation {
    public var animations: [CAAnimation]?
}

/// A layer's settings change at once, so `flag` and `duration` have no effect.
public enum CATransaction {
    private final class Pending: ScreenPart, @unchecked Sendable {
        /// For each open transaction, what to call and how long its animations last.
        var open: [(completion: (() -> Void)?, length: Double)] = []
    }

    public static func begin() { Pending.current.open.append((nil, 0)) }
    public static func setDisableActions(_ flag: Bool) {}
    public static func setAnimationDuration(_ duration: TimeInterval) {}

    public static func commit() {
        if case (let completion?, let length)? = Pending.current.open.popLast() {
            UIKitHost.current.wait(length, then: completion)
        }
    }

    public static func setCompletionBlock(_ block: (() -> Void)?) {
        guard let last = Pending.current.open.indices.last else { return UIKitHost.current.wait(0, then: block ?? {}) }
        Pending.current.open[last].completion = block
    }

    static func noteAnimation(lasting length: Double) {
        Pending.current.open = Pending.current.open.map { ($0.completion, max($0.length, length)) }
    }
}

extension UIKitHost {
    /// On the screen's clock. What never ends is never told.
    func wait(_ seconds: Double, then action: @escaping () -> Void) {
        guard seconds < 1e6 else { return }
        nonisolated(unsafe) let action = action
        MainActor.assumeIsolated { UIView.animate(withDuration: seconds, animations: {}) { _ in action() } }
    }

    var layerTime: Double { MainActor.assumeIsolated { now() } }

    /// How far from now a time of `CACurrentMediaTime` is. Zero means now.
    func delay(until mediaTime: Double) -> Double {
        mediaTime == 0 ? 0 : mediaTime - ProcessInfo.processInfo.systemUptime
    }
}
