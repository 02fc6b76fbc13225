import Foundation

public struct UNNotificationSoundName: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
    public init(_ rawValue: String) { self.rawValue = rawValue }
}

public enum UNNotificationInterruptionLevel: UInt, Sendable { case passive, active, timeSensitive, critical }

// swift-format-ignore: AlwaysUseLowerCamelCase
public let UNNotificationDefaultActionIdentifier: String = "com.apple.UNNotificationDefaultActionIdentifier"
// swift-format-ignore: AlwaysUseLowerCamelCase
public let UNNotificationDismissActionIdentifier: String = "com.apple.UNNotificationDismissActionIdentifier"

/// It has no effect: no notification is shown.
public final class UNNotificationAttachment: NSObject, Sendable {
    public init(identifier: String, url: URL, options: [AnyHashable: Any]? = nil) throws {}
}

/// Sound has no effect on the screen.
public final class UNNotificationSound: NSObject, Sendable {
    public static let `default`: UNNotificationSound = UNNotificationSound()
    public static let defaultCritical: UNNotificationSound = UNNotificationSound()

    public convenience init(named name: UNNotificationSoundName) { self.init() }
}

/// It has no effect: no notification is shown.
open class UNNotificationContent: NSObject, @unchecked Sendable {
    public var title: String = ""
    public var subtitle: String = ""
    public var body: String = ""
    public var badge: NSNumber?
    public var sound: UNNotificationSound?
    public var categoryIdentifier: String = ""
    public var attachments: [UNNotificationAttachment] = []
    public var interruptionLevel: UNNotificationInterruptionLevel = .active
    public var relevanceScore: Double = 0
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

    public func nextTriggerDate() -> Date? { Date(timeIntervalSinceNow: timeInterval) }

    public init(timeInterval: TimeInterval, repeats: Bool) {
        self.timeInterval = timeInterval
        super.init(repeats: repeats)
    }
}

public final class UNCalendarNotificationTrigger: UNNotificationTrigger, @unchecked Sendable {
    public let dateComponents: DateComponents

    public func nextTriggerDate() -> Date? {
        Calendar.current.nextDate(after: Date(), matching: dateComponents, matchingPolicy: .nextTime)
    }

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

public final class UNTextInputNotificationResponse: UNNotificationResponse, @unchecked Sendable {
    public let userText: String = ""
}

public class UNNotificationResponse: NSObject, @unchecked Sendable {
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
        hiddenPreviewsBodyPlaceholder: String? = nil,
        options: UNNotificationCategoryOptions = []
    ) {}
}
