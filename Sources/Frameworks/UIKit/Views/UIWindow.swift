open class UIScene: UIResponder {
    public enum ActivationState: Int, Sendable {
        case unattached = -1
        case foregroundActive, foregroundInactive, background
    }

    public nonisolated static let didActivateNotification: Foundation.Notification.Name = .init(
        "UISceneDidActivateNotification")
    public nonisolated static let willDeactivateNotification: Foundation.Notification.Name = .init(
        "UISceneWillDeactivateNotification")
    public nonisolated static let didEnterBackgroundNotification: Foundation.Notification.Name = .init(
        "UISceneDidEnterBackgroundNotification")
    public nonisolated static let willEnterForegroundNotification: Foundation.Notification.Name = .init(
        "UISceneWillEnterForegroundNotification")

    public let session: UISceneSession = UISceneSession()
    /// A preview connects none.
    public var delegate: (any UISceneDelegate)? { nil }
    public var activationState: ActivationState { .foregroundActive }
}

public final class UIWindowScene: UIScene {
    private let main: UIWindow = UIWindow(isMain: true)

    public var windows: [UIWindow] { [main] + UIKitHost.current.overlays }
    public var keyWindow: UIWindow? { main }
    public var coordinateSpace: UIView { main }
    public var screen: UIScreen { .main }
    public var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
    public var traitCollection: UITraitCollection { .current }
    public var interfaceOrientation: UIInterfaceOrientation { screen.isLandscape ? .landscapeRight : .portrait }

    public struct Geometry { public let interfaceOrientation: UIInterfaceOrientation }

    public var effectiveGeometry: Geometry { Geometry(interfaceOrientation: interfaceOrientation) }

    public struct GeometryPreferences {
        fileprivate let orientations: UIInterfaceOrientationMask?

        public static func iOS(interfaceOrientations: UIInterfaceOrientationMask? = nil) -> Self {
            Self(orientations: interfaceOrientations)
        }
    }

    /// `errorHandler` has no effect.
    public func requestGeometryUpdate(_ preferences: GeometryPreferences, errorHandler: ((any Error) -> Void)? = nil) {
        if preferences.orientations?.isDisjoint(with: screen.isLandscape ? .landscape : .portrait) == true {
            Fidelity.ignore("turning the screen from code", lasts: true)
        }
    }
}

public final class UIStatusBarManager: Sendable {
    /// Beside the Dynamic Island the bar is shorter than the inset.
    public var statusBarFrame: CGRect {
        CGRect(
            x: 0, y: 0, width: UIKitHost.current.screenSize.width, height: min(UIKitHost.current.safeAreaInsets.top, 54)
        )
    }

    public var isStatusBarHidden: Bool { statusBarFrame.height == 0 }
}

/// The main one stands for the screen that SwiftUI is on. Any other is shown over that, once it is not hidden.
open class UIWindow: UIView {
    public struct Level: RawRepresentable, Hashable, Comparable, Sendable {
        public let rawValue: CGFloat
        public static let normal: Self = Self(0)
        public static let statusBar: Self = Self(1000)
        public static let alert: Self = Self(2000)

        public init(rawValue: CGFloat) { self.rawValue = rawValue }
        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
        public static func + (left: Self, right: CGFloat) -> Self { Self(left.rawValue + right) }
        public static func - (left: Self, right: CGFloat) -> Self { Self(left.rawValue - right) }
    }

    public nonisolated static let didBecomeKeyNotification: Notification.Name = .init(
        "UIWindowDidBecomeKeyNotification")
    public nonisolated static let didBecomeVisibleNotification: Notification.Name = .init(
        "UIWindowDidBecomeVisibleNotification")

    open var windowLevel: Level = .normal { didSet { UIKitHost.current.presentedDidChange() } }
    open weak var windowScene: UIWindowScene? {
        get { UIApplication.shared.scene }
        set { if newValue == nil { isHidden = true } }
    }
    private var isMain: Bool = false

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isHidden = true
    }

    /// `windowScene` has no effect: there is one.
    public init(windowScene: UIWindowScene) {
        super.init(frame: UIScreen.main.bounds)
        isHidden = true
    }

    fileprivate init(isMain: Bool) {
        (self.isMain, rootViewController) = (isMain, UIViewController())
        super.init(frame: .zero)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var rootViewController: UIViewController? {
        didSet {
            guard !isMain else { return reportIgnored("rootViewController") }
            oldValue?.viewIfLoaded?.removeFromSuperview()
            guard let view = rootViewController?.view else { return }
            (view.frame, view.autoresizingMask) = (bounds, [.flexibleWidth, .flexibleHeight])
            insertSubview(view, at: 0)
        }
    }

    open override var isHidden: Bool {
        didSet {
            guard !isMain, !isProxy else { return }
            UIKitHost.current.overlays = UIKitHost.current.overlays.filter { $0 !== self } + (isHidden ? [] : [self])
        }
    }

    open override var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { isMain ? UIKitHost.current.windowStyle : super.overrideUserInterfaceStyle }
        set {
            if isMain { UIKitHost.current.windowStyle = newValue } else { super.overrideUserInterfaceStyle = newValue }
        }
    }

    open override var frame: CGRect {
        get { isMain ? UIScreen.main.bounds : super.frame }
        set { if !isMain { super.frame = newValue } else if newValue != frame { reportIgnored("frame") } }
    }

    open override var safeAreaInsets: UIEdgeInsets {
        host == nil ? UIKitHost.current.safeAreaInsets : super.safeAreaInsets
    }
    open var isKeyWindow: Bool { isMain }
    open var screen: UIScreen { .main }

    open func makeKeyAndVisible() { isHidden = false }
    open func makeKey() {}
    open func resignKey() {}

    package override func didChange(_ name: String?) {
        // Nothing shows what is set on the main one, or added to it.
        if isMain, !subviews.isEmpty || name == "tintColor" { reportIgnored(name ?? "addSubview") }
        super.didChange(name)
    }
}
