import Foundation
import Platform

/// A preview launches no app, so nothing is ever sent to it.
@MainActor @preconcurrency
public protocol UIApplicationDelegate: NSObjectProtocol {}
@MainActor @preconcurrency
public protocol UISceneDelegate: NSObjectProtocol {}
public protocol UIWindowSceneDelegate: UISceneDelegate {}

extension UIApplicationDelegate {
    /// There is no delegate to ask.
    @_disfavoredOverload public var window: UIWindow?? { nil }
}

public enum UIBackgroundFetchResult: Sendable { case newData, noData, failed }

extension UIApplication {
    public enum LaunchOptionsKey: Hashable, Sendable { case url, remoteNotification, shortcutItem }
    public enum OpenURLOptionsKey: Hashable, Sendable { case sourceApplication, annotation }

    public var delegate: (any UIApplicationDelegate)? { nil }
    public var openSessions: Set<UISceneSession> { [scene.session] }
    public var supportsMultipleScenes: Bool { false }
    public var isProtectedDataAvailable: Bool { true }
    public var isRegisteredForRemoteNotifications: Bool { false }
    public var preferredContentSizeCategory: UIContentSizeCategory { UIKitHost.current.contentSize }

    /// Its parameters have no effect: a preview never leaves the foreground.
    public nonisolated func beginBackgroundTask(withName name: String? = nil, expirationHandler: (() -> Void)? = nil)
        -> UIBackgroundTaskIdentifier
    { UIBackgroundTaskIdentifier(rawValue: 1) }
    /// `identifier` has no effect.
    public nonisolated func endBackgroundTask(_ identifier: UIBackgroundTaskIdentifier) {}
}

public struct UIBackgroundTaskIdentifier: Hashable, RawRepresentable, Sendable {
    public static let invalid: Self = Self(rawValue: 0)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

open class UISceneSession: NSObject {
    public enum Role: Sendable { case windowApplication, windowExternalDisplayNonInteractive }

    public let role: Role = .windowApplication
    public let persistentIdentifier: String = "preview"
}

/// It has no effect: a preview connects no scene.
open class UISceneConfiguration: NSObject {
    public let name: String?
    public let role: UISceneSession.Role
    open var delegateClass: AnyClass?
    open var sceneClass: AnyClass?

    public init(name: String?, sessionRole: UISceneSession.Role) { (self.name, role) = (name, sessionRole) }
}

extension UIScene {
    public final class ConnectionOptions: NSObject {
        public let urlContexts: Set<UIOpenURLContext> = []
        public let shortcutItem: UIApplicationShortcutItem? = nil
    }
}

public final class UIOpenURLContext: NSObject {
    public let url: URL

    private init(url: URL) { self.url = url }
}

/// It has no effect: the device has no home screen.
open class UIApplicationShortcutIcon: NSObject {
    public init(systemImageName: String) {}
    public init(templateImageName: String) {}
}

/// It has no effect: the device has no home screen.
open class UIApplicationShortcutItem: NSObject {
    public let type: String
    public let localizedTitle: String
    public let userInfo: [String: Any]?

    public init(
        type: String, localizedTitle: String, localizedSubtitle: String? = nil, icon: UIApplicationShortcutIcon? = nil,
        userInfo: [String: Any]? = nil
    ) { (self.type, self.localizedTitle, self.userInfo) = (type, localizedTitle, userInfo) }
}

public typealias UIMutableApplicationShortcutItem = UIApplicationShortcutItem
