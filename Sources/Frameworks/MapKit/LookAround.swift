import CoreLocation
import SwiftUI

/// None is ever found.
public final class MKLookAroundScene: NSObject, Sendable {}

/// Reported as "Look Around".
public final class MKLookAroundSceneRequest: NSObject, Sendable {
    public init(coordinate: CLLocationCoordinate2D) {}
    public init(mapItem: MKMapItem) {}

    public var scene: MKLookAroundScene? {
        get async throws {
            Fidelity.standIn("Look Around", lasts: true)
            throw URLError(.notConnectedToInternet)
        }
    }
}

/// Its parameters have no effect: a placeholder stands for it.
public struct LookAroundPreview: View {
    public init(initialScene: MKLookAroundScene?, allowsNavigation: Bool = true, showsRoadLabels: Bool = true) {}
    public init(scene: Binding<MKLookAroundScene?>, allowsNavigation: Bool = true, showsRoadLabels: Bool = true) {}

    public var body: some View { _Placeholder("Look Around") }
}
