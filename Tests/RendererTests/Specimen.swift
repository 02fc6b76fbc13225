import CairoRenderer
import SwiftUI
import TestSupport

/// A view centred on a bare white screen.
@MainActor
struct Specimen {
    static let typesetter: CairoTypesetter = CairoTypesetter()

    let host: ViewHost

    init(
        _ view: some View, width: CGFloat = 400, height: CGFloat = 400, scale: CGFloat = 3,
        typesetter: CairoTypesetter = typesetter
    ) {
        var environment = EnvironmentValues()
        (environment.typesetter, environment.displayScale, environment.look) = (typesetter, scale, OSVersion.iOS18.look)
        host = ViewHost(viewport: Viewport(size: CGSize(width: width, height: height)), environment: environment)
        host.setView(view)
        host.update()
    }

    /// The texts and images, in order.
    var leaves: [Element] {
        var leaves: [Element] = []
        host.rootElement?.forEachElement {
            if $0.node.type == Text.self || $0.node.type == Image.self { leaves.append($0) }
        }
        return leaves
    }

    /// That of the first leaf.
    var size: CGSize { leaves[0].frame.size }

    var lines: [String] {
        leaves.flatMap { ($0.layout.rule as? TextRule)?.layout(of: $0.layout).lineStrings ?? [] }
    }

    /// What was approximated while `body` ran.
    static func approximations(_ body: () throws -> Void) rethrows -> [String] {
        Reported.reset()
        try body()
        return Reported.approximations
    }

    func picture() throws -> PixelBuffer {
        let size = host.viewport.size
        let list = [.fill(Path(CGRect(origin: .zero, size: size)), .color(.white), FillStyle())] + host.displayList()
        return try Rasterizer.picture(of: list, size: size, scale: host.environment.displayScale)
    }
}

extension PixelBuffer {
    /// The box around the pixels of `area` that differ clearly from its top left one.
    func ink(in area: PixelRect? = nil) -> PixelRect {
        let area = area ?? bounds
        let paper = self[area.x, area.y]
        var box = PixelRect.zero
        for y in area.y..<area.maxY {
            let row = (pixels + y * stride).assumingMemoryBound(to: UInt32.self)
            var x = area.x
            while x < area.maxX {
                if row[x] != paper, distance(row[x], paper) > 80 {
                    box = box.union(PixelRect(x: x, y: y, width: 1, height: 1))
                }
                x += 1
            }
        }
        return box
    }
}

/// The largest difference between two pixels in any channel.
func distance(_ left: UInt32, _ right: UInt32) -> Int {
    func gap(_ shift: UInt32) -> Int { abs(Int(left >> shift & 255) - Int(right >> shift & 255)) }
    return max(gap(0), gap(8), gap(16), gap(24))
}
