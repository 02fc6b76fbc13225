import SwiftUI

public typealias CLLocationDegrees = Double
public typealias CLLocationDistance = Double
public typealias CLLocationAccuracy = Double
public typealias CLLocationSpeed = Double
public typealias CLLocationDirection = Double

/// As on iOS it is not `Equatable`, so that apps can make it so.
public struct CLLocationCoordinate2D: Sendable {
    public var latitude: CLLocationDegrees
    public var longitude: CLLocationDegrees

    public init(latitude: CLLocationDegrees, longitude: CLLocationDegrees) {
        self.latitude = latitude
        self.longitude = longitude
    }

    public init() {
        self.init(latitude: 0, longitude: 0)
    }

    /// The length of a degree northwards and eastwards from here, on the WGS 84 ellipsoid.
    package var metersPerDegree: (north: Double, east: Double) {
        let (radius, eccentricitySquared, angle) = (6_378_137.0, 0.006_694_379_990_14, latitude * .pi / 180)
        let factor = 1 - eccentricitySquared * sin(angle) * sin(angle)
        let degree = radius * .pi / 180 / factor.squareRoot()
        return (degree * (1 - eccentricitySquared) / factor, degree * cos(angle))
    }
}

public let kCLLocationCoordinate2DInvalid: CLLocationCoordinate2D = .init(latitude: -180, longitude: -180)

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CLLocationCoordinate2DMake(_ latitude: CLLocationDegrees, _ longitude: CLLocationDegrees)
    -> CLLocationCoordinate2D
{
    CLLocationCoordinate2D(latitude: latitude, longitude: longitude)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CLLocationCoordinate2DIsValid(_ coordinate: CLLocationCoordinate2D) -> Bool {
    abs(coordinate.latitude) <= 90 && abs(coordinate.longitude) <= 180
}

open class CLLocation: NSObject, @unchecked Sendable {
    public let coordinate: CLLocationCoordinate2D
    public let altitude: CLLocationDistance
    public let horizontalAccuracy: CLLocationAccuracy
    public let verticalAccuracy: CLLocationAccuracy
    public let course: CLLocationDirection
    public let speed: CLLocationSpeed
    public let timestamp: Date

    public init(
        coordinate: CLLocationCoordinate2D, altitude: CLLocationDistance, horizontalAccuracy: CLLocationAccuracy,
        verticalAccuracy: CLLocationAccuracy, course: CLLocationDirection = -1, speed: CLLocationSpeed = -1,
        timestamp: Date
    ) {
        (self.coordinate, self.altitude, self.timestamp) = (coordinate, altitude, timestamp)
        (self.horizontalAccuracy, self.verticalAccuracy) = (horizontalAccuracy, verticalAccuracy)
        (self.course, self.speed) = (course, speed)
    }

    public convenience init(latitude: CLLocationDegrees, longitude: CLLocationDegrees) {
        self.init(
            coordinate: CLLocationCoordinate2D(latitude: latitude, longitude: longitude), altitude: 0,
            horizontalAccuracy: 0,
            verticalAccuracy: -1, timestamp: Date())
    }

    public override convenience init() {
        self.init(latitude: 0, longitude: 0)
    }

    /// By Lambert's formula for long lines on an ellipsoid.
    public func distance(from location: CLLocation) -> CLLocationDistance {
        let (radius, flattening) = (6_378_137.0, 1 / 298.257_223_563)
        func reduced(_ latitude: Double) -> Double { atan((1 - flattening) * tan(latitude * .pi / 180)) }
        let (a, b) = (reduced(coordinate.latitude), reduced(location.coordinate.latitude))
        let (p, q) = ((a + b) / 2, (b - a) / 2)
        let across = sin((location.coordinate.longitude - coordinate.longitude) * .pi / 360)
        let haversine = min(1, sin(q) * sin(q) + cos(a) * cos(b) * across * across)
        let angle = 2 * asin(haversine.squareRoot())
        guard haversine > 0, haversine < 1 else { return radius * angle }
        let x = (angle - sin(angle)) * pow(sin(p) * cos(q), 2) / (1 - haversine)
        let y = (angle + sin(angle)) * pow(cos(p) * sin(q), 2) / haversine
        return radius * (angle - flattening / 2 * (x + y))
    }
}
