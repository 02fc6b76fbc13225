/// A card of its content's own size, with an arrow towards the view that presents it.
struct Popover: View {

    let presentation: Presentation
    let settings: SheetSettings
    weak var owner: ViewNode?
    let attachment: PopoverAttachmentAnchor
    let arrowEdge: Edge?
    let content: [Subview]
    @Environment(\.look.sheets) private var metrics

    var body: some View {
        Scrim(presentation: presentation, darkness: (0, 0), dismisses: !settings.isDismissDisabled)
        Anchored(owner: owner) { frame, hasRoomAbove in
            let anchor = attachment.rect(in: frame)
            let isAbove = arrowEdge == .bottom || (arrowEdge != .top && hasRoomAbove)
            Arranged(
                AnchoredRule(anchor: anchor, isAbove: isAbove, gap: metrics.popoverArrow.height, isCentered: true),
                card(pointingAt: anchor.midX, isAbove: isAbove)
                    .emerging(with: presentation.progress, from: 0.5, around: CGPoint(x: anchor.midX, y: anchor.midY)))
        }
        .onUpdate { _, _ in
            if arrowEdge?.axis == .horizontal { Fidelity.approximate("popover with a leading or trailing arrowEdge") }
        }
    }

    private func card(pointingAt x: CGFloat, isAbove: Bool) -> some View {
        let backdrop = settings.background ?? AnyView(Color(source: metrics.popoverColor))
        return ZStack { Borrowed(content) }
            .frame(minWidth: 56, minHeight: 44)
            .layered(backdrop.padding(.vertical, -metrics.popoverArrow.height), behind: true)
            .wrapped(named: nil) { element in
                element.touchArea = .frame
                element.painting = { element, list in
                    var outline = Path(roundedRect: element.pixelFrame, cornerRadius: metrics.popoverCornerRadius)
                    outline.addPath(metrics.arrow(of: element.pixelFrame, pointingAt: x, isAbove: isAbove))
                    var items: DisplayList = []
                    element.paintChildren(with: .clip(outline, FillStyle()), into: &items)
                    list.append(.group(metrics.popoverShadow.effect, items))
                }
            }
    }
}

extension PopoverAttachmentAnchor {
    fileprivate func rect(in frame: CGRect) -> CGRect {
        switch self {
        case .rect(.bounds): frame
        case .rect(.rect(let rect)): rect.offsetBy(dx: frame.minX, dy: frame.minY)
        case .point(let point):
            CGRect(x: frame.minX + point.x * frame.width, y: frame.minY + point.y * frame.height, width: 0, height: 0)
        }
    }
}

extension SheetMetrics {
    /// - Parameter sunk: How far it starts inside the card.
    func arrow(of card: CGRect, pointingAt x: CGFloat, isAbove: Bool, sunk: CGFloat = 0) -> Path {
        let (half, direction) = (popoverArrow.width / 2, isAbove ? 1.0 : -1.0)
        let margin = max(2 * half, popoverCornerRadius + half)
        let (tip, base) = (
            max(min(x, card.maxX - margin), card.minX + margin), (isAbove ? card.maxY : card.minY) - direction * sunk
        )
        var arrow = Path()
        arrow.addLines([
            CGPoint(x: tip - half, y: base), CGPoint(x: tip, y: base + direction * popoverArrow.height),
            CGPoint(x: tip + half, y: base),
        ])
        arrow.closeSubpath()
        return arrow
    }
}
