import CoreLocation
import SwiftUI

public struct Annotation<Label: View, Content: View>: View {
    private let place: MapPlace
    private let content: Content
    private let label: Label
    @Environment(\.showsAnnotationTitles) private var showsTitle: Bool

    public init(
        coordinate: CLLocationCoordinate2D, anchor: UnitPoint = .center, @ViewBuilder content: () -> Content,
        @ViewBuilder label: () -> Label
    ) {
        (place, self.content, self.label) = (MapPlace(points: [coordinate], anchor: anchor), content(), label())
    }

    public init(
        _ title: some StringProtocol, coordinate: CLLocationCoordinate2D, anchor: UnitPoint = .center,
        @ViewBuilder content: () -> Content
    ) where Label == Text {
        self.init(coordinate: coordinate, anchor: anchor, content: content) { Text(title) }
    }

    public var body: some View {
        VStack { content }.overlay(alignment: .bottom) {
            (showsTitle ? label : nil).font(.caption2.weight(.semibold)).labelStyle(.titleOnly).fixedSize()
                .alignmentGuide(.bottom) { _ in -3
                }
        }
        .trait(MapPlace.self, place)
    }
}

public struct Marker<Label: View>: View {
    private let coordinate: CLLocationCoordinate2D
    private let label: Label
    private var glyph: AnyView = AnyView(Image(systemName: "mappin"))
    @Environment(\.tint) private var tint: AnyShapeStyle?

    public init(coordinate: CLLocationCoordinate2D, @ViewBuilder label: () -> Label) {
        (self.coordinate, self.label) = (coordinate, label())
    }

    public var body: some View {
        Annotation(coordinate: coordinate, anchor: .bottom) {
            VStack(spacing: -3) {
                Circle().frame(width: 30, height: 30).overlay {
                    glyph.font(.system(size: 14, weight: .semibold)).foregroundStyle(.white)
                }
                Image(systemName: "arrowtriangle.down.fill").font(.system(size: 8))
            }
            .foregroundStyle(tint ?? AnyShapeStyle(.red))
        } label: {
            label
        }
    }
}

extension Marker where Label == Text {
    public init(_ title: some StringProtocol, coordinate: CLLocationCoordinate2D) {
        self.init(coordinate: coordinate) { Text(title) }
    }
    public init(_ title: some StringProtocol, image: String, coordinate: CLLocationCoordinate2D) {
        self.init(title, coordinate: coordinate)
        glyph = AnyView(Image(image).renderingMode(.template).resizable().scaledToFit().padding(7))
    }

    public init(item: MKMapItem) { self.init(item.name ?? "", coordinate: item.placemark.coordinate) }

    public init(_ title: some StringProtocol, systemImage: String, coordinate: CLLocationCoordinate2D) {
        self.init(title, coordinate: coordinate)
        glyph = AnyView(Image(systemName: systemImage))
    }

    public init(_ title: some StringProtocol, monogram: Text, coordinate: CLLocationCoordinate2D) {
        self.init(title, coordinate: coordinate)
        glyph = AnyView(monogram)
    }
}

public struct MapMarker: View {
    private let coordinate: CLLocationCoordinate2D
    private let tint: Color?

    public init(coordinate: CLLocationCoordinate2D, tint: Color? = nil) {
        (self.coordinate, self.tint) = (coordinate, tint)
    }

    public var body: some View { Marker("", coordinate: coordinate).tint(tint ?? .red) }
}

public typealias MapPin = MapMarker

public struct MapAnnotation<Content: View>: View {
    private let annotation: Annotation<Text, Content>

    public init(
        coordinate: CLLocationCoordinate2D, anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5),
        @ViewBuilder content: () -> Content
    ) {
        annotation = Annotation(
            "", coordinate: coordinate, anchor: UnitPoint(x: anchorPoint.x, y: anchorPoint.y), content: content)
    }

    public var body: some View { annotation }
}

/// A line, a polygon or a circle. A line is stroked, and the others are filled with the foreground style.
public struct MapPolyline: View {
    private let points: [CLLocationCoordinate2D]
    private var isClosed: Bool = false
    private var pen: (style: AnyShapeStyle, stroke: StrokeStyle)?

    public enum ContourStyle: Sendable { case straight, geodesic }

    public init(coordinates: [CLLocationCoordinate2D], contourStyle: ContourStyle = .straight) {
        if contourStyle == .geodesic { Fidelity.approximate("a geodesic MapPolyline") }
        points = coordinates
    }

    public init(points: [MKMapPoint], contourStyle: ContourStyle = .straight) {
        self.init(coordinates: points.map(\.coordinate), contourStyle: contourStyle)
    }
    public init(_ polyline: MKPolyline) { points = polyline.corners }
    public init(_ route: MKRoute) { self.init(route.polyline) }

    fileprivate init(around points: [CLLocationCoordinate2D]) { (self.points, isClosed) = (points, true) }

    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1) -> Self {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth))
    }

    public func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> Self {
        var stroked = self
        stroked.pen = (AnyShapeStyle(content), style)
        return stroked
    }

    public var body: some View {
        Color.clear.wrapped(named: nil) { element in
            element.painting = { element, list in
                guard
                    let map = sequence(first: element.layout, next: \.parent).lazy.compactMap({ $0.rule as? MapRule })
                        .first, case let frame = element.pixelFrame
                else { return }
                var path = Path { $0.addLines(points.map { map.point(for: $0, in: frame.size) }) }.offsetBy(
                    dx: frame.minX, dy: frame.minY)
                if isClosed {
                    path.closeSubpath()
                    list.append(.fill(path, element.environment.foregroundPaint(in: frame), FillStyle()))
                }
                if let pen = pen ?? (isClosed ? nil : (AnyShapeStyle(.tint), StrokeStyle(lineWidth: 3))) {
                    list.append(.stroke(path, pen.style.paint(in: frame, environment: element.environment), pen.stroke))
                }
            }
        }
        .trait(MapPlace.self, MapPlace(points: points))
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@MainActor @preconcurrency
public func MapPolygon(coordinates: [CLLocationCoordinate2D]) -> MapPolyline { MapPolyline(around: coordinates) }

// swift-format-ignore: AlwaysUseLowerCamelCase
@MainActor @preconcurrency
public func MapCircle(center: CLLocationCoordinate2D, radius: CLLocationDistance) -> MapPolyline {
    MapPolyline(around: center.rim(radius: radius))
}

extension CLLocationCoordinate2D {
    func rim(radius: CLLocationDistance) -> [CLLocationCoordinate2D] {
        let degree = metersPerDegree
        return (0..<90).map { Double($0) * .pi / 45 }.map { angle in
            CLLocationCoordinate2D(
                latitude: latitude + sin(angle) * radius / degree.north,
                longitude: longitude + cos(angle) * radius / degree.east)
        }
    }
}

private enum AnnotationTitlesKey: EnvironmentKey {
    static let defaultValue: Bool = true
}

extension EnvironmentValues {
    var showsAnnotationTitles: Bool {
        get { self[AnnotationTitlesKey.self] }
        set { self[AnnotationTitlesKey.self] = newValue }
    }
}
