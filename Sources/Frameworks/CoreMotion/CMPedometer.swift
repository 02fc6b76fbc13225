import Foundation

public enum CMAuthorizationStatus: Int, Sendable { case notDetermined, restricted, denied, authorized }

public struct CMPedometerData: Sendable {
    public let startDate: Date
    public let endDate: Date
    public let numberOfSteps: NSNumber
    public let distance: NSNumber?
    public let floorsAscended: NSNumber?
    public let currentPace: NSNumber?
    public let currentCadence: NSNumber?
}

/// As in the simulator there are no sensors, so it has no effect.
open class CMPedometer: NSObject {
    public static func authorizationStatus() -> CMAuthorizationStatus { .notDetermined }
    public static func isStepCountingAvailable() -> Bool { false }
    public static func isDistanceAvailable() -> Bool { false }
    public static func isFloorCountingAvailable() -> Bool { false }

    public func startUpdates(from start: Date, withHandler handler: @escaping (CMPedometerData?, (any Error)?) -> Void)
    {}
    public func stopUpdates() {}

    public func queryPedometerData(
        from start: Date, to end: Date, withHandler handler: @escaping (CMPedometerData?, (any Error)?) -> Void
    ) {
        handler(nil, NSError(domain: "CMErrorDomain", code: 104))
    }
}
