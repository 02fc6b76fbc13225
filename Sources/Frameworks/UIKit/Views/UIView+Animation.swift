import Foundation
import Platform

extension UIView {
    public enum AnimationCurve: Int, Sendable { case easeInOut, easeIn, easeOut, linear }

    public struct AnimationOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public static let allowUserInteraction: Self = Self(rawValue: 2)
        public static let beginFromCurrentState: Self = Self(rawValue: 4)
        public static let `repeat`: Self = Self(rawValue: 8)
        public static let autoreverse: Self = Self(rawValue: 16)
        public static let curveEaseInOut: Self = []
        public static let curveEaseIn: Self = Self(rawValue: 1 << 16)
        public static let curveEaseOut: Self = Self(rawValue: 2 << 16)
        public static let curveLinear: Self = Self(rawValue: 3 << 16)
        public static let layoutSubviews: Self = Self(rawValue: 1)
        public static let transitionFlipFromLeft: Self = Self(rawValue: 1 << 20)
        public static let transitionFlipFromRight: Self = Self(rawValue: 2 << 20)
        public static let transitionFlipFromTop: Self = Self(rawValue: 6 << 20)
        public static let transitionFlipFromBottom: Self = Self(rawValue: 7 << 20)
        public static let transitionCrossDissolve: Self = Self(rawValue: 5 << 20)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    package struct Timing {
        package let duration: TimeInterval
        package let delay: TimeInterval
        package let damping: CGFloat?
        package let options: AnimationOptions
    }

    /// `initialSpringVelocity` has no effect on where the views come to rest.
    public static func animate(
        withDuration duration: TimeInterval, delay: TimeInterval = 0, usingSpringWithDamping damping: CGFloat? = nil,
        initialSpringVelocity: CGFloat = 0, options: AnimationOptions = [], animations: @escaping () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        guard let animate = UIKitHost.current.animate else {
            animations()
            completion?(true)
            return
        }
        animate(Timing(duration: duration, delay: delay, damping: damping, options: options), animations) {
            completion?(true)
        }
    }

    /// `view` has no effect: what changes is animated wherever it is.
    public static func transition(
        with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
        completion: ((Bool) -> Void)? = nil
    ) {
        if ![0, 5].contains(options.rawValue >> 20 & 7) {
            Fidelity.approximate("the flip of UIView.transition", lasts: true)
        }
        animate(withDuration: duration, options: options, animations: animations ?? {}, completion: completion)
    }

    public static func animate(
        springDuration duration: TimeInterval = 0.5, bounce: CGFloat = 0, initialSpringVelocity: CGFloat = 0,
        delay: TimeInterval = 0, options: AnimationOptions = [], animations: @escaping () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        animate(
            withDuration: duration / 0.7, delay: delay, usingSpringWithDamping: 1 - bounce,
            initialSpringVelocity: initialSpringVelocity, options: options, animations: animations,
            completion: completion)
    }

    public static var areAnimationsEnabled: Bool { true }

    public static func performWithoutAnimation(_ actions: () -> Void) { actions() }

    public static func setAnimationsEnabled(_ isEnabled: Bool) {
        if !isEnabled { Fidelity.ignore("UIView.setAnimationsEnabled", lasts: true) }
    }
}
