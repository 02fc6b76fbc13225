import Drawing

/// A display item with its place on the canvas worked out. Items that cannot show are left out.
struct PlacedItem {
    let item: DisplayItem
    /// From the item's coordinates to pixels.
    let transform: CGAffineTransform
    /// Holds every pixel that the item may change.
    private(set) var bounds: PixelRect = .zero
    private(set) var children: [PlacedItem] = []
    /// Where the layer of a blur, shadow, mask or projection lies.
    private(set) var layerBounds: PixelRect = .zero
    /// Whether a material is in it.
    private(set) var readsBackdrop: Bool = false
    /// Whether a blend mode in it reaches what lies behind.
    private(set) var blends: Bool = false

    static func place(_ list: DisplayList, _ transform: CGAffineTransform, within limit: PixelRect) -> [PlacedItem] {
        guard transform.isDrawable, !limit.isEmpty else { return [] }
        return list.compactMap { PlacedItem($0, transform, within: limit) }
    }

    /// Whether it is a rectangle of whole pixels that hides all behind it.
    var isOpaquePanel: Bool {
        guard case .fill(let path, let paint, _) = item, transform.wholePixels(of: path) != nil else { return false }
        switch paint {
        case .color(let color): return color.alpha >= 1
        case .gradient(let stops, let ramp): return GradientShader(stops: stops, ramp: ramp).isOpaque
        case .material, .glass: return false
        }
    }

    /// Whether its pixels are the same however much of it is cut off above or below.
    var isPlain: Bool {
        switch item {
        case .fill(_, .color, _), .stroke(_, .color, _), .stencil(_, _, .color): true
        case .glyphs(let run, _, .color): !run.face.hasColor
        case .group(.transform, _), .group(.opacity, _): children.allSatisfy(\.isPlain)
        default: false
        }
    }

    /// A blur's standard deviation in pixels.
    func sigma(forRadius radius: CGFloat) -> CGFloat {
        (radius * transform.largestScale).clamped(to: 0...500)
    }

    /// From the coordinates of a shadowed group to the pixels of its shadow.
    func shadowTransform(offset: CGSize) -> CGAffineTransform {
        transform.translatedBy(x: offset.width, y: offset.height)
    }

    private init?(_ item: DisplayItem, _ transform: CGAffineTransform, within limit: PixelRect) {
        self.item = item
        self.transform = transform
        switch item {
        case .fill(let path, let paint, _):
            cover(PixelRect(covering: transform.box(around: path)), with: paint)
        case .stroke(let path, let paint, let style):
            let box = transform.box(around: path)
            guard style.lineWidth > 0, !box.isNull else { return nil }
            let tip = max(1.5, style.lineJoin == .miter ? style.miterLimit.clamped(to: 1...100) : 1)
            let reach = min(style.lineWidth * transform.largestScale * tip / 2 + 1, 1e6)
            cover(PixelRect(covering: box.insetBy(dx: -reach, dy: -reach)), with: paint)
        case .glyphs(let run, let origin, let paint):
            cover(
                transform.pixels(covering: run.bounds.offsetBy(dx: origin.x, dy: origin.y)).expanded(by: 2), with: paint
            )
        case .stencil(let stencil, let placement, let paint):
            let combined = placement.concatenating(transform)
            guard combined.isDrawable else { return nil }
            cover(combined.pixels(covering: stencil.bounds).expanded(by: 1), with: paint)
        case .bitmap(_, let rect):
            bounds = transform.pixels(covering: rect)
        case .group(let effect, let list):
            placeGroup(effect, list, within: limit)
        }
        bounds = bounds.intersection(limit)
        if bounds.isEmpty { return nil }
    }

    private mutating func cover(_ rect: PixelRect, with paint: Paint) {
        switch paint {
        case .color(let color): bounds = color.alpha > 0 ? rect : .zero
        case .gradient: bounds = rect
        case .material, .glass: (bounds, readsBackdrop) = (rect, true)
        }
    }

    private mutating func adopt(_ list: DisplayList, _ transform: CGAffineTransform, within limit: PixelRect) {
        children = Self.place(list, transform, within: limit)
        for child in children {
            bounds = bounds.union(child.bounds)
            readsBackdrop = readsBackdrop || child.readsBackdrop
            blends = blends || child.blends
        }
    }

    private mutating func placeGroup(_ effect: Effect, _ list: DisplayList, within limit: PixelRect) {
        switch effect {
        case .transform(let inner):
            adopt(list, inner.concatenating(transform), within: limit)
        case .clip(let path, _):
            let inside = PixelRect(covering: transform.box(around: path)).intersection(limit)
            adopt(list, transform, within: inside)
            // Cairo smooths an edge a little differently when it is cut short, so the content must not cut it.
            if !children.isEmpty, transform.wholePixels(of: path) == nil { bounds = inside }
        case .mask(let mask):
            let inside = Self.place(mask, transform, within: limit).reduce(PixelRect.zero) { $0.union($1.bounds) }
            adopt(list, transform, within: inside)
            layerBounds = inside
        case .opacity(let opacity):
            if opacity > 0 { adopt(list, transform, within: limit) }
        case .blend(let mode):
            adopt(list, transform, within: limit)
            blends = blends || mode != .normal
        case .isolate, .colorMatrix, .cached:
            adopt(list, transform, within: limit)
            blends = false
        case .blur(let radius, let isOpaque):
            let reach = Int((3 * sigma(forRadius: radius)).rounded(.up))
            adopt(list, transform, within: limit.expanded(by: reach))
            bounds = bounds.expanded(by: isOpaque ? 0 : reach)
            layerBounds = bounds.intersection(limit.expanded(by: reach))
        case .shadow(let color, let radius, let offset):
            let reach = Int((3 * sigma(forRadius: radius)).rounded(.up))
            let area = limit.expanded(by: reach)
            let shift = offset.applying(transform)
            let toShadow = CGAffineTransform(translationX: shift.width, y: shift.height)
            adopt(list, transform, within: limit.union(toShadow.inverted().pixels(covering: area.cgRect)))
            guard color.alpha > 0, !bounds.isEmpty else { return }
            layerBounds = toShadow.pixels(covering: bounds.cgRect).expanded(by: reach).intersection(area)
            bounds = bounds.union(layerBounds)
        case .projection(let numbers):
            guard let projection = Projection(numbers)?.inPixels(transform) else { return }
            adopt(list, transform, within: projection.source(of: limit))
            guard !bounds.isEmpty else { return }
            layerBounds = bounds
            bounds = projection.bounds(of: bounds) ?? limit
        }
    }
}
