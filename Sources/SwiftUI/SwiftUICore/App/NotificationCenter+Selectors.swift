import Foundation
private import Synchronization

extension NotificationCenter {
    private struct Registration: @unchecked Sendable {
        weak var observer: AnyObject?
        let name: Notification.Name?
        let token: any NSObjectProtocol
    }

    private static let registrations = Mutex<[Registration]>([])

    public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
        weak nonisolated(unsafe) let target = observer as AnyObject
        let token = addScreenObserver(forName: name, object: object, queue: nil) { notification in
            nonisolated(unsafe) let notification = notification
            let deliver: @MainActor @Sendable () -> Void = { selector.send(to: target, with: notification) }
            if MainThread.isCurrent {
                MainActor.assumeIsolated(deliver)
            } else {
                DispatchQueue.main.async { deliver() }
            }
        }
        let added = Registration(observer: target, name: name, token: token)
        Self.registrations.withLock { $0.append(added) }
        // Those of observers that are gone.
        removeRegistrations { $0.observer == nil }
    }

    /// This hides Foundation's methods, which know only the observers that have blocks.
    public func removeObserver(_ observer: Any, name: Notification.Name? = nil, object: Any? = nil) {
        removeRegistrations { $0.observer === observer as AnyObject && (name == nil || $0.name == name) }
        removeSystemObserver(observer, name: name, object: object)
    }

    public func removeObserver(_ observer: Any) { removeObserver(observer, name: nil) }

    private func removeRegistrations(where isGone: (Registration) -> Bool) {
        let all = Self.registrations.withLock { $0 }
        let gone = all.filter(isGone)
        Self.registrations.withLock { $0.removeAll { entry in gone.contains { $0.token === entry.token } } }
        for entry in gone { removeSystemObserver(entry.token, name: nil, object: nil) }
    }
}
