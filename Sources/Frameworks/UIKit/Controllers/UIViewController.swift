public enum UIModalPresentationStyle: Sendable {
    case none, automatic, fullScreen, pageSheet, formSheet, currentContext, overFullScreen, overCurrentContext, popover,
        custom
}
public enum UIModalTransitionStyle: Sendable { case coverVertical, crossDissolve, flipHorizontal }
public enum UIStatusBarStyle: Sendable { case `default`, lightContent, darkContent }

public protocol UIViewControllerTransitionCoordinator {}

/// A representable shows it, or another controller does.
///
/// `animated`, `parent`, `nibName`, `bundle`, `coder`, `sender`, `modalTransitionStyle`, `definesPresentationContext`, `previousTraitCollection`, `size`, `coordinator`, `modalPresentationCapturesStatusBarAppearance` and `preferredContentSize` have no effect.
open class UIViewController: UIResponder {
    open var title: String? { didSet { (navigationItem.title, tabBarItem.title) = (title, title) } }
    open var tabBarItem: UITabBarItem! = UITabBarItem() { didSet { parent?.viewIfLoaded?.didChange(nil) } }
    open var hidesBottomBarWhenPushed: Bool = false
    open var definesPresentationContext: Bool = false
    open var modalPresentationStyle: UIModalPresentationStyle = .automatic
    open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
    open var isModalInPresentation: Bool = false
    open var preferredContentSize: CGSize = .zero
    open var additionalSafeAreaInsets: UIEdgeInsets = .zero {
        didSet {
            guard additionalSafeAreaInsets != oldValue, let viewIfLoaded else { return }
            viewIfLoaded.setNeedsLayout()
            viewSafeAreaInsetsDidChange()
        }
    }
    /// It has no effect: bars are never opaque to the layout.
    open var extendedLayoutIncludesOpaqueBars: Bool = false
    open var isEditing: Bool = false {
        didSet { if isEditing { Fidelity.ignore("a view controller's editing", lasts: true) } }
    }
    @Undrawn("edgesForExtendedLayout") open var edgesForExtendedLayout: UIRectEdge = .all
    @Undrawn("toolbarItems") open var toolbarItems: [UIBarButtonItem]? = nil
    open var modalPresentationCapturesStatusBarAppearance: Bool = false
    public let navigationItem: UINavigationItem = UINavigationItem()
    public let sheetPresentationController: UISheetPresentationController? = UISheetPresentationController()
    public private(set) var viewIfLoaded: UIView?
    public private(set) weak var parent: UIViewController?
    public private(set) var children: [UIViewController] = []
    /// Closes the presentation that its representable is in.
    package var dismissal: (() -> Void)?
    weak var presenter: UIViewController?

    public init(nibName: String?, bundle: Bundle?) {}
    public override convenience init() { self.init(nibName: nil, bundle: nil) }
    public required init?(coder: NSCoder) {}

    open var view: UIView! {
        get {
            loadViewIfNeeded()
            return viewIfLoaded
        }
        set {
            viewIfLoaded = newValue
            newValue?.controller = self
        }
    }

    open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { view.overrideUserInterfaceStyle }
        set { view.overrideUserInterfaceStyle = newValue }
    }

    open override var next: UIResponder? { viewIfLoaded?.holder }
    open var isViewLoaded: Bool { viewIfLoaded != nil }
    open var traitCollection: UITraitCollection { .current }
    open var preferredStatusBarStyle: UIStatusBarStyle { .default }
    open var prefersStatusBarHidden: Bool { false }
    open var prefersHomeIndicatorAutoHidden: Bool { false }
    open var childForStatusBarStyle: UIViewController? { nil }
    open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .allButUpsideDown }
    open var preferredInterfaceOrientationForPresentation: UIInterfaceOrientation { .portrait }
    open var shouldAutorotate: Bool { true }
    open var presentationController: UIPresentationController? { sheetPresentationController }
    /// Nil, as on an iPhone, where a popover becomes a sheet.
    open var popoverPresentationController: UIPopoverPresentationController? { nil }
    open var presentedViewController: UIViewController? { UIKitHost.current.presented.first { $0.presenter === self } }
    open var presentingViewController: UIViewController? { presenter ?? parent?.presentingViewController }
    public var isBeingPresented: Bool { false }
    public var isBeingDismissed: Bool { false }
    public var isMovingToParent: Bool { false }
    public var isMovingFromParent: Bool { false }
    /// Whether its children are drawn by a stack or by tabs, and not as subviews.
    package var showsChildrenApart: Bool { self is UINavigationController || self is UITabBarController }

    open func loadViewIfNeeded() {
        guard viewIfLoaded == nil else { return }
        loadView()
        if viewIfLoaded == nil { view = UIView() }
        viewDidLoad()
    }

    open func loadView() {
        view = UIView(frame: UIScreen.main.bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        view.layoutMargins = UIEdgeInsets(top: 0, left: 16, bottom: 0, right: 16)
    }

    open func viewDidLoad() {}
    open func viewWillAppear(_ animated: Bool) {}
    open func viewIsAppearing(_ animated: Bool) {}
    open func viewDidAppear(_ animated: Bool) {}
    open func viewWillDisappear(_ animated: Bool) {}
    open func viewDidDisappear(_ animated: Bool) {}
    open func viewWillLayoutSubviews() {}
    open func viewDidLayoutSubviews() {}
    open func viewSafeAreaInsetsDidChange() {}
    open func updateViewConstraints() {}
    open func didReceiveMemoryWarning() {}
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
    open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {}
    open func setNeedsStatusBarAppearanceUpdate() {}
    open func setNeedsUpdateOfHomeIndicatorAutoHidden() {}
    open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }
    open var preferredScreenEdgesDeferringSystemGestures: UIRectEdge { [] }
    open func setNeedsUpdateOfSupportedInterfaceOrientations() {}
    open class func attemptRotationToDeviceOrientation() {}
    open func willMove(toParent parent: UIViewController?) {}
    open func didMove(toParent parent: UIViewController?) {}

    open func addChild(_ child: UIViewController) {
        child.removeFromParent()
        child.parent = self
        children.append(child)
    }

    open func removeFromParent() {
        parent?.children.removeAll { $0 === self }
        parent = nil
    }

    open func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil) {
        guard presentedViewController == nil, controller.presenter == nil else {
            return Fidelity.warn(
                "Attempt to present \(type(of: controller)) on \(type(of: self)), which is already presenting",
                lasts: true)
        }
        controller.presenter = self
        UIKitHost.current.presented.append(controller)
        completion?()
    }

    open func show(_ controller: UIViewController, sender: Any?) {
        let stack = sequence(first: self, next: \.parent).lazy.compactMap { $0 as? UINavigationController }.first
        if let stack {
            stack.pushViewController(controller, animated: true)
        } else {
            present(controller, animated: true)
        }
    }

    open func dismiss(animated: Bool, completion: (() -> Void)? = nil) {
        let family = Array(sequence(first: self, next: \.parent))
        if let closing = presentedViewController ?? family.first(where: { $0.presenter != nil }) {
            closing.close()
        } else {
            family.lazy.compactMap(\.dismissal).first?()
        }
        completion?()
    }

    /// Takes it off the screen, with all that is presented above it.
    package func close() {
        guard let index = UIKitHost.current.presented.firstIndex(of: self) else { return }
        for closed in UIKitHost.current.presented[index...] { closed.presenter = nil }
        UIKitHost.current.presented.removeSubrange(index...)
    }
}
