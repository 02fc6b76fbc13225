import SwiftUI

open class CLPlacemark: NSObject, @unchecked Sendable {
    public let location: CLLocation?
    private let address: [String: Any]

    public var name: String? { address["Name"] as? String }
    public var subThoroughfare: String? { address["SubThoroughfare"] as? String }
    public var locality: String? { address["City"] as? String }
    public var subLocality: String? { address["SubLocality"] as? String }
    public var administrativeArea: String? { address["State"] as? String }
    public var subAdministrativeArea: String? { address["SubAdministrativeArea"] as? String }
    public var postalCode: String? { address["ZIP"] as? String }
    public var country: String? { address["Country"] as? String }
    public var isoCountryCode: String? { address["CountryCode"] as? String }
    public var timeZone: TimeZone? { nil }
    public var areasOfInterest: [String]? { nil }
    public var thoroughfare: String? { (address["Thoroughfare"] ?? address["Street"]) as? String }

    package init(location: CLLocation, address: [String: Any]) { (self.location, self.address) = (location, address) }
}

/// Every request fails. Reported as "geocoding".
open class CLGeocoder: NSObject {
    public typealias Handler = ([CLPlacemark]?, (any Error)?) -> Void

    public func reverseGeocodeLocation(
        _ location: CLLocation, preferredLocale: Locale? = nil, completionHandler: @escaping Handler
    ) { completionHandler(nil, failure) }
    public func reverseGeocodeLocation(_ location: CLLocation, preferredLocale: Locale? = nil) async throws
        -> [CLPlacemark]
    { throw failure }
    public func geocodeAddressString(_ address: String, completionHandler: @escaping Handler) {
        completionHandler(nil, failure)
    }
    public func geocodeAddressString(_ address: String) async throws -> [CLPlacemark] { throw failure }
    public func cancelGeocode() {}
    public var isGeocoding: Bool { false }

    private var failure: any Error {
        Fidelity.ignore("geocoding", lasts: true)
        return URLError(.notConnectedToInternet)
    }
}
