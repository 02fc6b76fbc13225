import Foundation
import Platform

@MainActor @preconcurrency
public protocol UIGestureRecognizerDelegate: NSObjectProtocol {
    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
}

extension UIGestureRecognizerDelegate {
    public func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
}

/// `cancelsTouchesInView`, `delaysTouchesBegan`, `delaysTouchesEnded` and `name` have no effect: recognisers share their touches.
@MainActor @preconcurrency
open class UIGestureRecognizer: NSObject {
    public enum State: Int, Sendable {
        case possible, began, changed, ended, cancelled, failed

        public static let recognized: State = .ended
    }

    open var state: State = .possible
    open var isEnabled: Bool = true
    open var cancelsTouchesInView: Bool = true
    open var delaysTouchesBegan: Bool = false
    open var delaysTouchesEnded: Bool = true
    open var name: String?
    /// It has no effect: the mouse is one finger.
    open var requiresExclusiveTouchType: Bool = true
    open weak var delegate: (any UIGestureRecognizerDelegate)?
    public package(set) weak var view: UIView?
    private var targets: [TargetAction] = []
    /// For a representable.
    package var onReport: () -> Void = {}
    /// In its view.
    private var point: CGPoint = .zero

    public init(target: Any? = nil, action: Selector? = nil) {
        targets = action.map { [TargetAction(target, $0)] } ?? []
    }

    open func addTarget(_ target: Any, action: Selector) { targets.append(TargetAction(target, action)) }
    open var numberOfTouches: Int { state == .possible ? 0 : 1 }

    open func removeTarget(_ target: Any?, action: Selector?) { targets.removeAll { $0.matches(target, action) } }
    open func location(in view: UIView?) -> CGPoint { self.view?.convert(point, to: view) ?? point }
    open func require(toFail other: UIGestureRecognizer) {
        Fidelity.approximate("UIGestureRecognizer.require(toFail:)", lasts: true)
    }

    package func report(_ new: State, at point: CGPoint) {
        self.point = point
        guard isEnabled,
            state != .possible
                || delegate?.gestureRecognizerShouldBegin(self) != false
                    && view?.gestureRecognizerShouldBegin(self) != false
        else { return }
        state = new
        for target in targets { target.send(from: self) }
        onReport()
        if new == .ended { state = .possible }
    }
}

/// An iPhone has no pointer, so it never fires.
open class UIHoverGestureRecognizer: UIGestureRecognizer {}

open class UITapGestureRecognizer: UIGestureRecognizer {
    open var numberOfTapsRequired: Int = 1
    open var numberOfTouchesRequired: Int = 1
}

open class UILongPressGestureRecognizer: UIGestureRecognizer {
    open var minimumPressDuration: TimeInterval = 0.5
    /// It has no effect: a hold ends after the usual distance.
    open var allowableMovement: CGFloat = 10
}

/// `view` has no effect on a distance.
/// `minimumNumberOfTouches` and `maximumNumberOfTouches` have no effect: the mouse is one finger.
open class UIPanGestureRecognizer: UIGestureRecognizer {
    open var minimumNumberOfTouches: Int = 1
    open var maximumNumberOfTouches: Int = .max
    package var motion: (distance: CGSize, speed: CGSize) = (.zero, .zero)
    package var origin: CGPoint = .zero

    open func translation(in view: UIView?) -> CGPoint {
        CGPoint(x: motion.distance.width - origin.x, y: motion.distance.height - origin.y)
    }
    open func velocity(in view: UIView?) -> CGPoint { CGPoint(x: motion.speed.width, y: motion.speed.height) }
    open func setTranslation(_ translation: CGPoint, in view: UIView?) {
        origin = CGPoint(x: motion.distance.width - translation.x, y: motion.distance.height - translation.y)
    }
}

open class UISwipeGestureRecognizer: UIGestureRecognizer {
    public struct Direction: OptionSet, Hashable, Sendable {
        public let rawValue: UInt
        public static let right: Self = Self(rawValue: 1)
        public static let left: Self = Self(rawValue: 2)
        public static let up: Self = Self(rawValue: 4)
        public static let down: Self = Self(rawValue: 8)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    open var direction: Direction = .right
}

/// `scale` has no effect: the mouse is one finger.
open class UIPinchGestureRecognizer: UIGestureRecognizer {
    open var velocity: CGFloat { 0 }
    open var scale: CGFloat = 1
}

/// `rotation` has no effect: the mouse is one finger.
open class UIRotationGestureRecognizer: UIGestureRecognizer {
    open var rotation: CGFloat = 0
}

extension UIView {
    public func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
        if self is UIWindow { Fidelity.ignore("a gesture recogniser on the window", lasts: true) }
        recognizer.view?.removeGestureRecognizer(recognizer)
        (recognizer.view, gestureRecognizers) = (self, (gestureRecognizers ?? []) + [recognizer])
    }

    public func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) {
        gestureRecognizers?.removeAll { $0 === recognizer }
    }
}
