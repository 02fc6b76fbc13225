/// Swift on Linux has no bridging, so `colors as CFArray` needs this to be the array itself.
public typealias CFArray = [Any]

public struct CGGradientDrawingOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public static let drawsBeforeStartLocation: Self = Self(rawValue: 1)
    public static let drawsAfterEndLocation: Self = Self(rawValue: 2)

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }
}

public final class CGGradient {
    private let stops: [Paint.Stop]

    /// Without locations, the colours are spread evenly.
    /// `colorsSpace` has no effect: each colour has its own.
    public init?(colorsSpace: CGColorSpace?, colors: CFArray, locations: [CGFloat]?) {
        guard let colors = colors as? [CGColor], !colors.isEmpty, locations?.count ?? .max >= colors.count else {
            return nil
        }
        stops = colors.enumerated().map { index, color in
            Paint.Stop(
                color: RGBA(color),
                location: locations?[index].native ?? Double(index) / Double(max(1, colors.count - 1)))
        }
    }

    func paint(along ramp: Paint.Ramp, options: CGGradientDrawingOptions) -> Paint {
        func edge(at location: Double, _ stop: Paint.Stop, isOpen: Bool) -> [Paint.Stop] {
            isOpen
                ? []
                : [Paint.Stop(color: .clear, location: location), Paint.Stop(color: stop.color, location: location)]
        }
        let before = edge(at: 0, stops[0], isOpen: options.contains(.drawsBeforeStartLocation))
        let after = edge(at: 1, stops[stops.count - 1], isOpen: options.contains(.drawsAfterEndLocation))
        return .gradient(before + stops + after.reversed(), ramp)
    }
}
