/// One row of a list: its content between its accessories, on its background, with its separators.
struct ListRow: View {

    let entry: ListEntry
    let look: ListLook
    let selection: ListSelection?
    let swipes: SwipeGroup
    let isEditing: Bool
    @Kept private var touch = RowTouch()

    private var settings: RowSettings { entry.settings }

    private var delete: (() -> Void)? {
        guard let action = settings.onDelete, !settings.isDeleteDisabled else { return nil }
        return { [subview = entry.subview] in if let row = subview.row { action([row.offset]) } }
    }

    var body: some View {
        let (touch, value, isSelected) = (touch, entry.selectionValue, entry.isSelected)
        let isLit = settings.background == nil && (isSelected || touch.isPressed.value)
        let decoration = RowDecoration(entry: entry, look: look, isLit: isLit)
        var insets = settings.insets ?? look.rowInsets
        if settings.insets == nil, look.look.glass == nil, entry.subview[TallControl.self] != nil {
            insets.top -= look.look.controls.rowOverhang
            insets.bottom = insets.top
        }
        for (edges, length) in settings.edgeInsets {
            if edges.contains(.top) { insets.top = length }
            if edges.contains(.leading) { insets.leading = length }
            if edges.contains(.bottom) { insets.bottom = length }
            if edges.contains(.trailing) { insets.trailing = length }
        }
        insets.leading += CGFloat(settings.indent) * look.metrics.indent + look.bleed.leading
        insets.trailing += look.bleed.trailing
        let rule = RowRule(insets: insets, minHeight: look.minRowHeight(in: entry.subview.element.core.environment))
        entry.subview[LinkBadge.self]?.ofRow.value = settings.shownBadge
        let actions = touch.swipedEdge.value.map {
            SwipeActions(edge: $0, settings: settings, delete: delete, touch: touch)
        }

        return Arranged(rule) {
            ZStack { settings.background.map(_ControlPart.init) }
            ZStack { leadingAccessory(isSelected: value == nil ? nil : isSelected) }
            entry.subview
            HStack(spacing: 16) { trailingAccessories }
        }
        .wrapped(named: nil, role: .listRow, layer: _ControlPart(actions)) { element in
            element.setRule(LayerRule(alignment: .center))
            element.children[0].painting = decoration.paintRow
            element.children[0].touchArea = .frame
            element.children[0].transform = { _ in CGAffineTransform(translationX: touch.slide.value, y: 0) }
            let item = entry.subview[ReorderItem.self]
            item?.element = element
            element.children[0].responder = item
            element.transform = { _ in CGAffineTransform(translationX: 0, y: touch.lift + (item?.shift.height ?? 0)) }
            element.painting = decoration.paintClipped
            element[own: RowTouch.self] = touch
            element.responder = touch
            touch.description = { [settings, delete] nodes, element in
                guard !nodes.isEmpty else { return }
                nodes[0].actionViews += settings.swipeActions.map { ($0, element) }
                if let delete, settings.trailingSwipe.actions.isEmpty {
                    nodes[0].actions.append(AccessibleNode.Action(name: .system("Delete")) { delete() })
                }
                if isSelected { nodes[0].traits.insert(.isSelected) }
            }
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
            disc("minus", fill: AnyShapeStyle(Color.red)).onPress { [touch] in touch.open(.trailing) }.described(
                as: .button, "Remove")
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
        .frame(width: look.metrics.editDiscSide, height: look.metrics.editDiscSide)
        .padding(.trailing, 16)
    }

    @ViewBuilder private var trailingAccessories: some View {
        if entry.subview[LinkBadge.self] == nil, let badge = settings.shownBadge { badge }
        if isEditing, let move = settings.onMove, !settings.isMoveDisabled {
            MoveHandle(row: entry.subview, touch: touch, move: move)
        }
    }
}
