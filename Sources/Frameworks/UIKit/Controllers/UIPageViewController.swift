import Foundation
import Platform

@MainActor @preconcurrency
public protocol UIPageViewControllerDataSource: NSObjectProtocol {
    func pageViewController(
        _ pageViewController: UIPageViewController, viewControllerBefore viewController: UIViewController
    ) -> UIViewController?
    func pageViewController(
        _ pageViewController: UIPageViewController, viewControllerAfter viewController: UIViewController
    ) -> UIViewController?
}

@MainActor @preconcurrency
public protocol UIPageViewControllerDelegate: NSObjectProtocol {
    func pageViewController(
        _ pageViewController: UIPageViewController, didFinishAnimating finished: Bool,
        previousViewControllers: [UIViewController], transitionCompleted completed: Bool)
}

extension UIPageViewControllerDelegate {
    public func pageViewController(
        _ pageViewController: UIPageViewController, didFinishAnimating finished: Bool,
        previousViewControllers: [UIViewController], transitionCompleted completed: Bool
    ) {}
}

/// A swipe turns the page at once. `transitionStyle`, `options`, `direction` and `animated` have no effect at rest.
open class UIPageViewController: UIViewController {
    public enum TransitionStyle: Sendable { case pageCurl, scroll }
    public enum NavigationOrientation: Sendable { case horizontal, vertical }
    public enum NavigationDirection: Sendable { case forward, reverse }
    public enum OptionsKey: Hashable, Sendable { case interPageSpacing, spineLocation }

    open weak var dataSource: (any UIPageViewControllerDataSource)?
    open weak var delegate: (any UIPageViewControllerDelegate)?
    public private(set) var viewControllers: [UIViewController]?

    public init(
        transitionStyle: TransitionStyle = .scroll, navigationOrientation: NavigationOrientation = .horizontal,
        options: [OptionsKey: Any]? = nil
    ) {
        super.init(nibName: nil, bundle: nil)
        let directions: [UISwipeGestureRecognizer.Direction] =
            navigationOrientation == .horizontal ? [.left, .right] : [.up, .down]
        for (direction, isForward) in zip(directions, [true, false]) {
            let swipe = UISwipeGestureRecognizer(
                target: self, action: Selector("turn", bound: { [weak self] in self?.turn(isForward: isForward) }))
            swipe.direction = direction
            view.addGestureRecognizer(swipe)
        }
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open func setViewControllers(
        _ pages: [UIViewController]?, direction: NavigationDirection, animated: Bool,
        completion: ((Bool) -> Void)? = nil
    ) {
        defer { completion?(true) }
        guard pages != viewControllers else { return }
        viewControllers?.first?.view.removeFromSuperview()
        viewControllers?.first?.removeFromParent()
        viewControllers = pages
        guard let page = pages?.first else { return }
        addChild(page)
        (page.view.frame, page.view.autoresizingMask) = (view.bounds, [.flexibleWidth, .flexibleHeight])
        view.insertSubview(page.view, at: 0)
    }

    private func turn(isForward: Bool) {
        guard let shown = viewControllers?.first,
            let page = isForward
                ? dataSource?.pageViewController(self, viewControllerAfter: shown)
                : dataSource?.pageViewController(self, viewControllerBefore: shown)
        else { return }
        setViewControllers([page], direction: isForward ? .forward : .reverse, animated: true)
        delegate?.pageViewController(
            self, didFinishAnimating: true, previousViewControllers: [shown], transitionCompleted: true)
    }
}
