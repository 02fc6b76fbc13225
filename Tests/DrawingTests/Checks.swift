import TestSupport
import Testing

/// Plain functions compile far faster than a macro at every call.
func check<T: Equatable>(
    _ found: T, _ expected: T, _ note: String = "", sourceLocation: SourceLocation = #_sourceLocation
) {
    #expect(found == expected, "\(note)", sourceLocation: sourceLocation)
}

func check(
    _ found: [Double], near expected: [Double], within tolerance: Double = 0.01,
    sourceLocation: SourceLocation = #_sourceLocation
) {
    let agrees = found.count == expected.count && zip(found, expected).allSatisfy { abs($0 - $1) <= tolerance }
    #expect(agrees, "\(found) is not \(expected)", sourceLocation: sourceLocation)
}

func check(
    color found: UInt32, _ expected: UInt32, within tolerance: Double = 1,
    sourceLocation: SourceLocation = #_sourceLocation
) {
    func channels(_ color: UInt32) -> [Double] { [16, 8, 0].map { Double(color >> $0 & 0xFF) } }
    check(channels(found), near: channels(expected), within: tolerance, sourceLocation: sourceLocation)
}

typealias SourceLocation = Testing.SourceLocation

extension CGRect {
    var numbers: [Double] { [minX, minY, width, height].map(\.native) }
}

extension CGPoint {
    var numbers: [Double] { [x.native, y.native] }
}

extension Color {
    static let pureRed: Color = Color(red: 1, green: 0, blue: 0)
    static let pureBlue: Color = Color(red: 0, green: 0, blue: 1)
}

extension Stage {
    /// A screen of 100 by 100 points.
    static func small(@ViewBuilder _ scene: () -> some View) -> Stage {
        Stage(.bare(width: 100, height: 100), scene)
    }

    /// Every plain fill of the scene as it is painted now, with its box on the screen.
    var fills: [(box: [Double], color: RGBA)] {
        func collect(_ items: DisplayList, _ transform: CGAffineTransform) -> [(box: [Double], color: RGBA)] {
            items.flatMap { item -> [(box: [Double], color: RGBA)] in
                switch item {
                case .fill(let path, .color(let color), _): [(path.applying(transform).boundingRect.numbers, color)]
                case .group(.transform(let own), let inner): collect(inner, own.concatenating(transform))
                case .group(_, let inner): collect(inner, transform)
                default: []
                }
            }
        }
        screen.update()
        return collect(screen.host.displayList(), .identity)
    }

    var boxes: [Double] { fills.flatMap(\.box) }
}
