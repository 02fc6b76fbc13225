/// Why a window cannot be shown.
package enum DisplayError: Error, Equatable, CustomStringConvertible {
    case notSet
    case unreachable(String)
    case unsupportedDepth(Int)

    package var description: String {
        switch self {
        case .notSet:
            "no display: DISPLAY is not set. `swift-preview render FILE -o OUT.png` needs none"
        case .unreachable(let name):
            "cannot open display '\(name)': check that its X server runs and admits you"
        case .unsupportedDepth(let depth):
            "the display has \(depth)-bit colour, and the window needs 24-bit"
        }
    }
}
