import CoreLocation
import SwiftUI

public protocol MKAnnotation: NSObjectProtocol {
    var coordinate: CLLocationCoordinate2D { get }
}

/// `subtitle` has no effect: no annotation can be selected.
open class MKPointAnnotation: NSObject, MKAnnotation {
    public var coordinate: CLLocationCoordinate2D = CLLocationCoordinate2D()
    public var title: String?
    public var subtitle: String?
}

extension MKPlacemark: MKAnnotation {}

open class MKUserLocation: MKPointAnnotation {}

public protocol MKMapViewDelegate: NSObjectProtocol {}
public enum MKUserTrackingMode: Sendable { case none, follow, followWithHeading }

/// Each annotation is a marker, and its delegate is asked nothing. Reported as "the tiles of a map".
open class MKMapView: UIView {
    @Shown open var region: MKCoordinateRegion = MKCoordinateRegion(
        span: MKCoordinateSpan(latitudeDelta: 120, longitudeDelta: 120))
    @Shown public private(set) var annotations: [any MKAnnotation] = []
    public weak var delegate: (any MKMapViewDelegate)?
    public var preferredConfiguration: MKMapConfiguration = MKStandardMapConfiguration()
    public var pointOfInterestFilter: MKPointOfInterestFilter?
    public var mapType: MKMapType = .standard
    public var userTrackingMode: MKUserTrackingMode = .none
    public var showsUserLocation: Bool = false
    public var showsScale: Bool = false
    public var showsTraffic: Bool = false
    public var showsCompass: Bool = true
    public var showsBuildings: Bool = true
    public var isZoomEnabled: Bool = true
    public var isScrollEnabled: Bool = true
    public var isRotateEnabled: Bool = true
    public var isPitchEnabled: Bool = true

    public override init(frame: CGRect) {
        super.init(frame: frame)
        makeFace = { [unowned self] in
            MapCanvas(
                region: region,
                content: ForEach(annotations.indices, id: \.self) { [annotations] in
                    Marker((annotations[$0] as? MKPointAnnotation)?.title ?? "", coordinate: annotations[$0].coordinate)
                        .tint(.red)
                })
        }
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var centerCoordinate: CLLocationCoordinate2D {
        get { region.center }
        set { region.center = newValue }
    }

    open func setRegion(_ region: MKCoordinateRegion, animated: Bool) { self.region = region }
    open func setCenter(_ coordinate: CLLocationCoordinate2D, animated: Bool) { centerCoordinate = coordinate }
    open func regionThatFits(_ region: MKCoordinateRegion) -> MKCoordinateRegion { region }
    open func addAnnotation(_ annotation: any MKAnnotation) { annotations.append(annotation) }
    open func addAnnotations(_ added: [any MKAnnotation]) { annotations += added }
    open func removeAnnotation(_ annotation: any MKAnnotation) { removeAnnotations([annotation]) }
    open func removeAnnotations(_ gone: [any MKAnnotation]) {
        annotations.removeAll { own in gone.contains { $0 === own } }
    }
    open func showAnnotations(_ shown: [any MKAnnotation], animated: Bool) {
        region = MKCoordinateRegion(around: shown.map(\.coordinate))
    }
}

/// Every search fails. Reported as "MKLocalSearch".
open class MKLocalSearch: NSObject {
    public struct ResultType: OptionSet, Hashable, Sendable {
        public let rawValue: UInt
        public static let address: Self = Self(rawValue: 1)
        public static let pointOfInterest: Self = Self(rawValue: 2)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public final class Request {
        public var naturalLanguageQuery: String?
        public var region: MKCoordinateRegion = MKCoordinateRegion()
        public var resultTypes: ResultType = [.address, .pointOfInterest]

        public init() {}
    }

    public struct Response {
        public let mapItems: [MKMapItem]
        public let boundingRegion: MKCoordinateRegion
    }

    public init(request: Request) {}

    public func start(completionHandler: @escaping (Response?, (any Error)?) -> Void) {
        completionHandler(nil, failure)
    }
    public func start() async throws -> Response { throw failure }
    public func cancel() {}

    private var failure: any Error {
        Fidelity.ignore("MKLocalSearch", lasts: true)
        return URLError(.notConnectedToInternet)
    }
}
