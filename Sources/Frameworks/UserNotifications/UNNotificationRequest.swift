import Foundation

/// Sound has no effect on the screen.
public final class UNNotificationSound: NSObject, Sendable {
    public static let `default`: UNNotificationSound = UNNotificationSound()
    public static let defaultCritical: UNNotificationSound = UNNotificationSound()
}

/// It has no effect: no notification is shown.
open class UNNotificationContent: NSObject, @unchecked Sendable {
    public var title: String = ""
    public var subtitle: String = ""
    public var body: String = ""
    public var badge: NSNumber?
    public var sound: UNNotificationSound?
    public var categoryIdentifier: String = ""
    public var threadIdentifier: String = ""
    public var userInfo: [AnyHashable: Any] = [:]
}

open class UNMutableNotificationContent: UNNotificationContent, @unchecked Sendable {}

public class UNNotificationTrigger: NSObject, @unchecked Sendable {
    public let repeats: Bool

    init(repeats: Bool) { self.repeats = repeats }
}

public final class UNTimeIntervalNotificationTrigger: UNNotificationTrigger, @unchecked Sendable {
    public let timeInterval: TimeInterval

    public init(timeInterval: TimeInterval, repeats: Bool) {
        self.timeInterval = timeInterval
        super.init(repeats: repeats)
    }
}

public final class UNCalendarNotificationTrigger: UNNotificationTrigger, @unchecked Sendable {
    public let dateComponents: DateComponents

    public init(dateMatching dateComponents: DateComponents, repeats: Bool) {
        self.dateComponents = dateComponents
        super.init(repeats: repeats)
    }
}

public final class UNNotificationRequest: NSObject, Sendable {
    public let identifier: String
    public let content: UNNotificationContent
    public let trigger: UNNotificationTrigger?

    public init(identifier: String, content: UNNotificationContent, trigger: UNNotificationTrigger?) {
        (self.identifier, self.content, self.trigger) = (identifier, content, trigger)
    }
}

/// None is ever delivered.
public final class UNNotification: NSObject, Sendable {
    public let request: UNNotificationRequest

    init(request: UNNotificationRequest) { self.request = request }
}

public final class UNNotificationResponse: NSObject, Sendable {
    public let notification: UNNotification
    public let actionIdentifier: String

    init(notification: UNNotification, actionIdentifier: String) {
        (self.notification, self.actionIdentifier) = (notification, actionIdentifier)
    }
}

public struct UNNotificationActionOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt
    public static let authenticationRequired: Self = Self(rawValue: 1)
    public static let destructive: Self = Self(rawValue: 2)
    public static let foreground: Self = Self(rawValue: 4)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public struct UNNotificationCategoryOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt
    public static let customDismissAction: Self = Self(rawValue: 1)
    public static let allowInCarPlay: Self = Self(rawValue: 2)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// It has no effect: no notification is shown.
public final class UNNotificationAction: NSObject {
    public init(identifier: String, title: String, options: UNNotificationActionOptions = []) {}
}

/// It has no effect: no notification is shown.
public final class UNNotificationCategory: NSObject {
    public init(
        identifier: String, actions: [UNNotificationAction], intentIdentifiers: [String],
        options: UNNotificationCategoryOptions = []
    ) {}
}
