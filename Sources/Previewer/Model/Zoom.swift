/// Window pixels per point of the simulated screen.
enum Zoom {
    static let range: ClosedRange<Double> = 0.05...8
    private static let stops: [Double] = [0.25, 0.33, 0.5, 0.67, 0.75, 0.9, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4]

    static func larger(than zoom: Double) -> Double {
        stops.first { $0 > zoom } ?? zoom
    }

    static func smaller(than zoom: Double) -> Double {
        stops.last { $0 < zoom } ?? zoom
    }
}
