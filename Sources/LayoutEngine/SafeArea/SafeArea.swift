/// One layer of bands: the screen's, or that of a `safeAreaInset`.
///
/// Insets are not handed down and used up. The bands are fixed rectangles, and a view has an inset on an edge
/// only where its final frame touches or enters one. Leading is the left side throughout this type.
package final class SafeArea: Equatable {
    package struct Band: Equatable {
        package let regions: SafeAreaRegions
        package let insets: EdgeInsets

        package init(_ regions: SafeAreaRegions, _ insets: EdgeInsets) {
            self.regions = regions
            self.insets = insets
        }
    }

    package let box: CGRect
    /// Outermost first.
    package let bands: [Band]
    package let enclosing: SafeArea?

    /// A modifier made it, and so a navigation stack or a tab view inside does not hear of it.
    package let isLocal: Bool

    package init(box: CGRect, bands: [Band], enclosing: SafeArea? = nil, isLocal: Bool = false) {
        self.isLocal = isLocal
        self.box = box
        self.bands = bands
        self.enclosing = enclosing
    }

    /// The keyboard's height includes the bottom inset, so the total is the larger of the two and never their sum.
    package convenience init(screen: CGRect, container: EdgeInsets, keyboard: CGFloat) {
        var outer = container
        let inner: Band
        if keyboard >= container.bottom {
            inner = Band(.keyboard, EdgeInsets(keyboard - container.bottom, on: .bottom))
        } else {
            outer.bottom -= keyboard
            inner = Band([.container, .keyboard], EdgeInsets(keyboard, on: .bottom))
        }
        self.init(box: screen, bands: [Band(.container, outer), inner])
    }

    /// The box without any of the bands.
    package var inner: CGRect { bands.reduce(box) { $0.inset(by: $1.insets) } }

    package func insets(of frame: CGRect, regions: SafeAreaRegions, tolerance: CGFloat) -> EdgeInsets {
        var insets = EdgeInsets()
        for edge in Edge.allCases {
            var position = Self.outward(frame, edge)
            for layer in sequence(first: self, next: \.enclosing) {
                let span = layer.span(on: edge, regions: regions)
                guard span.outer > span.inner, position >= span.inner - tolerance, position <= span.outer else {
                    continue
                }
                insets[edge] += span.outer - position
                position = span.outer
            }
        }
        return insets
    }

    /// How far a frame reaches into its bands, leaving the keyboard aside.
    package func overlap(of frame: CGRect, on edge: Edge) -> CGFloat {
        let depth = bands.filter { $0.regions.contains(.container) }.reduce(0) { $0 + $1.insets[edge] }
        let reach = Self.outward(frame, edge) - (Self.outward(box, edge) - depth)
        return reach > 0.01 ? min(reach, depth) : 0
    }

    /// The stretch of `regions` that can be reached from inside. A band of another region blocks the way.
    private func span(on edge: Edge, regions: SafeAreaRegions) -> (inner: CGFloat, outer: CGFloat) {
        let inner = bands.reduce(Self.outward(box, edge)) { $0 - $1.insets[edge] }
        var outer = inner
        for band in bands.reversed() where band.insets[edge] != 0 {
            if band.regions.isDisjoint(with: regions) { break }
            outer += band.insets[edge]
        }
        return (inner, outer)
    }

    /// An edge's position, counted so that it grows away from the middle.
    private static func outward(_ rect: CGRect, _ edge: Edge) -> CGFloat {
        edge.isStart ? -rect.origin[edge.axis] : rect.origin[edge.axis] + rect.size[edge.axis]
    }

    package static func == (a: SafeArea, b: SafeArea) -> Bool {
        a === b || (a.box == b.box && a.bands == b.bands && a.isLocal == b.isLocal && a.enclosing == b.enclosing)
    }
}
