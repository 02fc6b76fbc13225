/// `applicationIconBadgeNumber`, `shortcutItems`, `isIdleTimerDisabled` and `canOpenURL` have no effect: the device has no home screen,
/// no lock and no other app.
public final class UIApplication: UIResponder, @unchecked Sendable {
    public enum State: Int, Sendable {
        case active, inactive, background
    }

    public struct OpenExternalURLOptionsKey: Hashable, Sendable {
        public static let universalLinksOnly: OpenExternalURLOptionsKey = OpenExternalURLOptionsKey()
    }

    public static let shared: UIApplication = UIApplication()
    public static let openSettingsURLString: String = "app-settings:"
    public static let openNotificationSettingsURLString: String = "app-settings:notifications"

    public static let didBecomeActiveNotification: Notification.Name = .init("UIApplicationDidBecomeActiveNotification")
    public static let willResignActiveNotification: Notification.Name = .init(
        "UIApplicationWillResignActiveNotification")
    public static let didEnterBackgroundNotification: Notification.Name = .init(
        "UIApplicationDidEnterBackgroundNotification")
    public static let willEnterForegroundNotification: Notification.Name = .init(
        "UIApplicationWillEnterForegroundNotification")
    public static let willTerminateNotification: Notification.Name = .init("UIApplicationWillTerminateNotification")
    public static let didReceiveMemoryWarningNotification: Notification.Name = .init(
        "UIApplicationDidReceiveMemoryWarningNotification")
    public static let significantTimeChangeNotification: Notification.Name = .init(
        "UIApplicationSignificantTimeChangeNotification")
    public static let userDidTakeScreenshotNotification: Notification.Name = .init(
        "UIApplicationUserDidTakeScreenshotNotification")

    public nonisolated static let didFinishLaunchingNotification: Foundation.Notification.Name = .init(
        "UIApplicationDidFinishLaunchingNotification")
    public nonisolated static let protectedDataDidBecomeAvailableNotification: Foundation.Notification.Name = .init(
        "UIApplicationProtectedDataDidBecomeAvailableNotification")

    public var applicationIconBadgeNumber: Int = 0
    public var isIdleTimerDisabled: Bool = false
    public var shortcutItems: [UIApplicationShortcutItem]?
    public private(set) var alternateIconName: String?

    let scene: UIWindowScene = UIWindowScene()

    public var applicationState: State { .active }
    public var connectedScenes: Set<UIScene> { [scene] }
    public var windows: [UIWindow] { scene.windows }
    public var keyWindow: UIWindow? { scene.keyWindow }
    public var statusBarFrame: CGRect { UIStatusBarManager().statusBarFrame }
    public var statusBarOrientation: UIInterfaceOrientation { scene.interfaceOrientation }
    public var isStatusBarHidden: Bool { UIStatusBarManager().isStatusBarHidden }
    /// It has no effect since iOS 13.
    public var isNetworkActivityIndicatorVisible: Bool = false
    public var supportsAlternateIcons: Bool { true }
    public var backgroundRefreshStatus: UIBackgroundRefreshStatus { .available }
    public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        UITraitCollection.current.layoutDirection
    }
    public var backgroundTimeRemaining: TimeInterval { .greatestFiniteMagnitude }

    /// Only `resignFirstResponder` has a receiver.
    @discardableResult
    public func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: Any?) -> Bool {
        if action.name.contains("resignFirstResponder") {
            UIKitHost.current.resignFirstResponder()
            return true
        }
        Fidelity.ignore("UIApplication.sendAction", lasts: true)
        return false
    }

    /// There is no other app to open.
    public func canOpenURL(_ url: URL) -> Bool { false }

    public func open(
        _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler: ((Bool) -> Void)? = nil
    ) {
        Fidelity.ignore("opening a URL", lasts: true)
        completionHandler?(false)
    }

    @discardableResult
    public func open(_ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:]) async -> Bool {
        open(url, options: options, completionHandler: nil)
        return false
    }

    public func setAlternateIconName(_ name: String?, completionHandler: (((any Error)?) -> Void)? = nil) {
        alternateIconName = name
        completionHandler?(nil)
    }

    public func setAlternateIconName(_ name: String?) async throws { alternateIconName = name }

    public func registerForRemoteNotifications() {}
    public func unregisterForRemoteNotifications() {}
    public func beginReceivingRemoteControlEvents() {}
    public func endReceivingRemoteControlEvents() {}
}

public enum UIBackgroundRefreshStatus: Int, Sendable { case restricted, denied, available }
