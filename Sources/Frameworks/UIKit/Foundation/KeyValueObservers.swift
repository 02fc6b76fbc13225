import Foundation

/// Who wants to hear that an object may have changed. Each looks for itself at the value that it follows.
package final class KeyValueObservers: @unchecked Sendable {
    package static let shared: KeyValueObservers = KeyValueObservers()

    private let lock: NSLock = NSLock()
    private var checks: [ObjectIdentifier: [(token: ObjectIdentifier, check: () -> Void)]] = [:]

    package func add(_ token: AnyObject, to object: ObjectIdentifier, check: @escaping () -> Void) {
        lock.withLock { checks[object, default: []].append((ObjectIdentifier(token), check)) }
    }

    package func remove(_ token: AnyObject, from object: ObjectIdentifier) {
        // What a check holds is let go outside the lock, since that may end other observations.
        _ = lock.withLock {
            let rest = checks[object]?.filter { $0.token != ObjectIdentifier(token) } ?? []
            return exchange(&checks[object], with: rest.isEmpty ? nil : rest)
        }
    }

    fileprivate func noteChange(of object: AnyObject) {
        for entry in lock.withLock({ checks[ObjectIdentifier(object)] }) ?? [] { entry.check() }
    }
}

/// An `@objc dynamic` property is given a call of this.
public func _keyValueDidChange(_ object: AnyObject) { KeyValueObservers.shared.noteChange(of: object) }
