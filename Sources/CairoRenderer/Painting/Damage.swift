import Drawing

/// The pixels that differ between two frames.
///
/// They are redrawn as bands of whole rows. Cairo's smoothing of an edge depends on the other edges in its row, so
/// only a whole row comes out exactly as in a full redraw.
struct Damage {
    private(set) var bounds: PixelRect = .zero
    /// Disjoint, and as wide as the canvas.
    private(set) var bands: [PixelRect] = []
    private let canvas: PixelRect

    init(all canvas: PixelRect) {
        (self.canvas, bounds, bands) = (canvas, canvas, [canvas])
    }

    init(from old: [PlacedItem], to new: [PlacedItem], canvas: PixelRect) {
        self.canvas = canvas
        compare(old, new)
        // A material shows all that lies behind it, and can only be drawn when all of that is fresh.
        var materials = Self.backdrops(of: new)
        while let index = materials.firstIndex(where: { rect in bands.contains { $0.intersects(rect) } }) {
            add(materials.remove(at: index))
        }
    }

    private static func backdrops(of items: [PlacedItem]) -> [PixelRect] {
        items.filter(\.readsBackdrop).flatMap { placed -> [PixelRect] in
            switch placed.item {
            case .group(.blur, _), .group(.projection, _), .group(.colorMatrix, _):
                [placed.bounds.union(placed.layerBounds)]
            case .group: backdrops(of: placed.children)
            default: [placed.bounds]
            }
        }
    }

    private mutating func add(_ rect: PixelRect) {
        let rect = rect.intersection(canvas)
        guard !rect.isEmpty else { return }
        bounds = bounds.union(rect)
        var band = PixelRect(x: 0, y: rect.y, width: canvas.width, height: rect.height)
        // Each band costs a walk over the list, so near ones merge.
        while let index = bands.firstIndex(where: { $0.intersects(band.expanded(by: 32)) }) {
            band = band.union(bands.remove(at: index))
        }
        bands.append(band)
    }

    private mutating func compare(_ old: [PlacedItem], _ new: [PlacedItem]) {
        var (old, new) = (old[...], new[...])
        if old.count != new.count {
            while let last = old.last, last.item == new.last?.item { (old, new) = (old.dropLast(), new.dropLast()) }
        }
        for (before, after) in zip(old, new) { compare(before, after) }
        for extra in old.dropFirst(new.count) + new.dropFirst(old.count) { add(extra.bounds) }
    }

    private mutating func compare(_ old: PlacedItem, _ new: PlacedItem) {
        switch (old.item, new.item) {
        case (.group(let before, _), .group(let after, _))
        where before == after && !after.movesPixels && old.blends == new.blends && old.isBlit == new.isBlit:
            compare(old.children, new.children)
        case (.bitmap(let before, let oldRect), .bitmap(let after, let rect))
        where oldRect == rect && after.generation == before.generation + 1 && new.blitRect != nil:
            let origin = new.blitRect ?? .zero
            add(after.changed?.offsetBy(dx: origin.x, dy: origin.y).intersection(new.bounds) ?? new.bounds)
        default:
            guard old.item != new.item else { return }
            add(old.bounds)
            add(new.bounds)
        }
    }
}

extension Effect {
    /// Whether a change in one place of the group can show in another.
    fileprivate var movesPixels: Bool {
        switch self {
        case .blur, .shadow, .projection, .cached: true
        default: false
        }
    }
}
