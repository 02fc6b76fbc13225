/// A card that rises from the bottom of the screen to one of its detents.
struct Sheet: View {
    let presentation: Presentation
    let settings: SheetSettings
    let content: [Subview]
    /// Counted from the lowest.
    @State private var ownDetent: Int = 0
    @Kept private var drag = SheetDrag()
    @Environment(\.self) private var environment: EnvironmentValues
    @CurrentNode private var node: ViewNode?

    var body: some View {
        let geometry = SheetGeometry(node?.host.viewport, environment)
        let detents = settings.detents.sorted { geometry.height(of: $0) < geometry.height(of: $1) }
        let index = settings.selection.flatMap { detents.firstIndex(of: $0.wrappedValue) } ?? ownDetent
        let heights = detents.map(geometry.height)
        let height = heights[min(index, heights.count - 1)]
        let isFloating =
            environment.look.sheets.floatingMargin > 0 && !geometry.isFloating && height < geometry.greatestHeight
        let drag = drag

        let isDimming = settings.backgroundInteraction.limit.map { height > geometry.height(of: $0) } ?? true
        if isDimming {
            Scrim(
                presentation: presentation, darkness: environment.look.sheets.dimming,
                dismisses: !settings.isDismissDisabled)
        }
        Arranged(
            SheetRule(
                geometry: geometry, height: height, least: heights[0],
                canRecede: settings.detents.contains(.large) && environment.look.glass == nil,
                stretch: drag.stretch, presentation: presentation),
            card(
                hasGrabber: settings.dragIndicator == .visible
                    || settings.dragIndicator == .automatic && detents.count > 1, isFloating: isFloating,
                hasShadow: !isDimming && !isFloating
            )
            .wrapped(named: nil) { element in
                (drag.heights, drag.height) = (heights, height)
                drag.select = { index in
                    ownDetent = index
                    settings.selection?.wrappedValue = detents[index]
                }
                drag.dismiss = settings.isDismissDisabled ? nil : presentation.dismiss
                drag.stretch.onStep = { [weak element] in element?.layout.invalidatePlacement() }
                element.responder = drag
            }
            .rising(with: presentation.progress)
        )
    }

    private func card(hasGrabber: Bool, isFloating: Bool, hasShadow: Bool) -> some View {
        let radius = settings.cornerRadius ?? environment.look.sheets.cornerRadius
        let grabber = Capsule().fill(Color(system: .tertiaryLabel)).frame(environment.look.sheets.grabber).padding(
            .top, 5)
        return Arranged(ScreenRule(), Borrowed(content))
            .layered(isFloating && settings.background == nil ? nil : settings.backdrop.ignoresSafeArea(), behind: true)
            .layered(hasGrabber ? grabber : nil, behind: false, alignment: .top)
            .wrapped(named: nil) { element in
                element.touchArea = .shape { [unowned element] point, _ in element.bleedFrame.contains(point) }
                element.transform = isFloating ? { [unowned element] _ in Self.floating(element) } : nil
                element.painting = { element, list in
                    var card = element.bleedFrame
                    if !isFloating, card.maxY >= element.host.viewport.size.height - 1 {
                        card.size.height += 2 * radius
                    }
                    // The lower corners of a floating card follow the screen's.
                    let lower = max(
                        radius, element.environment.screenCornerRadius - element.environment.look.sheets.floatingMargin)
                    let radii = RectangleCornerRadii(
                        topLeading: radius, bottomLeading: lower, bottomTrailing: lower, topTrailing: radius)
                    let outline =
                        isFloating
                        ? Path(roundedRect: card, cornerRadii: radii, style: .continuous)
                        : Path(roundedRect: card, cornerRadius: radius)
                    if hasShadow, settings.background == nil {
                        let paper = Color(system: .background).rgba(in: element.environment)
                        list.append(
                            .group(
                                element.environment.look.sheets.shadow.effect,
                                [.fill(outline, .color(paper), FillStyle())]))
                    }
                    if isFloating { list += Glass.panel.items(outline: outline, in: element.environment) }
                    element.paintChildren(with: .clip(outline, FillStyle()), into: &list)
                }
            }
    }

    /// Shrinks a card until it keeps its margin from the sides and the bottom of the screen.
    private static func floating(_ card: Element) -> CGAffineTransform {
        let (frame, margin) = (card.bleedFrame, card.environment.look.sheets.floatingMargin)
        let scale = max(0.1, 1 - 2 * margin / max(1, frame.width))
        return CGAffineTransform(
            a: scale, b: 0, c: 0, d: scale, tx: frame.midX * (1 - scale), ty: frame.maxY * (1 - scale) - margin)
    }
}

/// Where sheets go on one screen.
struct SheetGeometry {

    let viewport: Viewport
    /// On an iPad a sheet floats in the middle of the screen.
    let isFloating: Bool
    private let environment: EnvironmentValues

    private var metrics: SheetMetrics { environment.look.sheets }

    init(_ viewport: Viewport?, _ environment: EnvironmentValues) {
        self.viewport = viewport ?? Viewport(size: environment.screenSize)
        self.environment = environment
        isFloating = environment.isPad
        if isFloating { Fidelity.approximate("the size of a sheet in a regular width") }
    }

    /// Heights leave out the bottom inset.
    var greatestHeight: CGFloat {
        max(0, viewport.size.height - metrics.top(under: viewport.insets.top) - viewport.insets.bottom)
    }

    func height(of detent: PresentationDetent) -> CGFloat {
        detent.height(in: PresentationDetent.Context(maxDetentValue: greatestHeight, environment: environment))
    }

    func floatingCard(in safe: CGRect) -> CGRect {
        let size = CGSize(
            width: min(metrics.sizeOnPad.width, safe.width), height: min(metrics.sizeOnPad.height, safe.height))
        return CGRect(origin: CGPoint(x: safe.midX - size.width / 2, y: safe.midY - size.height / 2), size: size)
    }
}

/// Gives a sheet's content its card, and a safe area of its own there.
private struct SheetRule: LayoutRule {
    let geometry: SheetGeometry
    let height: CGFloat
    /// Dragged below this height, the card keeps its size and slides.
    let least: CGFloat
    let canRecede: Bool
    let stretch: Glide
    let presentation: Presentation

    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeChildren(of node: LayoutNode) {
        let (screen, insets, greatest) = (geometry.viewport.size, geometry.viewport.insets, geometry.greatestHeight)
        let covered = screen.height - node.frame.maxY
        let lift = max(0, covered - insets.bottom)
        let own = height + MainActor.assumeIsolated { [stretch] in stretch.value }
        let shown = min(own + lift, greatest)
        // The keyboard's lift counts only once it takes the sheet to the top.
        let shortfall = shown < greatest ? greatest - own : 0
        let recession = canRecede && !geometry.isFloating ? 1 - shortfall / max(1, greatest * 0.44) : 0
        MainActor.assumeIsolated { [presentation] in presentation.recession = max(0, recession) }

        let card = CGRect(
            x: 0, y: screen.height - insets.bottom - shown, width: screen.width,
            height: max(shown, min(least + lift, greatest)) + insets.bottom)
        var container = insets.mirrored(if: node.isRightToLeft)
        container.top = 0
        let area =
            geometry.isFloating
            ? SafeArea(box: geometry.floatingCard(in: node.frame), bands: [])
            : SafeArea(screen: card, container: container, keyboard: lift > 0 ? covered : 0)
        let inner = area.inner
        let x = node.isRightToLeft ? node.frame.maxX - inner.maxX : inner.minX - node.frame.minX
        let placement = Placement(CGPoint(x: x, y: inner.minY - node.frame.minY), ProposedViewSize(inner.size))
        node.place(node.primary, placement, safeArea: area)
    }
}
