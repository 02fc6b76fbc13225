/// The buttons that a swipe uncovers at one edge of a row.
struct SwipeActions: View {
    let edge: HorizontalEdge
    let settings: RowSettings
    let delete: (() -> Void)?
    let touch: RowTouch
    @Environment(\.look.lists) private var metrics

    private var swipe: RowSettings.Swipe { edge == .leading ? settings.leadingSwipe : settings.trailingSwipe }

    @ViewBuilder private var source: some View {
        if swipe.actions.isEmpty, let delete {
            Button(String.system("Delete"), role: .destructive, action: { delete() })
        }
        ForEach(swipe.actions.indices, id: \.self) { _ControlPart(swipe.actions[$0]) }
    }

    var body: some View {
        SubviewReader(source.spellingOutLabels().changingEnvironment(named: nil) { $0.tint = nil }) { subviews in
            let buttons = subviews.compactMap { subview in
                subview[ButtonTrait.self].map { (subview: subview, info: $0) }
            }
            // Buttons that have only titles are all as wide as the widest.
            let rule = SwipeRule(
                edge: edge, slide: touch.slide, gap: metrics.swipeButton?.gap ?? 0,
                isEven: metrics.swipeButton != nil && buttons.allSatisfy { ItemLabel([$0.subview]).image == nil })
            Arranged(rule) {
                ForEach(buttons, id: \.subview.id) { button(for: $0.subview, $0.info) }
            }
            .wrapped(named: nil) { element in
                let width = rule.openWidth(of: element.children[0].layout)
                let outermost = buttons.first.map { first in { first.info.trigger() } }
                touch.actions = (width, swipe.allowsFullSwipe ? outermost : nil)
                touch.slide.onStep = { [weak element] in element?.children[0].layout.invalidatePlacement() }
            }
        }
    }

    private func button(for subview: Subview, _ button: ButtonInfo) -> some View {
        let label = ItemLabel([subview])
        let fill =
            subview.element.core.environment.tint ?? AnyShapeStyle(button.role == .destructive ? Color.red : .gray)
        return ZStack {
            if let shape = metrics.swipeButton { pill(label, fill, shape) } else { tile(label, fill) }
        }
        .foregroundStyle(Color.white)
        .onPress {
            touch.close()
            button.trigger()
        }
    }

    private func pill(_ label: ItemLabel, _ fill: AnyShapeStyle, _ shape: ListMetrics.SwipeButton) -> some View {
        HStack(spacing: shape.iconGap) {
            label.image?.symbolVariant(.fill)
            label.title
        }
        .font(.system(size: shape.fontSize))
        .fixedSize()
        .padding(.horizontal, shape.padding)
        .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: shape.height)
        .layered(Rectangle().fill(fill), behind: true)
        .clipShape(RoundedRectangle(cornerRadius: shape.cornerRadius))
        .padding(.vertical, shape.leastMargin)
        .frame(maxHeight: .infinity)
    }

    /// A label with an icon shows only that.
    private func tile(_ label: ItemLabel, _ fill: AnyShapeStyle) -> some View {
        ZStack {
            if let image = label.image { image.imageScale(.large).symbolVariant(.fill) } else { label.title }
        }
        .font(.subheadline.weight(.medium))
        .fixedSize()
        .padding(.horizontal, 12)
        .frame(minWidth: metrics.swipeButtonWidth)
        .frame(
            minWidth: 0, maxWidth: .infinity, maxHeight: .infinity, alignment: edge == .leading ? .trailing : .leading
        )
        .layered(Rectangle().fill(fill), behind: true)
        .clipped()
    }
}

/// Shares the uncovered part of a row among the buttons, the first of them outermost.
private struct SwipeRule: LayoutRule {
    let edge: HorizontalEdge
    let slide: Glide
    /// Between two buttons, and at both ends.
    let gap: CGFloat
    let isEven: Bool

    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    private func ideals(of node: LayoutNode) -> [CGFloat] {
        let own = node.children.map { $0.size(for: .unspecified).width }
        return isEven ? own.map { own.max() ?? $0 } : own
    }

    func openWidth(of node: LayoutNode) -> CGFloat { ideals(of: node).reduce(gap) { $0 + $1 + gap } }

    func arrange(_ node: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> [Placement] {
        let uncovered = abs(MainActor.assumeIsolated { [slide] in slide.value })
        let ideals = ideals(of: node)
        // The gaps grow no further once the row is open.
        let gap = gap * min(1, uncovered / max(1, openWidth(of: node)))
        let scale = (uncovered - gap * CGFloat(ideals.count + 1)) / max(1, ideals.reduce(0, +))
        var used = gap
        return ideals.map { ideal in
            defer { used += ideal * scale + gap }
            let x = edge == .leading ? used : size.width - used - ideal * scale
            return Placement(CGPoint(x: x, y: 0), ProposedViewSize(width: ideal * scale, height: size.height))
        }
    }
}
