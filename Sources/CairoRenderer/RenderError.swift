import CCairo

/// Why a picture could not be made, read or written.
package enum RenderError: Error, Equatable, CustomStringConvertible {
    case size(width: Double, height: Double)
    case unreadable(String)
    case cairo(String)

    package var description: String {
        switch self {
        case .size(let width, let height):
            let sides = [width, height].map { abs($0) < 1e15 ? String(Int($0)) : String($0) }
            return "a picture of \(sides[0])x\(sides[1]) pixels is outside the limit of 1 to 16,384 pixels a side"
        case .unreadable(let reason): return reason
        case .cairo(let reason): return "drawing failed: \(reason)"
        }
    }

    static func check(_ status: cairo_status_t) throws(RenderError) {
        if status != CAIRO_STATUS_SUCCESS { throw .cairo(String(cString: cairo_status_to_string(status))) }
    }
}
