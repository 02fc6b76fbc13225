// swift-format-ignore-file: AlwaysUseLowerCamelCase

import CoreLocation
import SwiftUI

/// An address as the scene states it. Nothing is ever geocoded.
open class MKPlacemark: CLPlacemark, @unchecked Sendable {
    public let coordinate: CLLocationCoordinate2D

    public var title: String? {
        let parts = [thoroughfare, locality, administrativeArea, postalCode, country].compactMap(\.self)
        if !parts.isEmpty { Fidelity.approximate("the address format of MKPlacemark.title", lasts: true) }
        return parts.isEmpty ? nil : parts.joined(separator: ", ")
    }

    public init(coordinate: CLLocationCoordinate2D, addressDictionary: [String: Any]? = nil) {
        self.coordinate = coordinate
        super.init(
            location: CLLocation(latitude: coordinate.latitude, longitude: coordinate.longitude),
            address: addressDictionary ?? [:])
    }
}

open class MKMapItem: NSObject {
    public let placemark: MKPlacemark
    public var name: String?
    /// `phoneNumber` is reported as "the Maps app".
    public var phoneNumber: String?
    public var url: URL?
    public var timeZone: TimeZone?
    /// It has no effect on the plain ground.
    public var pointOfInterestCategory: MKPointOfInterestCategory?

    public var location: CLLocation { placemark.location ?? CLLocation() }

    public init(placemark: MKPlacemark) {
        self.placemark = placemark
        name = placemark.name
    }

    public override convenience init() {
        self.init(placemark: MKPlacemark(coordinate: CLLocationCoordinate2D()))
    }

    public static func forCurrentLocation() -> MKMapItem {
        Fidelity.approximate("the device's location", lasts: true)
        return MKMapItem()
    }

    @discardableResult
    public static func openMaps(with items: [MKMapItem], launchOptions: [String: Any]? = nil) -> Bool {
        items.first?.openInMaps(launchOptions: launchOptions) ?? false
    }

    @discardableResult
    public func openInMaps(launchOptions: [String: Any]? = nil) -> Bool {
        Fidelity.ignore("the Maps app", lasts: true)
        return false
    }
}

public let MKLaunchOptionsDirectionsModeKey: String = "MKLaunchOptionsDirectionsMode"
public let MKLaunchOptionsDirectionsModeDefault: String = "MKLaunchOptionsDirectionsModeDefault"
public let MKLaunchOptionsDirectionsModeDriving: String = "MKLaunchOptionsDirectionsModeDriving"
public let MKLaunchOptionsDirectionsModeWalking: String = "MKLaunchOptionsDirectionsModeWalking"
public let MKLaunchOptionsDirectionsModeTransit: String = "MKLaunchOptionsDirectionsModeTransit"
public let MKLaunchOptionsShowsTrafficKey: String = "MKLaunchOptionsShowsTraffic"

public struct MKPointOfInterestCategory: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let airport: Self = Self(rawValue: "MKPOICategoryAirport")
    public static let amusementPark: Self = Self(rawValue: "MKPOICategoryAmusementPark")
    public static let aquarium: Self = Self(rawValue: "MKPOICategoryAquarium")
    public static let atm: Self = Self(rawValue: "MKPOICategoryATM")
    public static let bakery: Self = Self(rawValue: "MKPOICategoryBakery")
    public static let bank: Self = Self(rawValue: "MKPOICategoryBank")
    public static let beach: Self = Self(rawValue: "MKPOICategoryBeach")
    public static let brewery: Self = Self(rawValue: "MKPOICategoryBrewery")
    public static let cafe: Self = Self(rawValue: "MKPOICategoryCafe")
    public static let campground: Self = Self(rawValue: "MKPOICategoryCampground")
    public static let carRental: Self = Self(rawValue: "MKPOICategoryCarRental")
    public static let evCharger: Self = Self(rawValue: "MKPOICategoryEVCharger")
    public static let fireStation: Self = Self(rawValue: "MKPOICategoryFireStation")
    public static let fitnessCenter: Self = Self(rawValue: "MKPOICategoryFitnessCenter")
    public static let foodMarket: Self = Self(rawValue: "MKPOICategoryFoodMarket")
    public static let gasStation: Self = Self(rawValue: "MKPOICategoryGasStation")
    public static let hospital: Self = Self(rawValue: "MKPOICategoryHospital")
    public static let hotel: Self = Self(rawValue: "MKPOICategoryHotel")
    public static let laundry: Self = Self(rawValue: "MKPOICategoryLaundry")
    public static let library: Self = Self(rawValue: "MKPOICategoryLibrary")
    public static let marina: Self = Self(rawValue: "MKPOICategoryMarina")
    public static let movieTheater: Self = Self(rawValue: "MKPOICategoryMovieTheater")
    public static let museum: Self = Self(rawValue: "MKPOICategoryMuseum")
    public static let nationalPark: Self = Self(rawValue: "MKPOICategoryNationalPark")
    public static let nightlife: Self = Self(rawValue: "MKPOICategoryNightlife")
    public static let park: Self = Self(rawValue: "MKPOICategoryPark")
    public static let parking: Self = Self(rawValue: "MKPOICategoryParking")
    public static let pharmacy: Self = Self(rawValue: "MKPOICategoryPharmacy")
    public static let police: Self = Self(rawValue: "MKPOICategoryPolice")
    public static let postOffice: Self = Self(rawValue: "MKPOICategoryPostOffice")
    public static let publicTransport: Self = Self(rawValue: "MKPOICategoryPublicTransport")
    public static let restaurant: Self = Self(rawValue: "MKPOICategoryRestaurant")
    public static let restroom: Self = Self(rawValue: "MKPOICategoryRestroom")
    public static let school: Self = Self(rawValue: "MKPOICategorySchool")
    public static let stadium: Self = Self(rawValue: "MKPOICategoryStadium")
    public static let store: Self = Self(rawValue: "MKPOICategoryStore")
    public static let theater: Self = Self(rawValue: "MKPOICategoryTheater")
    public static let university: Self = Self(rawValue: "MKPOICategoryUniversity")
    public static let winery: Self = Self(rawValue: "MKPOICategoryWinery")
    public static let zoo: Self = Self(rawValue: "MKPOICategoryZoo")
}
