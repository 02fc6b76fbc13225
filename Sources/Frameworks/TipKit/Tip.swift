import SwiftUI

public protocol Tip: Identifiable, Sendable {
    typealias Rule = Tips.Rule
    typealias Event = Tips.Event
    typealias Action = Tips.Action
    typealias Status = Tips.Status
    typealias InvalidationReason = Tips.InvalidationReason
    typealias Option = any TipOption
    typealias MaxDisplayCount = Tips.MaxDisplayCount
    typealias IgnoresDisplayFrequency = Tips.IgnoresDisplayFrequency

    var id: String { get }
    var title: Text { get }
    var message: Text? { get }
    var image: Image? { get }
    @Tips.Builder<Tips.Action> var actions: [Action] { get }
    @Tips.Builder<Tips.Rule> var rules: [Rule] { get }
}

extension Tip {
    public var id: String { "\(Self.self)" }
    public var message: Text? { nil }
    public var image: Image? { nil }
    public var actions: [Action] { [] }
    public var rules: [Rule] { [] }
    public var shouldDisplay: Bool { status == .available }

    public var status: Status {
        let state = TipState.current
        state.changes.noteRead()
        if let reason = state.invalidated[id] { return .invalidated(reason) }
        return state.forced ?? (state.isConfigured && rules.allSatisfy { $0.holds() }) ? .available : .pending
    }

    public func invalidate(reason: InvalidationReason) { TipState.current.change { $0.invalidated[id] = reason } }
}

public protocol TipOption: Sendable {}

/// What one screen knows of its tips. It starts empty.
final class TipState: ScreenPart, @unchecked Sendable {
    let changes: Dependency = Dependency()
    var isConfigured: Bool = false
    var forced: Bool?
    var invalidated: [String: Tips.InvalidationReason] = [:]
    var donations: [String: [Date]] = [:]

    func change(_ body: (TipState) -> Void) {
        body(self)
        changes.noteChange()
    }
}

/// How often and where tips are kept has no effect on one showing.
public enum Tips {
    public enum InvalidationReason: Sendable {
        case actionPerformed, displayCountExceeded, displayDurationExceeded, tipClosed
    }

    public enum Status: Equatable, Sendable {
        case pending, available
        case invalidated(InvalidationReason)
    }

    public struct ConfigurationOption: Sendable {
        public enum DisplayFrequency: Sendable { case immediate, hourly, daily, weekly, monthly }
        public enum DatastoreLocation: Sendable { case applicationDefault }

        public static func displayFrequency(_ frequency: DisplayFrequency) -> Self { Self() }
        public static func datastoreLocation(_ location: DatastoreLocation) -> Self { Self() }
    }

    public struct MaxDisplayCount: TipOption { public init(_ count: Int) {} }
    public struct IgnoresDisplayFrequency: TipOption { public init(_ ignores: Bool) {} }

    public struct Action: Identifiable {
        public let id: String
        public let label: () -> Text
        public let handler: () -> Void

        public init(id: String? = nil, perform handler: @escaping () -> Void = {}, _ label: @escaping () -> Text) {
            (self.id, self.handler, self.label) = (id ?? UUID().uuidString, handler, label)
        }
        public init(id: String? = nil, title: some StringProtocol, perform handler: @escaping () -> Void = {}) {
            self.init(id: id, perform: handler) { Text(title) }
        }
    }

    public struct Event: Identifiable, Sendable {
        public struct Donation: Sendable { public let date: Date }

        public let id: String

        public init(id: String) { self.id = id }

        public var donations: [Donation] { TipState.current.donations[id, default: []].map(Donation.init) }

        public func donate() async { sendDonation() }
        public func sendDonation() { TipState.current.change { $0.donations[id, default: []].append(Date()) } }
    }

    /// What `#Rule` expands to.
    public struct Rule {
        let holds: () -> Bool

        public init(_ event: Event, _ test: @escaping (Event) -> Bool) { holds = { test(event) } }
        public init<Value>(_ parameter: Parameter<Value>, _ test: @escaping (Value) -> Bool) {
            holds = { test(parameter.wrappedValue) }
        }
    }

    @resultBuilder
    public enum Builder<Element> {
        public static func buildExpression(_ one: Element) -> [Element] { [one] }
        public static func buildExpression(_ all: [Element]) -> [Element] { all }
        public static func buildBlock(_ parts: [Element]...) -> [Element] { parts.flatMap(\.self) }
        public static func buildOptional(_ part: [Element]?) -> [Element] { part ?? [] }
    }

    public static func configure(_ options: [ConfigurationOption] = []) throws {
        TipState.current.change { $0.isConfigured = true }
    }
    public static func resetDatastore() throws {
        TipState.current.change { ($0.invalidated, $0.donations) = ([:], [:]) }
    }
    public static func showAllTipsForTesting() { TipState.current.change { $0.forced = true } }
    public static func hideAllTipsForTesting() { TipState.current.change { $0.forced = false } }
}

@propertyWrapper
public final class Parameter<Value>: @unchecked Sendable {
    public var wrappedValue: Value { didSet { TipState.current.changes.noteChange() } }

    public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

    public var projectedValue: Parameter { self }
}
