import CCairo
import Drawing
import Pixels

extension Painter {
    func draw(_ effect: Effect, _ list: DisplayList, _ group: PlacedItem) {
        switch effect {
        case .transform: if !copyPanel(list, group) { draw(group.children) }
        case .blend(.normal): draw(group.children)
        case .opacity(let opacity) where opacity >= 1: draw(group.children)
        case .opacity(let opacity): flatten(group) { cairo_paint_with_alpha(context.handle, opacity) }
        case .isolate where !group.children.contains(where: \.blends): draw(group.children)
        case .isolate: flatten(group) { cairo_paint(context.handle) }
        case .cached where isVector: draw(group.children)
        case .cached: filter(list, group, in: group.bounds) { _ in }
        case .clip(let path, let style): clip(group, to: path, style)
        case .mask(let mask): flatten(group) { apply(mask: mask, to: group) }
        case .blend(.plusDarker) where !isVector: flatten(group) { blendPlusDarker() }
        case .blend(let mode):
            flatten(group) {
                cairo_set_operator(context.handle, mode.cairo)
                cairo_paint(context.handle)
            }
        case .colorMatrix(let matrix):
            filter(list, group, in: group.bounds) { $0.applyColorMatrix(matrix) }
        case .blur(let radius, _) where group.sigma(forRadius: radius) == 0: draw(group.children)
        case .blur(let radius, let isOpaque):
            filter(list, group, in: group.layerBounds) { plane in
                plane.blur(sigma: group.sigma(forRadius: radius), extendsEdges: isOpaque)
                if isOpaque { plane.makeOpaque() }
            }
        case .shadow(let color, let radius, let offset):
            drawShadow(of: list, group, color, radius: radius, offset: offset)
            draw(group.children)
        case .projection(let numbers): project(list, group, numbers)
        }
    }

    /// Copies an opaque group that only moves, as the keyboard does, from a layer. Being opaque, it has the same pixels.
    private func copyPanel(_ list: DisplayList, _ group: PlacedItem) -> Bool {
        guard case .pixels = mode, group.children.count > 8, let back = group.children.first, back.isOpaquePanel,
            back.item == list.first, back.bounds == group.bounds, case .fill(let path, _, _) = back.item,
            let rect = back.transform.wholePixels(of: path), rect.width == back.bounds.width,
            rect.height <= canvas.height,
            [back.transform.tx, back.transform.ty].allSatisfy({ abs($0 - $0.rounded()) < 1e-9 }), group.isPlain,
            caches.isRepeated(panel: list)
        else { return false }
        let layer = caches.layers.layer(.opaque, for: .group(.isolate, list), back.transform, in: rect) {
            draw(list, $1, on: $0, in: rect, mode: .pixels)
        }
        guard let layer else { return false }
        context.saving {
            context.clip(to: group.bounds)
            context.paint(layer, in: rect)
        }
        return true
    }

    /// Draws the group's children on a layer, and makes that the source for `composite`.
    private func flatten(_ group: PlacedItem, composite: () -> Void) {
        context.saving {
            context.clip(to: group.bounds)
            context.layer {
                if !isVector { context.forgetEmptiness() }
                targets.append(cairo_get_group_target(context.handle))
                draw(group.children)
                targets.removeLast()
            }
            composite()
        }
    }

    private func clip(_ group: PlacedItem, to path: Path, _ style: FillStyle) {
        let transform = group.transform
        if isVector || group.blends || transform.wholePixels(of: path) != nil {
            context.saving {
                context.set(style)
                context.add(path, transform)
                cairo_clip(context.handle)
                context.set(FillStyle())
                draw(group.children)
            }
        } else if group.isBlit, case .bitmap(let bitmap, _) = group.children[0].item {
            guard let rect = group.children[0].blitRect, let surface = try? Surface(borrowing: bitmap) else { return }
            context.saving {
                context.setSource(surface, in: rect)
                context.fill(path, style, transform)
            }
        } else {
            // Clipping each child by itself would let the lower ones show through at the smoothed edge.
            flatten(group) { context.fill(path, style, transform) }
        }
    }

    private func apply(mask: DisplayList, to group: PlacedItem) {
        let rect = group.layerBounds
        if isVector { return context.mask { draw(PlacedItem.place(mask, group.transform, within: rect)) } }
        let layer = caches.layers.layer(.coverage, for: .group(.mask(mask), []), group.transform, in: rect) {
            draw(mask, $1, on: $0, in: rect, mode: .silhouette)
        }
        if let layer { context.mask(layer, in: rect) }
    }

    private func blendPlusDarker() {
        var layer: OpaquePointer?
        cairo_pattern_get_surface(cairo_get_source(context.handle), &layer)
        guard let source = try? Surface(adopting: cairo_surface_reference(layer)),
            let target = try? Surface(adopting: cairo_surface_reference(cairo_get_group_target(context.handle))),
            cairo_image_surface_get_data(source.handle) != nil, target.plane.channels == 4
        else { return cairo_paint(context.handle) }
        var (from, to) = ((x: 0.0, y: 0.0), (x: 0.0, y: 0.0))
        cairo_surface_get_device_offset(source.handle, &from.x, &from.y)
        cairo_surface_get_device_offset(target.handle, &to.x, &to.y)
        target.edit { $0.blendPlusDarker(source.plane, x: Int(to.x - from.x), y: Int(to.y - from.y)) }
    }

    /// The mode for a layer's content. A material in it is not recorded, since the layer is embedded as a whole.
    private var layerMode: Mode {
        if case .silhouette = mode { .silhouette } else { .pixels }
    }

    private func filter(_ list: DisplayList, _ group: PlacedItem, in rect: PixelRect, _ change: (Plane) -> Void) {
        paintLayer(of: group, in: rect) { layer, transform in
            draw(list, transform, on: layer, in: rect, mode: layerMode)
            layer.edit(change)
        }
    }

    private func project(_ list: DisplayList, _ group: PlacedItem, _ numbers: [CGFloat]) {
        let (source, target) = (group.layerBounds, group.bounds)
        paintLayer(of: group, in: target) { layer, transform in
            guard let flat = Surface(.color, sizedLike: source), let projection = Projection(numbers) else { return }
            let toSource = CGAffineTransform(
                translationX: CGFloat(target.x - source.x), y: CGFloat(target.y - source.y))
            draw(list, transform.concatenating(toSource), on: flat, in: source, mode: layerMode)
            let matrix = projection.inPixels(transform).inverted.followed(by: Projection(toSource)).numbers
            flat.edit { flat in layer.edit { $0.project(flat, through: matrix) } }
        }
    }

    private func paintLayer(of group: PlacedItem, in rect: PixelRect, draw: (Surface, CGAffineTransform) -> Void) {
        func make() -> Surface? {
            caches.layers.layer(
                .color, for: group.readsBackdrop ? nil : group.item, group.transform, in: rect, draw: draw)
        }
        guard let layer = group.readsBackdrop ? recorded(in: rect, make) : make() else { return }
        context.paint(layer, in: rect)
    }

    private func drawShadow(of list: DisplayList, _ group: PlacedItem, _ color: RGBA, radius: CGFloat, offset: CGSize) {
        let rect = group.layerBounds
        guard rect.intersects(band),
            let shadow = caches.layers.layer(
                .coverage, for: group.item, group.shadowTransform(offset: offset), in: rect,
                draw: { layer, transform in
                    draw(list, transform, on: layer, in: rect, mode: .silhouette)
                    layer.edit { $0.blur(sigma: group.sigma(forRadius: radius), extendsEdges: false) }
                })
        else { return }
        context.setSource(color)
        context.mask(shadow, in: rect)
    }
}

extension BlendMode {
    fileprivate var cairo: cairo_operator_t {
        switch self {
        case .normal: CAIRO_OPERATOR_OVER
        case .multiply, .plusDarker: CAIRO_OPERATOR_MULTIPLY
        case .screen: CAIRO_OPERATOR_SCREEN
        case .overlay: CAIRO_OPERATOR_OVERLAY
        case .darken: CAIRO_OPERATOR_DARKEN
        case .lighten: CAIRO_OPERATOR_LIGHTEN
        case .colorDodge: CAIRO_OPERATOR_COLOR_DODGE
        case .colorBurn: CAIRO_OPERATOR_COLOR_BURN
        case .softLight: CAIRO_OPERATOR_SOFT_LIGHT
        case .hardLight: CAIRO_OPERATOR_HARD_LIGHT
        case .difference: CAIRO_OPERATOR_DIFFERENCE
        case .exclusion: CAIRO_OPERATOR_EXCLUSION
        case .hue: CAIRO_OPERATOR_HSL_HUE
        case .saturation: CAIRO_OPERATOR_HSL_SATURATION
        case .color: CAIRO_OPERATOR_HSL_COLOR
        case .luminosity: CAIRO_OPERATOR_HSL_LUMINOSITY
        case .sourceAtop: CAIRO_OPERATOR_ATOP
        case .destinationOver: CAIRO_OPERATOR_DEST_OVER
        case .destinationOut: CAIRO_OPERATOR_DEST_OUT
        case .plusLighter: CAIRO_OPERATOR_ADD
        }
    }
}
