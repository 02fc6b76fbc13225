import SwiftUI

/// It has no effect on the plain ground.
public final class MKPointOfInterestFilter: Sendable {
    public init(including categories: [MKPointOfInterestCategory] = []) {}
    public init(excluding categories: [MKPointOfInterestCategory]) {}
    public static let includingAll: MKPointOfInterestFilter = MKPointOfInterestFilter()
    public static let excludingAll: MKPointOfInterestFilter = MKPointOfInterestFilter()
}

/// Its settings have no effect on the plain ground.
open class MKMapConfiguration: NSObject {
    public enum ElevationStyle: Sendable { case flat, realistic }

    public var elevationStyle: ElevationStyle = .flat
    public var pointOfInterestFilter: MKPointOfInterestFilter?
    public var showsTraffic: Bool = false
}

/// Its settings have no effect on the plain ground.
open class MKStandardMapConfiguration: MKMapConfiguration {
    public enum EmphasisStyle: Sendable { case `default`, muted }

    public var emphasisStyle: EmphasisStyle

    public init(elevationStyle: ElevationStyle = .flat, emphasisStyle: EmphasisStyle = .default) {
        self.emphasisStyle = emphasisStyle
        super.init()
        self.elevationStyle = elevationStyle
    }
}

public typealias MKHybridMapConfiguration = MKStandardMapConfiguration
public typealias MKImageryMapConfiguration = MKStandardMapConfiguration
