import SwiftUI

public let kCLLocationAccuracyBestForNavigation: CLLocationAccuracy = -2
public let kCLLocationAccuracyBest: CLLocationAccuracy = -1
public let kCLLocationAccuracyNearestTenMeters: CLLocationAccuracy = 10
public let kCLLocationAccuracyHundredMeters: CLLocationAccuracy = 100
public let kCLLocationAccuracyKilometer: CLLocationAccuracy = 1000
public let kCLLocationAccuracyThreeKilometers: CLLocationAccuracy = 3000
public let kCLDistanceFilterNone: CLLocationDistance = -1

public enum CLActivityType: Sendable { case other, automotiveNavigation, fitness, otherNavigation, airborne }
public enum CLAccuracyAuthorization: Sendable { case fullAccuracy, reducedAccuracy }

/// None is ever delivered.
public final class CLHeading: NSObject, Sendable {
    public let magneticHeading: CLLocationDirection = -1
    public let trueHeading: CLLocationDirection = -1
    public let headingAccuracy: CLLocationDirection = -1
}

public enum CLAuthorizationStatus: Int32, Sendable {
    case notDetermined, restricted, denied, authorizedAlways, authorizedWhenInUse
}

/// It has no requirements, since it is never told anything.
public protocol CLLocationManagerDelegate: AnyObject {}

/// Stays as it is before the user has answered the request for permission.
/// `delegate`, `desiredAccuracy`, `distanceFilter`, `allowsBackgroundLocationUpdates`,
/// `pausesLocationUpdatesAutomatically` and `showsBackgroundLocationIndicator` are reported as "the device's
/// location".
open class CLLocationManager: NSObject {
    public weak var delegate: (any CLLocationManagerDelegate)?
    public var desiredAccuracy: CLLocationAccuracy = kCLLocationAccuracyBest
    public var distanceFilter: CLLocationDistance = kCLDistanceFilterNone
    public var allowsBackgroundLocationUpdates: Bool = false
    public var pausesLocationUpdatesAutomatically: Bool = true
    public var showsBackgroundLocationIndicator: Bool = false
    public var activityType: CLActivityType = .other
    /// It has no effect: no heading is delivered.
    public var headingFilter: CLLocationDegrees = 1
    public var accuracyAuthorization: CLAccuracyAuthorization { .fullAccuracy }
    public var heading: CLHeading? { nil }
    public private(set) var monitoredRegions: Set<CLRegion> = []

    public var authorizationStatus: CLAuthorizationStatus { .notDetermined }
    public var location: CLLocation? { nil }

    public class func authorizationStatus() -> CLAuthorizationStatus { .notDetermined }
    public class func locationServicesEnabled() -> Bool { true }

    public func requestWhenInUseAuthorization() {
        Fidelity.ignore("the request for permission to use the location", lasts: true)
    }
    public func requestAlwaysAuthorization() { requestWhenInUseAuthorization() }
    public func requestLocation() { Fidelity.approximate("the device's location", lasts: true) }
    public func startUpdatingLocation() { requestLocation() }
    public func startUpdatingHeading() { requestLocation() }
    public func startMonitoringSignificantLocationChanges() { requestLocation() }
    public func stopUpdatingLocation() {}
    public func stopUpdatingHeading() {}
    public func stopMonitoringSignificantLocationChanges() {}
    public func stopMonitoring(for region: CLRegion) { monitoredRegions.remove(region) }
    public class func significantLocationChangeMonitoringAvailable() -> Bool { true }
    public class func isMonitoringAvailable(for regionClass: AnyClass) -> Bool { regionClass is CLCircularRegion.Type }
    public class func headingAvailable() -> Bool { false }

    public func startMonitoring(for region: CLRegion) {
        monitoredRegions.insert(region)
        requestLocation()
    }
}

public struct CLError: Error {
    public enum Code: Int, Sendable {
        case locationUnknown, denied, network, headingFailure
        case geocodeFoundNoResult = 8
    }

    public let code: Code

    public init(_ code: Code) { self.code = code }

    public static let denied: Code = .denied
    public static let locationUnknown: Code = .locationUnknown
    public static let network: Code = .network
}

/// None is ever delivered. Reported as "the device's location".
public struct CLLocationUpdate: Sendable {
    public enum LiveConfiguration: Sendable { case `default`, automotiveNavigation, otherNavigation, fitness, airborne }

    public let location: CLLocation?
    public let isStationary: Bool
    public let authorizationDenied: Bool

    public static func liveUpdates(_ configuration: LiveConfiguration = .default) -> AsyncThrowingStream<
        CLLocationUpdate, any Error
    > {
        CLLocationManager().requestLocation()
        return AsyncThrowingStream { $0.finish() }
    }
}
