import CoreLocation
import SwiftUI

public typealias MapContent = View
public typealias MapContentBuilder = ViewBuilder

public struct MapInteractionModes: OptionSet, Hashable, Sendable {
    public let rawValue: Int
    public static let pan: Self = Self(rawValue: 1)
    public static let zoom: Self = Self(rawValue: 2)
    public static let pitch: Self = Self(rawValue: 4)
    public static let rotate: Self = Self(rawValue: 8)
    public static let all: Self = Self(rawValue: 15)

    public init(rawValue: Int) { self.rawValue = rawValue }
}

public enum MapUserTrackingMode: Sendable { case none, follow }

/// It does not move under a finger, and the device has no location. Reported as "the tiles of a map".
public struct Map<Content: View>: View {
    private let canvas: MapCanvas

    public init(
        position: Binding<MapCameraPosition> = .constant(.automatic), bounds: MapCameraBounds? = nil,
        interactionModes: MapInteractionModes = .all, scope: Namespace.ID? = nil,
        @ViewBuilder content: () -> Content = { EmptyView() }
    ) {
        canvas = MapCanvas(
            region: position.wrappedValue.shownRegion,
            content: content())
    }

    public init(
        initialPosition: MapCameraPosition, bounds: MapCameraBounds? = nil,
        interactionModes: MapInteractionModes = .all, scope: Namespace.ID? = nil,
        @ViewBuilder content: () -> Content = { EmptyView() }
    ) {
        self.init(position: .constant(initialPosition), content: content)
    }

    public init(
        position: Binding<MapCameraPosition> = .constant(.automatic), bounds: MapCameraBounds? = nil,
        interactionModes: MapInteractionModes = .all, selection: Binding<(some Hashable)?>, scope: Namespace.ID? = nil,
        @ViewBuilder content: () -> Content = { EmptyView() }
    ) { self.init(position: position, content: content) }

    public init(
        initialPosition: MapCameraPosition, bounds: MapCameraBounds? = nil,
        interactionModes: MapInteractionModes = .all, selection: Binding<(some Hashable)?>, scope: Namespace.ID? = nil,
        @ViewBuilder content: () -> Content = { EmptyView() }
    ) {
        self.init(position: .constant(initialPosition), content: content)
    }

    public init(
        coordinateRegion: Binding<MKCoordinateRegion>, interactionModes: MapInteractionModes = .all,
        showsUserLocation: Bool = false, userTrackingMode: Binding<MapUserTrackingMode>? = nil
    ) where Content == EmptyView {
        canvas = MapCanvas(region: coordinateRegion.wrappedValue, content: EmptyView())
    }

    public init<Items: RandomAccessCollection>(
        coordinateRegion: Binding<MKCoordinateRegion>, interactionModes: MapInteractionModes = .all,
        showsUserLocation: Bool = false, userTrackingMode: Binding<MapUserTrackingMode>? = nil, annotationItems: Items,
        annotationContent: @escaping (Items.Element) -> Content
    ) where Items.Element: Identifiable {
        canvas = MapCanvas(
            region: coordinateRegion.wrappedValue, content: ForEach(annotationItems, content: annotationContent))
    }

    public var body: some View { canvas }
}

/// Its settings have no effect on the plain ground.
public struct MapStyle: Sendable {
    public enum Elevation: Sendable { case automatic, flat, realistic }

    public enum StandardEmphasis: Sendable { case automatic, muted }

    public struct PointOfInterestCategories: ExpressibleByArrayLiteral, Sendable {
        public init(arrayLiteral categories: MKPointOfInterestCategory...) {}

        public static func including(_ categories: [MKPointOfInterestCategory]) -> Self { [] }
        public static func including(_ categories: MKPointOfInterestCategory...) -> Self { [] }
        public static func excluding(_ categories: [MKPointOfInterestCategory]) -> Self { [] }
        public static func excluding(_ categories: MKPointOfInterestCategory...) -> Self { [] }
        public static let all: Self = Self()
        public static let excludingAll: Self = Self()
    }

    public static let standard: Self = Self()
    public static let imagery: Self = Self()
    public static let hybrid: Self = Self()

    public static func standard(
        elevation: Elevation = .automatic, emphasis: StandardEmphasis = .automatic,
        pointsOfInterest: PointOfInterestCategories = .all,
        showsTraffic: Bool = false
    ) -> Self { Self() }
    public static func hybrid(
        elevation: Elevation = .automatic, pointsOfInterest: PointOfInterestCategories = .all,
        showsTraffic: Bool = false
    ) -> Self { Self() }
    public static func imagery(elevation: Elevation = .automatic) -> Self { Self() }
}

public struct MapCameraUpdateContext {
    public let region: MKCoordinateRegion
    public let camera: MapCamera
    public let rect: MKMapRect
}

/// It has no effect: the camera never moves by itself.
public struct MapCameraBounds: Sendable {
    public init(minimumDistance: Double? = nil, maximumDistance: Double? = nil) {}
    public init(
        centerCoordinateBounds: MKCoordinateRegion, minimumDistance: Double? = nil, maximumDistance: Double? = nil
    ) {}
    public init(centerCoordinateBounds: MKMapRect, minimumDistance: Double? = nil, maximumDistance: Double? = nil) {}
}

/// None is ever selected.
public struct MapFeature: Hashable {
    public let title: String?
}

public enum MapCameraUpdateFrequency: Sendable { case continuous, onEnd }

/// Reported as "mapControls".
public struct MapCompass: View {
    public init(scope: Namespace.ID? = nil) {}

    public var body: some View { EmptyView() }
}

public typealias MapUserLocationButton = MapCompass
public typealias MapPitchToggle = MapCompass
public typealias MapScaleView = MapCompass
/// It has no effect: the device has no location.
public struct UserAnnotation: View {
    public init(anchor: UnitPoint = .center, @ViewBuilder content: () -> some View = { EmptyView() }) {}

    public var body: some View { EmptyView() }
}

extension View {
    public func mapControls(@ViewBuilder _ content: () -> some View) -> some View { ignoring("mapControls") }
    /// It has no effect: no controls are drawn.
    public func mapScope(_ scope: Namespace.ID) -> some View { self }

    /// It has no effect on the plain ground.
    public func mapOverlayLevel(level: MKOverlayLevel) -> some View { self }

    /// It has no effect: no subtitle shows until its annotation is selected.
    public func annotationSubtitles(_ visibility: Visibility) -> some View { self }

    public func annotationTitles(_ visibility: Visibility) -> some View {
        environment(\.showsAnnotationTitles, visibility != .hidden)
    }

    /// It has no effect: the camera never moves by itself.
    public func onMapCameraChange(frequency: MapCameraUpdateFrequency = .onEnd, _ action: @escaping () -> Void)
        -> some View
    { self }

    /// It has no effect on the plain ground.
    public func mapStyle(_ style: MapStyle) -> some View { self }
    /// It has no effect: no controls are drawn.
    public func mapControlVisibility(_ visibility: Visibility) -> some View { self }
    /// It has no effect: the camera never moves by itself.
    public func onMapCameraChange(
        frequency: MapCameraUpdateFrequency = .onEnd, _ action: @escaping (MapCameraUpdateContext) -> Void
    ) -> some View { self }
}
