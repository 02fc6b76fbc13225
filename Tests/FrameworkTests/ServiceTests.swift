import CoreLocation
import FoundationAdditions
import MapKit
import PhotosUI
import Security
import TestSupport
import Testing

struct ServiceTests {
    @Test func distancesAreOnTheEllipsoid() {
        let origin = CLLocation(latitude: 0, longitude: 0)
        #expect(abs(origin.distance(from: CLLocation(latitude: 0, longitude: 1)) - 111_319.5) < 1)
        #expect(abs(origin.distance(from: CLLocation(latitude: 90, longitude: 0)) - 10_001_966) < 20)
        #expect(origin.distance(from: origin) == 0)
        let region = MKCoordinateRegion(
            center: origin.coordinate, latitudinalMeters: 110_574, longitudinalMeters: 111_319)
        #expect(abs(region.span.latitudeDelta - 1) < 1e-4 && abs(region.span.longitudeDelta - 1) < 1e-4)
    }

    @Test func aMapItemHasOnlyTheAddressThatItIsGiven() {
        let place = MKPlacemark(
            coordinate: CLLocationCoordinate2DMake(1, 2), addressDictionary: ["Name": "Mill", "City": "Leeds"])
        #expect([MKMapItem(placemark: place).name, place.locality, place.country] == ["Mill", "Leeds", nil])
        #expect(place.location?.coordinate.longitude == 2)
    }

    @Test func theKeychainKeepsWhatItIsGiven() {
        let query: [String: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrAccount: UUID().uuidString]
        func with(_ extra: [String: Any]) -> CFDictionary { query.merging(extra) { $1 } }
        var result: AnyObject?
        #expect(SecItemCopyMatching(query, &result) == errSecItemNotFound)
        #expect(SecItemAdd(with([kSecValueData: Data([1])]), nil) == errSecSuccess)
        #expect(SecItemAdd(query, nil) == errSecDuplicateItem)
        #expect(SecItemUpdate(query, [kSecValueData: Data([2])]) == errSecSuccess)
        SecItemCopyMatching(with([kSecReturnData: true]), &result)
        #expect(result as? Data == Data([2]))
        SecItemCopyMatching(
            with([kSecReturnData: true, kSecReturnAttributes: true, kSecMatchLimit: kSecMatchLimitAll]), &result)
        #expect((result as? [[String: Any]])?.map { $0[kSecValueData] as? Data } == [Data([2])])
        #expect(
            [SecItemDelete(query), SecItemDelete(query), SecItemDelete([:])] == [
                errSecSuccess, errSecItemNotFound, errSecParam,
            ])
    }

    @Test func valuesWorkBesideAMapThatHasNoTiles() async throws {
        let sandbox = try Sandbox([
            "A.swift": """
            import MapKit
            import PhotosUI
            struct Place: View {
                let center = CLLocationCoordinate2D(latitude: 51.5, longitude: 0)
                @State private var position = MapCameraPosition.automatic
                @State private var photo: PhotosPickerItem?
                var body: some View {
                    Map(position: $position) { UserAnnotation() }
                    Text(DateComponentsFormatter().string(from: center.latitude * 2)!).accessibilityIdentifier("text")
                    PhotosPicker("Add", selection: $photo, matching: .any(of: [.images]))
                }
            }
            """
        ])
        #expect(try await sandbox.run("layout", "A.swift", "--json").text(of: "text") == "1:43")
        let report = try await sandbox.run("check", "A.swift", "--json").json()["files"] as? [[String: Any]]
        #expect(report?.first?["approximated"] as? [String] == ["the tiles of a map"])
    }
}
