import SwiftUI

public protocol ActivityAttributes: Codable {
    associatedtype ContentState: Codable, Hashable
}

public struct ActivityContent<State: Codable & Hashable> {
    public let state: State
    public let staleDate: Date?
    public let relevanceScore: Double

    public init(state: State, staleDate: Date?, relevanceScore: Double = 0) {
        (self.state, self.staleDate, self.relevanceScore) = (state, staleDate, relevanceScore)
    }
}

public enum ActivityState: Sendable { case active, ended, dismissed, stale }
public enum PushType: Sendable { case token }
public enum ActivityUIDismissalPolicy: Sendable {
    case `default`, immediate
    case after(Date)
}

public struct ActivityAuthorizationInfo: Sendable {
    public let areActivitiesEnabled: Bool = true

    public let frequentPushesEnabled: Bool = false
    public var activityEnablementUpdates: AsyncStream<Bool> { AsyncStream { $0.finish() } }

    public init() {}
}

private final class Activities: ScreenPart, @unchecked Sendable {
    var running: [AnyObject] = []
}

/// It is kept in memory, and only a preview of its widget shows it. `pushType` and `dismissalPolicy` have no effect.
public final class Activity<Attributes: ActivityAttributes>: Identifiable, @unchecked Sendable {
    public typealias ContentState = Attributes.ContentState

    public let id: String = UUID().uuidString
    public let attributes: Attributes
    public private(set) var content: ActivityContent<ContentState>
    public private(set) var activityState: ActivityState = .active

    private init(_ attributes: Attributes, _ content: ActivityContent<ContentState>) {
        (self.attributes, self.content) = (attributes, content)
    }

    public static var activities: [Activity] { Activities.current.running.compactMap { $0 as? Activity } }

    public var contentState: ContentState { content.state }
    // No server is told of it, and nothing but the app changes it.
    public var pushToken: Data? { nil }
    public var pushTokenUpdates: AsyncStream<Data> { AsyncStream { $0.finish() } }
    public static var pushToStartTokenUpdates: AsyncStream<Data> { AsyncStream { $0.finish() } }

    public func end(using state: ContentState?, dismissalPolicy: ActivityUIDismissalPolicy = .default) async {
        await end(state.map { ActivityContent(state: $0, staleDate: nil) })
    }

    @discardableResult
    public static func request(
        attributes: Attributes, content: ActivityContent<ContentState>, pushType: PushType? = nil
    ) throws -> Activity {
        let activity = Activity(attributes, content)
        Activities.current.running.append(activity)
        return activity
    }

    @discardableResult
    public static func request(attributes: Attributes, contentState: ContentState, pushType: PushType? = nil) throws
        -> Activity
    {
        try request(attributes: attributes, content: ActivityContent(state: contentState, staleDate: nil))
    }

    public func update(_ content: ActivityContent<ContentState>) async { self.content = content }
    public func update(using state: ContentState) async { content = ActivityContent(state: state, staleDate: nil) }

    public func end(
        _ content: ActivityContent<ContentState>? = nil, dismissalPolicy: ActivityUIDismissalPolicy = .default
    ) async {
        (self.content, activityState) = (content ?? self.content, .ended)
        Activities.current.running.removeAll { $0 === self }
    }
}
