import CoreLocation
import Foundation

/// A place on the Mercator square, which is 2²⁸ points wide.
public struct MKMapPoint: Sendable {
    fileprivate static let world: Double = 268_435_456

    public var x: Double
    public var y: Double

    public init(x: Double = 0, y: Double = 0) { (self.x, self.y) = (x, y) }

    public init(_ coordinate: CLLocationCoordinate2D) {
        x = (coordinate.longitude / 360 + 0.5) * Self.world
        y = (0.5 - asinh(tan(coordinate.latitude * .pi / 180)) / (2 * .pi)) * Self.world
    }

    public func distance(to other: MKMapPoint) -> CLLocationDistance {
        CLLocation(latitude: coordinate.latitude, longitude: coordinate.longitude).distance(
            from: CLLocation(latitude: other.coordinate.latitude, longitude: other.coordinate.longitude))
    }

    public var coordinate: CLLocationCoordinate2D {
        CLLocationCoordinate2D(
            latitude: atan(sinh((0.5 - y / Self.world) * 2 * .pi)) * 180 / .pi, longitude: (x / Self.world - 0.5) * 360)
    }
}

public struct MKMapSize: Sendable {
    public var width: Double
    public var height: Double

    public init(width: Double = 0, height: Double = 0) { (self.width, self.height) = (width, height) }
}

public struct MKMapRect: Sendable {
    public static let null: MKMapRect = MKMapRect(.null)
    public static let world: MKMapRect = MKMapRect(x: 0, y: 0, width: MKMapPoint.world, height: MKMapPoint.world)

    public var origin: MKMapPoint
    public var size: MKMapSize

    public init(origin: MKMapPoint, size: MKMapSize) { (self.origin, self.size) = (origin, size) }

    public init(x: Double, y: Double, width: Double, height: Double) {
        self.init(origin: MKMapPoint(x: x, y: y), size: MKMapSize(width: width, height: height))
    }

    private init(_ rect: CGRect) {
        self.init(x: rect.origin.x, y: rect.origin.y, width: rect.width, height: rect.height)
    }

    public var isNull: Bool { rect.isNull }
    public var minX: Double { origin.x }
    public var minY: Double { origin.y }
    public var midX: Double { rect.midX }
    public var midY: Double { rect.midY }
    public var maxX: Double { rect.maxX }
    public var maxY: Double { rect.maxY }
    public var width: Double { size.width }
    public var height: Double { size.height }
    fileprivate var rect: CGRect { CGRect(x: origin.x, y: origin.y, width: size.width, height: size.height) }

    public func union(_ other: MKMapRect) -> MKMapRect { MKMapRect(rect.union(other.rect)) }
    public func insetBy(dx: Double, dy: Double) -> MKMapRect { MKMapRect(rect.insetBy(dx: dx, dy: dy)) }
    public func contains(_ point: MKMapPoint) -> Bool { rect.contains(CGPoint(x: point.x, y: point.y)) }
}

extension MKCoordinateRegion {
    public init(_ rect: MKMapRect) {
        let (first, last) = (rect.origin.coordinate, MKMapPoint(x: rect.rect.maxX, y: rect.rect.maxY).coordinate)
        self.init(
            center: MKMapPoint(x: rect.rect.midX, y: rect.rect.midY).coordinate,
            span: MKCoordinateSpan(
                latitudeDelta: first.latitude - last.latitude, longitudeDelta: last.longitude - first.longitude))
    }
}

/// `pitch` and `heading` have no effect: the plain ground is seen from above, with north at the top.
open class MKMapCamera: NSObject {
    open var centerCoordinate: CLLocationCoordinate2D
    open var centerCoordinateDistance: CLLocationDistance
    open var pitch: CGFloat
    open var heading: CLLocationDirection

    open var altitude: CLLocationDistance {
        get { centerCoordinateDistance * cos(pitch * .pi / 180) }
        set { centerCoordinateDistance = newValue / cos(pitch * .pi / 180) }
    }

    public init(
        lookingAtCenter center: CLLocationCoordinate2D = .init(), fromDistance distance: CLLocationDistance = 0,
        pitch: CGFloat = 0, heading: CLLocationDirection = 0
    ) {
        (centerCoordinate, centerCoordinateDistance, self.pitch, self.heading) = (center, distance, pitch, heading)
    }
}
