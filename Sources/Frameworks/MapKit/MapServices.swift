import CoreLocation
import SwiftUI

/// Every search fails. Reported as "MKLocalSearch".
open class MKLocalSearch: NSObject {
    public struct ResultType: OptionSet, Hashable, Sendable {
        public let rawValue: UInt
        public static let address: Self = Self(rawValue: 1)
        public static let pointOfInterest: Self = Self(rawValue: 2)

        public static let query: Self = Self(rawValue: 4)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public final class Request {
        public var naturalLanguageQuery: String?
        public var region: MKCoordinateRegion = MKCoordinateRegion()
        public var resultTypes: ResultType = [.address, .pointOfInterest]
        public var pointOfInterestFilter: MKPointOfInterestFilter?

        public init(completion: MKLocalSearchCompletion? = nil) { naturalLanguageQuery = completion?.title }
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

public protocol MKLocalSearchCompleterDelegate: NSObjectProtocol {}

public final class MKLocalSearchCompletion: NSObject, Sendable {
    public let title: String = ""
    public let subtitle: String = ""
}

/// It finds nothing. Reported as "MKLocalSearch".
open class MKLocalSearchCompleter: NSObject {
    public typealias ResultType = MKLocalSearch.ResultType

    open weak var delegate: (any MKLocalSearchCompleterDelegate)?
    open var queryFragment: String = "" {
        didSet { if !queryFragment.isEmpty { Fidelity.ignore("MKLocalSearch", lasts: true) } }
    }
    open var region: MKCoordinateRegion = MKCoordinateRegion()
    open var resultTypes: ResultType = [.address, .pointOfInterest]
    public let results: [MKLocalSearchCompletion] = []

    open var pointOfInterestFilter: MKPointOfInterestFilter?

    open func cancel() {}
}

public enum MKDirectionsTransportType: Sendable { case automobile, walking, transit, cycling, any }

public final class MKRoute: NSObject {
    public let name: String = ""
    public let polyline: MKPolyline = MKPolyline(coordinates: [], count: 0)
    public let distance: CLLocationDistance = 0
    public let expectedTravelTime: TimeInterval = 0
}

/// It finds no way. Reported as "MKDirections".
open class MKDirections: NSObject {
    public final class Request {
        public var source: MKMapItem?
        public var destination: MKMapItem?
        public var transportType: MKDirectionsTransportType = .any
        public var requestsAlternateRoutes: Bool = false

        public init() {}
    }

    public struct Response {
        public let routes: [MKRoute]
    }

    public init(request: Request) {}

    public func calculate(completionHandler: @escaping (Response?, (any Error)?) -> Void) {
        completionHandler(nil, failure)
    }
    public func calculate() async throws -> Response { throw failure }
    public func cancel() {}

    private var failure: any Error {
        Fidelity.ignore("MKDirections", lasts: true)
        return URLError(.notConnectedToInternet)
    }
}

/// It takes no picture. Reported as "the tiles of a map".
open class MKMapSnapshotter: NSObject {
    public final class Options {
        public var region: MKCoordinateRegion = MKCoordinateRegion()
        public var size: CGSize = CGSize(width: 256, height: 256)
        public var scale: CGFloat = 1
        public var mapType: MKMapType = .standard
        public var showsBuildings: Bool = true
        public var pointOfInterestFilter: MKPointOfInterestFilter?
        public var traitCollection: UITraitCollection = .current

        public init() {}
    }

    public struct Snapshot {
        public let image: UIImage

        public func point(for coordinate: CLLocationCoordinate2D) -> CGPoint { .zero }
    }

    public init(options: Options) {}

    public func start(with queue: DispatchQueue = .main, completionHandler: @escaping (Snapshot?, (any Error)?) -> Void)
    { completionHandler(nil, failure) }
    public func start() async throws -> Snapshot { throw failure }
    public func cancel() {}

    private var failure: any Error {
        Fidelity.standIn("the tiles of a map", lasts: true)
        return URLError(.notConnectedToInternet)
    }
}
