/// Pages side by side, of which a swipe or the wheel shows one at a time.
struct Pager: View {
    let pages: [Subview]
    @Binding var index: Int
    let style: PageTabViewStyle
    @Kept private var turner = PageTurner()
    @Environment(nearest: PageIndexViewStyle.self) private var indexStyle: PageIndexViewStyle?
    @Environment(\.look.bars.pageDot) private var metrics

    var body: some View {
        let (index, turner) = (index, turner)
        let showsDots = style.indexDisplayMode == .always || (style.indexDisplayMode == .automatic && pages.count > 1)
        Arranged(PagerRule(position: turner.position)) {
            ForEach(pages) { Arranged(ScreenRule(), $0) }
        }
        .wrapped(named: nil) { element in
            turner.show(index, of: pages.count, in: element) { self.index = $0 }
            element.responder = turner
            element.touchArea = .shape { [unowned element] point, frame in
                element.children[0].pageRect(around: frame).contains(point)
            }
            element.painting = { element, list in
                let shown = element.children[0].pageRect(around: element.pixelFrame)
                element.paintChildren(with: .clip(Path(shown), FillStyle()), into: &list)
            }
        }
        .overlay(alignment: .bottom) { if showsDots { dots(selected: index) } }
    }

    private func dots(selected: Int) -> some View {
        PageDots(
            count: pages.count, index: $index, hasPlate: indexStyle?.backgroundDisplayMode == .always,
            colors: .appearance()
        ) { AnyView(dot(for: pages[$0])) }.padding(.bottom, 12)
    }

    private func dot(for page: Subview) -> some View {
        SubviewReader(page[TabEntry.self]?.label.spellingOutLabels()) { label in
            if let image = ItemLabel(label).image {
                image.font(.system(size: 9)).symbolVariant(.fill)
            } else {
                Circle().frame(width: metrics.side, height: metrics.side)
            }
        }
    }
}

extension Element {
    /// That of the pager. Scenes that page vertically turn it a quarter without giving it a new frame, and expect
    /// the width of what its pages hold.
    fileprivate var pageWidth: CGFloat {
        guard abs(screenTransform.a) < 1e-6, abs(screenTransform.b) > 0,
            let content = children.first?.children.first?.layout.size(for: ProposedViewSize(frame.size)),
            content.width > frame.width + 1
        else { return frame.width }
        Fidelity.approximate("a rotated page TabView whose pages are wider than it")
        return content.width
    }

    fileprivate func pageRect(around rect: CGRect) -> CGRect { rect.insetBy(dx: (frame.width - pageWidth) / 2, dy: 0) }
}

/// Places the one or two pages that can be seen.
private struct PagerRule: LayoutRule {
    /// In pages.
    let position: Glide

    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeChildren(of node: LayoutNode) {
        let position = MainActor.assumeIsolated { [position] in position.value }
        let width =
            MainActor.assumeIsolated { [element = node.owner as? Element] in element?.pageWidth } ?? node.frame.width
        for (index, page) in node.children.enumerated() where abs(CGFloat(index) - position) < 1 {
            let origin = CGPoint(x: (CGFloat(index) - position) * width, y: 0)
            node.place(page, Placement(origin, ProposedViewSize(node.frame.size)), safeArea: nil)
        }
    }

    func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? { nil }

    func traits(of node: LayoutNode) -> LayoutTraits { .free }
}

@MainActor
private final class PageTurner: PointerResponder {
    let position = Glide()
    private var index: Int?
    private var count = 0
    private var select: (Int) -> Void = { _ in }
    private var isDragging = false
    private var lastWheelTurn: Double = -.infinity

    func show(_ index: Int, of count: Int, in element: Element, select: @escaping (Int) -> Void) {
        (self.count, self.select) = (count, select)
        position.onStep = { [weak element] in element?.core.layout.invalidatePlacement() }
        if self.index == nil { position.jump(to: CGFloat(index)) }
        if self.index != index { position.move(to: CGFloat(index), in: element.host) }
        self.index = index
    }

    func handle(_ touch: Touch, in element: Element) -> TouchVerdict {
        let touch = touch.applying(element.screenTransform.inverted())
        if touch.phase == .began { isDragging = false }
        guard let index, element.environment.isScrollEnabled else { return .decline }
        let (travel, velocity) = (touch.translation, touch.velocity)
        if !isDragging {
            guard touch.distance > Touch.slop else { return .undecided }
            guard abs(travel.width) > abs(travel.height) else { return .decline }
            isDragging = true
        }
        let page = max(1, element.children[0].pageWidth) * element.forward
        let reached = CGFloat(index) - travel.width / page
        let inside = min(max(reached, 0), CGFloat(count - 1))
        position.jump(to: inside + (reached - inside) / 3)
        element.host.setNeedsDisplay()
        guard touch.phase != .moved else { return .claim }
        let aim = reached - 0.2 * velocity.width / page - CGFloat(index)
        turn(by: abs(aim) < 0.5 ? 0 : aim < 0 ? -1 : 1, in: element)
        return .claim
    }

    func scroll(by distance: CGSize, in element: Element) -> Bool {
        let distance = distance.applying(element.screenTransform.inverted())
        guard abs(distance.width) > abs(distance.height) else { return false }
        // A wheel sends many steps for one flick.
        if element.host.clock.now - lastWheelTurn > 0.4 {
            lastWheelTurn = element.host.clock.now
            turn(by: distance.width * element.forward < 0 ? -1 : 1, in: element)
        }
        return true
    }

    private func turn(by step: Int, in element: Element) {
        guard let index else { return }
        position.move(to: CGFloat(index), in: element.host)
        if step != 0, (0..<count).contains(index + step) { select(index + step) }
    }
}
