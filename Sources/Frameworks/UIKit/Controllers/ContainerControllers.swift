import Foundation
import Platform

/// It shows its top controller. `animated` has no effect. Reported as "the bar of a UINavigationController".
open class UINavigationController: UIViewController {
    public let navigationBar: UINavigationBar = UINavigationBar()
    open var isNavigationBarHidden: Bool = false
    open var viewControllers: [UIViewController] = [] {
        didSet {
            showAlone(topViewController)
            navigationBar.topItem = topViewController?.navigationItem
        }
    }

    public convenience init(rootViewController: UIViewController) {
        self.init()
        pushViewController(rootViewController, animated: false)
    }

    open var topViewController: UIViewController? { viewControllers.last }
    open var visibleViewController: UIViewController? { topViewController }

    open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }
    open func setViewControllers(_ controllers: [UIViewController], animated: Bool) { viewControllers = controllers }
    open func pushViewController(_ controller: UIViewController, animated: Bool) { viewControllers.append(controller) }

    @discardableResult
    open func popViewController(animated: Bool) -> UIViewController? {
        viewControllers.count > 1 ? viewControllers.removeLast() : nil
    }

    @discardableResult
    open func popToRootViewController(animated: Bool) -> [UIViewController]? {
        defer { viewControllers = Array(viewControllers.prefix(1)) }
        return Array(viewControllers.dropFirst())
    }

    open override func viewDidAppear(_ animated: Bool) {
        if !isNavigationBarHidden { Fidelity.ignore("the bar of a UINavigationController", lasts: true) }
    }
}

/// Reported as "the bar of a UINavigationController".
@MainActor @preconcurrency
open class UINavigationItem: NSObject {
    public enum LargeTitleDisplayMode: Sendable { case automatic, always, never, inline }

    open var title: String?
    open var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic
    open var hidesBackButton: Bool = false
    open var searchController: UISearchController?
    open var hidesSearchBarWhenScrolling: Bool = true
}

/// Reported as "the bar of a UINavigationController".
open class UISearchController: UIViewController {
    public let searchBar: UISearchBar = UISearchBar()
    open var obscuresBackgroundDuringPresentation: Bool = false
}

/// It shows its selected controller. Reported as "the bar of a UITabBarController".
open class UITabBarController: UIViewController {
    public let tabBar: UITabBar = UITabBar()
    open var viewControllers: [UIViewController]? { didSet { showAlone(selectedViewController) } }
    open var selectedIndex: Int = 0 { didSet { showAlone(selectedViewController) } }

    open var selectedViewController: UIViewController? { viewControllers?.dropFirst(max(selectedIndex, 0)).first }

    open override func viewDidAppear(_ animated: Bool) {
        if !tabBar.isHidden { Fidelity.ignore("the bar of a UITabBarController", lasts: true) }
    }
}

extension UIViewController {
    public var navigationController: UINavigationController? { nearest() }
    public var tabBarController: UITabBarController? { nearest() }

    private func nearest<Container: UIViewController>() -> Container? {
        let found = sequence(first: self, next: \.parent).dropFirst().lazy.compactMap { $0 as? Container }.first
        // On iOS it may be the controller behind one of SwiftUI's own stacks or tabs.
        if found == nil { Fidelity.ignore("SwiftUI's own \(Container.self)", lasts: true) }
        return found
    }

    fileprivate func showAlone(_ shown: UIViewController?) {
        for child in children where child !== shown {
            child.view.removeFromSuperview()
            child.removeFromParent()
        }
        guard let shown, shown.parent !== self else { return }
        addChild(shown)
        (shown.view.frame, shown.view.autoresizingMask) = (view.bounds, [.flexibleWidth, .flexibleHeight])
        view.addSubview(shown.view)
    }
}
