import Foundation
import Platform

/// A preview launches no app, so nothing is ever sent to it.
@MainActor @preconcurrency
public protocol UIApplicationDelegate: NSObjectProtocol {}
@MainActor @preconcurrency
public protocol UISceneDelegate: NSObjectProtocol {}
public protocol UIWindowSceneDelegate: UISceneDelegate {}

public enum UIBackgroundFetchResult: Sendable { case newData, noData, failed }

extension UIApplication {
    public enum LaunchOptionsKey: Hashable, Sendable { case url, remoteNotification, shortcutItem }
    public enum OpenURLOptionsKey: Hashable, Sendable { case sourceApplication, annotation }

    public var delegate: (any UIApplicationDelegate)? { nil }
}
