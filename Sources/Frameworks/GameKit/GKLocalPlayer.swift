import SwiftUI

public struct GKError: Error {
    public enum Code: Sendable { case unknown, cancelled, communicationsFailure, userDenied, notAuthenticated }

    public let code: Code

    init() {
        Fidelity.ignore("Game Center", lasts: true)
        code = .notAuthenticated
    }
}

open class GKPlayer: NSObject, @unchecked Sendable {
    public let displayName: String = ""
    public let alias: String = ""
    public let gamePlayerID: String = ""
    public let teamPlayerID: String = ""
}

public protocol GKLocalPlayerListener: NSObjectProtocol {}

/// Nobody is signed in, so `listener` has no effect.
public final class GKLocalPlayer: GKPlayer, @unchecked Sendable {
    public static let local: GKLocalPlayer = GKLocalPlayer()

    public var isAuthenticated: Bool { false }
    public var isUnderage: Bool { false }
    public var authenticateHandler: ((UIViewController?, (any Error)?) -> Void)? {
        didSet { authenticateHandler?(nil, GKError()) }
    }

    public func register(_ listener: any GKLocalPlayerListener) {}
}

/// It has no effect: it shows only for a player who is signed in.
public final class GKAccessPoint: NSObject, @unchecked Sendable {
    public enum Location: Sendable { case topLeading, topTrailing, bottomLeading, bottomTrailing }

    public static let shared: GKAccessPoint = GKAccessPoint()

    public var isActive: Bool = false
    public var showHighlights: Bool = false
    public var location: Location = .topLeading
}

/// Reported as "Game Center".
public final class GKLeaderboard: NSObject, Sendable {
    public static func submitScore(
        _ score: Int, context: Int, player: GKPlayer, leaderboardIDs: [String],
        completionHandler: @escaping ((any Error)?) -> Void
    ) { completionHandler(GKError()) }
    public static func submitScore(_ score: Int, context: Int, player: GKPlayer, leaderboardIDs: [String]) async throws
    { throw GKError() }
}

/// Reported as "Game Center".
public final class GKAchievement: NSObject, @unchecked Sendable {
    public let identifier: String
    public var percentComplete: Double = 0
    public var showsCompletionBanner: Bool = false

    public init(identifier: String) { self.identifier = identifier }

    public var isCompleted: Bool { percentComplete >= 100 }

    public static func report(
        _ achievements: [GKAchievement], withCompletionHandler handler: (((any Error)?) -> Void)? = nil
    ) {
        let error = GKError()
        handler?(error)
    }

    public static func report(_ achievements: [GKAchievement]) async throws { throw GKError() }
    public static func loadAchievements() async throws -> [GKAchievement] { throw GKError() }
}
