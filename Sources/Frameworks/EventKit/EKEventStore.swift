import SwiftUI

public enum EKEntityType: Sendable { case event, reminder }
public enum EKSpan: Sendable { case thisEvent, futureEvents }
public enum EKAuthorizationStatus: Int, Sendable {
    case notDetermined, restricted, denied, fullAccess, writeOnly, authorized
}

/// None is ever found.
open class EKCalendar: NSObject {
    public let calendarIdentifier: String = ""
    public let title: String = ""
    public let cgColor: CGColor! = nil
    public let allowsContentModifications: Bool = false
}

/// It has no effect: there is no calendar to save it in.
open class EKAlarm: NSObject {
    public init(relativeOffset: TimeInterval) {}
    public init(absoluteDate: Date) {}
}

extension Notification.Name {
    // swift-format-ignore: AlwaysUseLowerCamelCase
    public static let EKEventStoreChanged: Self = Self("EKEventStoreChangedNotification")
}

/// It has no effect: there is no calendar to save it in.
open class EKEvent: NSObject {
    public var title: String!
    public var startDate: Date!
    public var endDate: Date!
    public var isAllDay: Bool = false
    public var location: String?
    public var notes: String?
    public var url: URL?
    public var calendar: EKCalendar!

    public let eventIdentifier: String! = nil

    public init(eventStore: EKEventStore) {}

    public func addAlarm(_ alarm: EKAlarm) {}
}

/// Reported as "access to the calendar".
open class EKEventStore: NSObject, @unchecked Sendable {
    public static func authorizationStatus(for entityType: EKEntityType) -> EKAuthorizationStatus { .notDetermined }

    public var defaultCalendarForNewEvents: EKCalendar? { nil }

    public func calendars(for entityType: EKEntityType) -> [EKCalendar] { [] }
    public func events(matching predicate: NSPredicate) -> [EKEvent] { [] }
    public func event(withIdentifier identifier: String) -> EKEvent? { nil }
    public func predicateForEvents(withStart start: Date, end: Date, calendars: [EKCalendar]?) -> NSPredicate {
        NSPredicate(value: false)
    }

    public func requestAccess(to entityType: EKEntityType, completion: @escaping (Bool, (any Error)?) -> Void) {
        completion(isGranted, nil)
    }
    public func requestAccess(to entityType: EKEntityType) async throws -> Bool { isGranted }
    public func requestFullAccessToEvents(completion: @escaping (Bool, (any Error)?) -> Void) {
        completion(isGranted, nil)
    }
    public func requestFullAccessToEvents() async throws -> Bool { isGranted }
    public func requestWriteOnlyAccessToEvents(completion: @escaping (Bool, (any Error)?) -> Void) {
        completion(isGranted, nil)
    }
    public func requestWriteOnlyAccessToEvents() async throws -> Bool { isGranted }
    public func requestFullAccessToReminders(completion: @escaping (Bool, (any Error)?) -> Void) {
        completion(isGranted, nil)
    }
    public func requestFullAccessToReminders() async throws -> Bool { isGranted }

    public func save(_ event: EKEvent, span: EKSpan, commit: Bool = true) throws {
        if !isGranted {
            throw NSError(domain: "EKErrorDomain", code: 29, userInfo: [NSLocalizedDescriptionKey: "Access denied"])
        }
    }

    private var isGranted: Bool {
        Fidelity.ignore("access to the calendar", lasts: true)
        return false
    }
}
