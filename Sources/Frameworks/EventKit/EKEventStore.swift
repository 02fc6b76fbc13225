import SwiftUI

public enum EKEntityType: Sendable { case event, reminder }
public enum EKSpan: Sendable { case thisEvent, futureEvents }
public enum EKAuthorizationStatus: Int, Sendable {
    case notDetermined, restricted, denied, fullAccess, writeOnly, authorized
}

open class EKCalendar: NSObject {}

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

    public init(eventStore: EKEventStore) {}
}

/// Reported as "access to the calendar".
open class EKEventStore: NSObject, @unchecked Sendable {
    public static func authorizationStatus(for entityType: EKEntityType) -> EKAuthorizationStatus { .notDetermined }

    public var defaultCalendarForNewEvents: EKCalendar? { nil }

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

    public func save(_ event: EKEvent, span: EKSpan) throws {
        if !isGranted {
            throw NSError(domain: "EKErrorDomain", code: 29, userInfo: [NSLocalizedDescriptionKey: "Access denied"])
        }
    }

    private var isGranted: Bool {
        Fidelity.ignore("access to the calendar", lasts: true)
        return false
    }
}
