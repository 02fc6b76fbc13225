import Foundation
import Platform

/// An action. Linux has no Objective-C runtime, so `#selector` is turned into the method itself, beside its name.
public struct Selector: Hashable, ExpressibleByStringLiteral, CustomStringConvertible, @unchecked Sendable {
    let name: String
    /// Gives nil for a target that has no such method.
    private var bind: (@MainActor (Any?) -> (@MainActor (Any?) -> Void)?)?

    public init(_ name: String) { self.name = name }
    public init(stringLiteral name: String) { self.name = name }

    @preconcurrency
    public init<Target, Result>(_ name: String, of method: @escaping @MainActor (Target) -> @MainActor () -> Result) {
        self.name = name
        bind = { target in
            guard let target = target as? Target else { return nil }
            return { _ in _ = method(target)() }
        }
    }

    @preconcurrency
    public init<Target, Sender, Result>(
        _ name: String, of method: @escaping @MainActor (Target) -> @MainActor (Sender) -> Result
    ) {
        self.name = name
        bind = { target in
            guard let target = target as? Target else { return nil }
            return { if let sender: Sender = Self.cast($0) { _ = method(target)(sender) } }
        }
    }

    @_disfavoredOverload
    @preconcurrency
    public init<Result>(_ name: String, of method: @escaping @MainActor () -> Result) { self.init(name, bound: method) }

    @preconcurrency
    public init<Result>(_ name: String, bound method: @escaping @MainActor () -> Result) {
        self.name = name
        bind = { _ in { _ in _ = method() } }
    }

    @preconcurrency
    public init<Sender, Result>(_ name: String, bound method: @escaping @MainActor (Sender) -> Result) {
        self.name = name
        bind = { _ in { if let sender: Sender = Self.cast($0) { _ = method(sender) } } }
    }

    public var description: String { name }

    public static func == (left: Selector, right: Selector) -> Bool { left.name == right.name }
    public func hash(into hasher: inout Hasher) { hasher.combine(name) }

    /// - Returns: Whether the target has the method.
    @MainActor @discardableResult
    package func send(to target: Any?, with sender: Any?) -> Bool {
        if bind == nil { Fidelity.ignore("the selector \(name)", lasts: true) }
        guard let method = bind?(target) else { return false }
        method(sender)
        return true
    }

    private static func cast<Sender>(_ sender: Any?) -> Sender? {
        sender as? Sender
            ?? (sender as? Notification).flatMap {
                NSNotification(name: $0.name, object: $0.object, userInfo: $0.userInfo) as? Sender
            }
    }
}

/// A selector with the object that gets it, which it does not keep alive. With no target it goes up the responders.
@MainActor
struct TargetAction {
    private weak var target: AnyObject?
    private let hasTarget: Bool
    private let action: Selector

    init(_ target: Any?, _ action: Selector) {
        (self.target, hasTarget, self.action) = (target.map { $0 as AnyObject }, target != nil, action)
    }

    /// Nil matches any.
    func matches(_ target: Any?, _ action: Selector?) -> Bool {
        target.map { $0 as AnyObject === self.target } != false && (action ?? self.action) == self.action
    }

    func send(from sender: AnyObject) {
        if let target {
            action.send(to: target, with: sender)
        } else if !hasTarget, let first = sender as? UIResponder {
            _ = sequence(first: first, next: \.next).first { action.send(to: $0, with: sender) }
        }
    }
}
