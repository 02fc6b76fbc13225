/// One row of a list: its content between its accessories, on its background, with its separators.
struct ListRow: View {
    private static let indentStep: CGFloat = 20

    let entry: ListEntry
    let look: ListLook
    let selection: ListSelection?
    let swipes: SwipeGroup
    let isEditing: Bool
    @Kept private var touch = RowTouch()

    private var settings: RowSettings { entry.settings }

    private var selectionValue: AnyHashable? {
        settings.isSelectionDisabled ? nil : selection?.value(of: entry.subview)
    }

    private var delete: (() -> Void)? {
        guard let action = settings.onDelete, !settings.isDeleteDisabled else { return nil }
        return { [subview = entry.subview] in if let row = subview.row { action([row.offset]) } }
    }

    var body: some View {
        let (touch, value) = (touch, selectionValue)
        let isSelected = value.map { selection?.contains($0) == true } ?? false
        let isLit = settings.background == nil && (isSelected || touch.isPressed.value)
        let decoration = RowDecoration(entry: entry, look: look, isLit: isLit)
        var insets = settings.insets ?? look.rowInsets
        insets.leading += CGFloat(settings.indent) * Self.indentStep
        let rule = RowRule(insets: insets, minHeight: entry.subview.element.core.environment.defaultMinListRowHeight)
        let actions = touch.swipedEdge.value.map {
            SwipeActions(edge: $0, settings: settings, delete: delete, touch: touch)
        }

        return Arranged(rule) {
            ZStack { settings.background.map(_ControlPart.init) }
            ZStack { leadingAccessory(isSelected: value == nil ? nil : isSelected) }
            entry.subview
            HStack(spacing: 16) { trailingAccessories }
        }
        .wrapped(named: nil, layer: _ControlPart(actions)) { element in
            element.setRule(LayerRule(alignment: .center))
            element.children[0].painting = decoration.paintRow
            element.children[0].touchArea = .frame
            element.children[0].transform = { _ in CGAffineTransform(translationX: touch.slide.value, y: 0) }
            element.transform = { _ in CGAffineTransform(translationX: 0, y: touch.lift) }
            element.painting = decoration.paintClipped
            element.ownTrait = (ObjectIdentifier(RowTouch.self), touch)
            element.responder = touch
            touch.prepare(
                row: element, content: entry.subview.element, swipes: swipes, settings: settings,
                canDelete: delete != nil, isEditing: isEditing)
            touch.select = value.flatMap { value in
                guard let selection else { return nil }
                return { isEditing ? selection.toggle(value) : selection.select(value) }
            }
        }
    }

    @ViewBuilder private func leadingAccessory(isSelected: Bool?) -> some View {
        if isEditing, let isSelected, selection?.allowsSeveral == true {
            disc(isSelected ? "checkmark" : nil, fill: AnyShapeStyle(.tint))
        } else if isEditing, delete != nil {
            disc("minus", fill: AnyShapeStyle(Color.red)).onPress { [touch] in touch.open(.trailing) }
        }
    }

    private func disc(_ symbol: String?, fill: AnyShapeStyle) -> some View {
        ZStack {
            if let symbol {
                Circle().fill(fill)
                Image(systemName: symbol).font(.system(size: 12, weight: .bold)).foregroundStyle(Color.white)
            } else {
                Circle().strokeBorder(Color(system: .gray3), lineWidth: 1.5)
            }
        }
        .frame(width: 22, height: 22)
        .padding(.trailing, 16)
    }

    @ViewBuilder private var trailingAccessories: some View {
        if let badge = settings.badge {
            let isProminent = settings.badgeProminence == .increased
            badge.foregroundStyle(isProminent ? Color.white : .secondary)
                .padding(.horizontal, isProminent ? 7 : 0)
                .background(isProminent ? Color.red : .clear, in: Capsule())
                .lineLimit(1)
        }
        if isEditing, let move = settings.onMove, !settings.isMoveDisabled {
            MoveHandle(row: entry.subview, touch: touch, move: move)
        }
    }
}

/// Lays out a row's background, leading accessory, content and trailing accessories.
struct RowRule: LayoutRule, Equatable {
    private static let gap: CGFloat = 8

    let insets: EdgeInsets
    let minHeight: CGFloat

    private func contentWidth(_ node: LayoutNode, in width: CGFloat?) -> CGFloat? {
        let (leading, trailing) = (node.children[1].size(for: .unspecified), node.children[3].size(for: .unspecified))
        let taken = insets.total.width + leading.width + (trailing.width > 0 ? trailing.width + Self.gap : 0)
        return width.map { max(0, $0 - taken) }
    }

    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        let content = node.children[2].size(
            for: ProposedViewSize(width: contentWidth(node, in: proposal.width), height: nil))
        return CGSize(
            width: proposal.width ?? content.width, height: max(minHeight, content.height + insets.total.height))
    }

    func arrange(_ node: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> [Placement] {
        let (children, room) = (node.children, size.height - insets.total.height)
        func centered(_ index: Int, x: CGFloat, _ offer: ProposedViewSize) -> Placement {
            Placement(CGPoint(x: x, y: insets.top + (room - children[index].size(for: offer).height) / 2), offer)
        }
        var offer = ProposedViewSize(width: contentWidth(node, in: size.width), height: nil)
        // Only a row that its least height has stretched has more to offer than its content asked for.
        if children[2].size(for: offer).height < room - 2 { offer.height = room }
        let background = children[0].size(for: ProposedViewSize(size))
        return [
            Placement(
                CGPoint(x: (size.width - background.width) / 2, y: (size.height - background.height) / 2),
                ProposedViewSize(size)),
            centered(1, x: insets.leading, .unspecified),
            centered(2, x: insets.leading + children[1].size(for: .unspecified).width, offer),
            centered(3, x: size.width - insets.trailing - children[3].size(for: .unspecified).width, .unspecified),
        ]
    }
}
