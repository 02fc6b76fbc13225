import CoreLocation
import SwiftUI

/// Its requirements have no effect unless they are implemented.
@MainActor @preconcurrency
public protocol MKMapViewDelegate: NSObjectProtocol {
    func mapView(_ mapView: MKMapView, viewFor annotation: any MKAnnotation) -> MKAnnotationView?
    func mapView(_ mapView: MKMapView, rendererFor overlay: any MKOverlay) -> MKOverlayRenderer
}

extension MKMapViewDelegate {
    public func mapView(_ mapView: MKMapView, viewFor annotation: any MKAnnotation) -> MKAnnotationView? { nil }
    public func mapView(_ mapView: MKMapView, rendererFor overlay: any MKOverlay) -> MKOverlayRenderer {
        MKOverlayRenderer(overlay: overlay)
    }
}

public enum MKUserTrackingMode: Sendable { case none, follow, followWithHeading }

/// It draws its annotations and overlays, and selects none. Reported as "the tiles of a map".
open class MKMapView: UIView {
    @Shown open var region: MKCoordinateRegion = MKCoordinateRegion(
        span: MKCoordinateSpan(latitudeDelta: 120, longitudeDelta: 120))
    @Shown public private(set) var annotations: [any MKAnnotation] = []
    @Shown public private(set) var overlays: [any MKOverlay] = []
    public let userLocation: MKUserLocation = MKUserLocation()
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
            let shapes = overlays.map { AnyView(delegate?.mapView(self, rendererFor: $0).shape) }
            let pins = annotations.map { annotation in
                let pin =
                    (delegate?.mapView(self, viewFor: annotation)
                    ?? MKMarkerAnnotationView(annotation: annotation, reuseIdentifier: nil)).pin(for: annotation)
                return AnyView(pin)
            }
            return MapCanvas(region: region, content: ForEach(Array((shapes + pins).enumerated()), id: \.offset) { $1 })
        }
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var centerCoordinate: CLLocationCoordinate2D {
        get { region.center }
        set { region.center = newValue }
    }

    open var camera: MKMapCamera {
        get {
            MKMapCamera(
                lookingAtCenter: region.center,
                fromDistance: region.span.latitudeDelta * region.center.metersPerDegree.north / 0.54, pitch: 0,
                heading: 0)
        }
        set {
            region = MKCoordinateRegion(
                MapCamera(centerCoordinate: newValue.centerCoordinate, distance: newValue.centerCoordinateDistance))
        }
    }

    open var visibleMapRect: MKMapRect {
        get {
            let (center, span) = (region.center, region.span)
            let corners = [-0.5, 0.5].map {
                MKMapPoint(
                    CLLocationCoordinate2D(
                        latitude: center.latitude - span.latitudeDelta * $0,
                        longitude: center.longitude + span.longitudeDelta * $0))
            }
            return MKMapRect(
                x: corners[0].x, y: corners[0].y, width: corners[1].x - corners[0].x,
                height: corners[1].y - corners[0].y)
        }
        set { region = MKCoordinateRegion(newValue) }
    }

    open var selectedAnnotations: [any MKAnnotation] { [] }

    open func convert(_ point: CGPoint, toCoordinateFrom view: UIView?) -> CLLocationCoordinate2D {
        MapRule(region: region, places: []).coordinate(at: convert(point, from: view), in: bounds.size)
    }

    open func convert(_ coordinate: CLLocationCoordinate2D, toPointTo view: UIView?) -> CGPoint {
        convert(MapRule(region: region, places: []).point(for: coordinate, in: bounds.size), to: view)
    }

    open func setCamera(_ camera: MKMapCamera, animated: Bool) { self.camera = camera }
    open func setUserTrackingMode(_ mode: MKUserTrackingMode, animated: Bool) { userTrackingMode = mode }
    open func addOverlay(_ overlay: any MKOverlay, level: MKOverlayLevel = .aboveLabels) { overlays.append(overlay) }
    open func addOverlays(_ added: [any MKOverlay]) { overlays += added }
    open func removeOverlay(_ overlay: any MKOverlay) { removeOverlays([overlay]) }
    open func removeOverlays(_ gone: [any MKOverlay]) { overlays.removeAll { own in gone.contains { $0 === own } } }
    open func dequeueReusableAnnotationView(withIdentifier identifier: String) -> MKAnnotationView? { nil }
    open func selectAnnotation(_ annotation: any MKAnnotation, animated: Bool) {}
    open func deselectAnnotation(_ annotation: (any MKAnnotation)?, animated: Bool) {}
    open func setVisibleMapRect(_ rect: MKMapRect, edgePadding: UIEdgeInsets = .zero, animated: Bool) {
        region = MKCoordinateRegion(rect)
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
