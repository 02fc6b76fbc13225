import SwiftUI

public struct UNAuthorizationOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt
    public static let badge: Self = Self(rawValue: 1)
    public static let sound: Self = Self(rawValue: 2)
    public static let alert: Self = Self(rawValue: 4)
    public static let carPlay: Self = Self(rawValue: 8)
    public static let criticalAlert: Self = Self(rawValue: 16)
    public static let providesAppNotificationSettings: Self = Self(rawValue: 32)
    public static let provisional: Self = Self(rawValue: 64)
    public static let timeSensitive: Self = Self(rawValue: 256)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public struct UNNotificationPresentationOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt
    public static let badge: Self = Self(rawValue: 1)
    public static let sound: Self = Self(rawValue: 2)
    public static let alert: Self = Self(rawValue: 4)
    public static let list: Self = Self(rawValue: 8)
    public static let banner: Self = Self(rawValue: 16)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public enum UNAuthorizationStatus: Int, Sendable { case notDetermined, denied, authorized, provisional, ephemeral }
public enum UNNotificationSetting: Int, Sendable { case notSupported, disabled, enabled }
public protocol UNUserNotificationCenterDelegate: NSObjectProtocol {}

public final class UNNotificationSettings: NSObject, Sendable {
    public let authorizationStatus: UNAuthorizationStatus = .notDetermined
    public let alertSetting: UNNotificationSetting = .notSupported
    public let badgeSetting: UNNotificationSetting = .notSupported
    public let soundSetting: UNNotificationSetting = .notSupported
}

/// Permission is never given, so requests have no effect on the screen.
public final class UNUserNotificationCenter: NSObject, @unchecked Sendable {
    private static let shared: UNUserNotificationCenter = UNUserNotificationCenter()

    public weak var delegate: (any UNUserNotificationCenterDelegate)?
    private var pending: [UNNotificationRequest] = []

    public static func current() -> UNUserNotificationCenter { shared }

    public func requestAuthorization(
        options: UNAuthorizationOptions = [], completionHandler: @escaping (Bool, (any Error)?) -> Void
    ) {
        Fidelity.ignore("the request for permission to notify", lasts: true)
        completionHandler(false, nil)
    }

    @discardableResult
    public func requestAuthorization(options: UNAuthorizationOptions = []) async throws -> Bool {
        requestAuthorization(options: options) { _, _ in }
        return false
    }

    public func add(_ request: UNNotificationRequest, withCompletionHandler handler: (((any Error)?) -> Void)? = nil) {
        pending = pending.filter { $0.identifier != request.identifier } + [request]
        handler?(nil)
    }

    public func add(_ request: UNNotificationRequest) async throws { add(request, withCompletionHandler: nil) }
    public func getNotificationSettings(completionHandler: @escaping (UNNotificationSettings) -> Void) {
        completionHandler(UNNotificationSettings())
    }
    public func notificationSettings() async -> UNNotificationSettings { UNNotificationSettings() }
    public func getPendingNotificationRequests(completionHandler: @escaping ([UNNotificationRequest]) -> Void) {
        completionHandler(pending)
    }
    public func pendingNotificationRequests() async -> [UNNotificationRequest] { pending }
    public func removePendingNotificationRequests(withIdentifiers identifiers: [String]) {
        pending.removeAll { identifiers.contains($0.identifier) }
    }
    public func removeAllPendingNotificationRequests() { pending = [] }
    public func removeDeliveredNotifications(withIdentifiers identifiers: [String]) {}
    public func removeAllDeliveredNotifications() {}
    public func deliveredNotifications() async -> [UNNotification] { [] }
    public func getDeliveredNotifications(completionHandler: @escaping ([UNNotification]) -> Void) {
        completionHandler([])
    }
    public func setNotificationCategories(_ categories: Set<UNNotificationCategory>) {}
    public func setBadgeCount(_ count: Int, withCompletionHandler handler: (((any Error)?) -> Void)? = nil) {
        handler?(nil)
    }
    public func setBadgeCount(_ count: Int) async throws {}
}
