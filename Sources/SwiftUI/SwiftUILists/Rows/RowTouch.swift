/// A finger on a row: a tap selects the row and fires its buttons, and a swipe uncovers its actions.
@MainActor
final class RowTouch: PointerResponder {
    let isPressed = StateCell(false)
    let swipedEdge = StateCell<HorizontalEdge?>(nil)
    /// How far the row has moved to the right.
    let slide = Glide()
    /// How far it has moved down, while rows are reordered.
    var lift: CGFloat = 0
    var select: (() -> Void)?
    var description: AccessibilityChange = { _, _ in }
    /// Set by the actions once they are built.
    var actions: (width: CGFloat, outermost: (() -> Void)?) = (0, nil)
    private(set) weak var row: Element?
    private(set) weak var content: Element?
    private var swipes = SwipeGroup()
    private var edges: [HorizontalEdge] = []
    private var observers: [HorizontalEdge: [(Bool) -> Void]] = [:]
    private var isEditing = false
    private var hold: HoldResponder?
    private var dragOrigin: CGFloat?

    func prepare(
        row: Element, content: Element, swipes: SwipeGroup, settings: RowSettings, canDelete: Bool, isEditing: Bool
    ) {
        (self.row, self.content, self.swipes, self.isEditing) = (row, content, swipes, isEditing)
        hold = settings.onHold.map { action in
            let responder = hold ?? HoldResponder()
            responder.action = action
            return responder
        }
        observers = [.leading: settings.leadingSwipe.observers, .trailing: settings.trailingSwipe.observers]
        edges =
            (settings.leadingSwipe.actions.isEmpty ? [] : [.leading])
            + (settings.trailingSwipe.actions.isEmpty && !canDelete ? [] : [.trailing])
    }

    func handle(_ touch: Touch, in element: Element) -> TouchVerdict {
        _ = hold?.handle(touch, in: element)
        if touch.phase == .began {
            dragOrigin = nil
            isPressed.value = swipes.open == nil && (select != nil || !buttons.isEmpty)
        }
        if dragOrigin == nil, touch.phase == .moved, touch.distance > Touch.slop {
            isPressed.value = false
            if swipes.open !== self { swipes.open?.close() }
            let isSideways = abs(touch.translation.width) > abs(touch.translation.height)
            guard isSideways, !isEditing,
                slide.value != 0 || edges.contains(edge(at: touch.translation.width, in: element))
            else { return .decline }
            dragOrigin = slide.value
        }
        if let dragOrigin { return drag(to: dragOrigin + touch.translation.width, touch, in: element) }
        guard touch.phase == .ended || touch.phase == .cancelled else { return .undecided }
        isPressed.value = false
        return touch.phase == .ended ? tap() : .decline
    }

    private func tap() -> TouchVerdict {
        if let open = swipes.open {
            open.close()
            return .claim
        }
        let buttons = buttons
        select?()
        for button in buttons { button.trigger() }
        return select == nil && buttons.isEmpty ? .decline : .claim
    }

    /// Every button of the automatic style in a row fires at a tap anywhere in it, as on iOS.
    /// A menu opens so only where it is alone, as a picker's is.
    private var buttons: [ButtonInfo] {
        guard !isEditing, let content else { return [] }
        let plain = content.rowButtons(withMenus: false)
        return plain.isEmpty && select == nil ? Array(content.rowButtons(withMenus: true).prefix(1)) : plain
    }

    // MARK: Swiping

    private func edge(at offset: CGFloat, in element: Element) -> HorizontalEdge {
        offset * element.forward > 0 ? .leading : .trailing
    }

    private func drag(to offset: CGFloat, _ touch: Touch, in element: Element) -> TouchVerdict {
        let edge = edge(at: offset, in: element)
        guard edges.contains(edge) else {
            close()
            return .claim
        }
        uncover(edge)
        slide.jump(to: offset)
        element.host.setNeedsDisplay()
        guard touch.phase != .moved else { return .claim }
        let aim = offset + 0.1 * touch.velocity.width
        if touch.phase == .ended, abs(offset) > element.environment.look.lists.fullSwipe * element.frame.width,
            let action = actions.outermost
        {
            action()
            close()
        } else if aim * offset > 0, abs(aim) > actions.width / 2 {
            open(edge)
        } else {
            close()
        }
        return .claim
    }

    func open(_ edge: HorizontalEdge) {
        guard let row else { return }
        if swipes.open !== self { swipes.open?.close() }
        swipes.open = self
        uncover(edge)
        row.host.afterLayout { [self] in
            slide.move(to: actions.width * row.forward * (edge == .leading ? 1 : -1), in: row.host)
        }
    }

    func close() {
        if swipes.open === self { swipes.open = nil }
        guard let row else { return }
        slide.move(to: 0, in: row.host) { [weak self] in self?.uncover(nil) }
    }

    private func uncover(_ edge: HorizontalEdge?) {
        let old = swipedEdge.value
        guard edge != old else { return }
        swipedEdge.value = edge
        for observer in old.flatMap({ observers[$0] }) ?? [] { observer(false) }
        for observer in edge.flatMap({ observers[$0] }) ?? [] { observer(true) }
    }
}

extension RowTouch: TraitKey {
    typealias Value = RowTouch
}

extension Element {

    fileprivate func rowButtons(withMenus: Bool) -> [ButtonInfo] {
        guard withMenus || self[own: MenuButtonTrait.self] == nil else { return [] }
        guard environment.controlContext == .listRow, !(responder is ScrollController) else { return [] }
        guard let button = self[own: ButtonTrait.self]
        else { return children.flatMap { $0.rowButtons(withMenus: withMenus) } }
        return button.isAutomatic && button.isEnabled ? [button] : []
    }
}

extension RowTouch: AccessibilitySource {
    func describe(_ nodes: inout [AccessibleNode], of element: Element) { description(&nodes, element) }
}
