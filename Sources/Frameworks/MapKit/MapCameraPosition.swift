import CoreLocation

public struct MapCamera: Equatable, Sendable {
    public var centerCoordinate: CLLocationCoordinate2D
    public var distance: Double
    public var heading: Double
    public var pitch: Double

    public init(centerCoordinate: CLLocationCoordinate2D, distance: Double, heading: Double = 0, pitch: Double = 0) {
        (self.centerCoordinate, self.distance, self.heading, self.pitch) = (centerCoordinate, distance, heading, pitch)
    }

    public static func == (a: Self, b: Self) -> Bool {
        (a.centerCoordinate.latitude, a.centerCoordinate.longitude, a.distance, a.heading, a.pitch)
            == (b.centerCoordinate.latitude, b.centerCoordinate.longitude, b.distance, b.heading, b.pitch)
    }
}

/// What a map would show. The map itself is a placeholder.
public struct MapCameraPosition: Equatable, Sendable {
    public private(set) var region: MKCoordinateRegion?
    public private(set) var camera: MapCamera?
    public private(set) var followsUserLocation: Bool = false
    public private(set) var followsUserHeading: Bool = false

    public static let automatic: Self = Self()

    public var positionedByUser: Bool { false }

    public static func region(_ region: MKCoordinateRegion) -> Self { Self(region: region) }
    public static func item(_ item: MKMapItem) -> Self {
        .camera(MapCamera(centerCoordinate: item.placemark.coordinate, distance: 1000))
    }
    public static func rect(_ rect: MKMapRect) -> Self { .region(MKCoordinateRegion(rect)) }
    public static func camera(_ camera: MapCamera) -> Self { Self(camera: camera) }

    public static func userLocation(followsHeading: Bool = false, fallback: Self) -> Self {
        Self(followsUserLocation: true, followsUserHeading: followsHeading, fallback: fallback.shownRegion)
    }

    var fallback: MKCoordinateRegion?
    /// Nil shows all that is on the map.
    var shownRegion: MKCoordinateRegion? { region ?? camera.map(MKCoordinateRegion.init) ?? fallback }

    public static func == (a: Self, b: Self) -> Bool {
        func numbers(_ position: Self) -> [Double]? {
            position.region.map {
                [$0.center.latitude, $0.center.longitude, $0.span.latitudeDelta, $0.span.longitudeDelta]
            }
        }
        return numbers(a) == numbers(b) && a.camera == b.camera
            && (a.followsUserLocation, a.followsUserHeading) == (b.followsUserLocation, b.followsUserHeading)
    }
}
