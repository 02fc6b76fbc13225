/// The views of one `reorderContainer`, and what it does with a move.
@MainActor
final class ReorderContainer: ScreenBound {
    /// It gets the item, the one that it goes before, and the collection of that one.
    typealias Action = (Any, Any?, AnyHashable) -> Void

    private struct Member {
        weak var item: ReorderItem?
    }

    var action: Action = { _, _, _ in }
    private var members: [ObjectIdentifier: Member] = [:]

    /// Those that are on the screen.
    fileprivate var items: [ReorderItem] {
        members.values.compactMap(\.item).filter {
            $0.container === self && $0.element.map { $0.layout.isPlaced && $0.node.isMounted } == true
        }
    }

    fileprivate func add(_ item: ReorderItem) {
        // Rows that a lazy container has dropped are swept out now and then.
        if members.count.isMultiple(of: 64) { members = members.filter { $0.value.item != nil } }
        members[ObjectIdentifier(item)] = Member(item: item)
    }

    func move(_ offset: Int, of source: ReorderItem.Collection, to place: Int, of target: ReorderItem.Collection) {
        if let value = source.value(offset) { action(value, target.value(place), target.id) }
    }
}

/// One view of a `reorderable` collection. A finger that rests on it lifts it, and drops it on another's place.
@MainActor
final class ReorderItem: PointerResponder {
    struct Collection {
        let id: AnyHashable
        /// Nil beyond the last.
        let value: (_ offset: Int) -> Any?
    }

    private struct Slot {
        let item: ReorderItem
        let offset: Int
        let frame: CGRect
    }

    private static let liftDelay: Double = 0.5

    /// What moves: the view, or its row in a list.
    weak var element: Element?
    /// From where it is laid out to where it is drawn.
    private(set) var shift: CGSize = .zero
    fileprivate weak var container: ReorderContainer?
    private weak var wrapper: Element?
    private var collection = Collection(id: 0) { _ in nil }
    private var alarm: SceneClock.Alarm?
    private var isLifted = false

    init(wrapper: Element) {
        self.wrapper = wrapper
    }

    func join(_ new: ReorderContainer?, in collection: Collection) {
        let isNew = container !== new
        (container, self.collection) = (new, collection)
        if isNew { new?.add(self) }
    }

    func handle(_ touch: Touch, in element: Element) -> TouchVerdict {
        if touch.phase == .began {
            alarm = element.host.clock.schedule(after: Self.liftDelay) { [weak self, weak element] in
                guard let self else { return }
                element?.host.claimTouch(for: self)
                setLifted(true)
            }
        }
        let isOver = touch.phase == .ended || touch.phase == .cancelled
        guard isLifted else {
            guard isOver || touch.distance > Touch.slop else { return .undecided }
            alarm?.cancel()
            return .decline
        }
        drag(by: touch.translation, phase: touch.phase)
        if isOver { setLifted(false) }
        element.host.setNeedsDisplay()
        return .claim
    }

    private func setLifted(_ isLifted: Bool) {
        self.isLifted = isLifted
        guard let element,
            let member = sequence(first: element, next: \.parent).first(where: { $0.parent?.isWrapper == false }),
            let stack = member.parent
        else { return }
        stack.raisedChildren = stack.raisedChildren.filter { $0 !== member } + (isLifted ? [member] : [])
    }

    private func drag(by translation: CGSize, phase: Touch.Phase) {
        guard let container else { return }
        let slots = container.items.compactMap(\.slot).sorted { $0.offset < $1.offset }
        for slot in slots { slot.item.shift = .zero }
        guard let own = slots.first(where: { $0.item === self }), phase != .cancelled else { return }
        let point = CGPoint(x: own.frame.midX + translation.width, y: own.frame.midY + translation.height)
        let target = slots.min { $0.frame.distance(to: point) < $1.frame.distance(to: point) } ?? own
        let neighbours = slots.filter { $0.item.collection.id == target.item.collection.id }
        let isAtHome = target.item.collection.id == collection.id
        if phase == .moved {
            shift = translation
            if isAtHome { makeRoom(from: own, to: target, among: neighbours) }
        } else if target.item !== self {
            let isAfter = isAtHome ? target.offset > own.offset : isPast(target, at: point, among: neighbours)
            container.move(
                own.offset, of: collection, to: target.offset + (isAfter ? 1 : 0), of: target.item.collection)
        }
    }

    private var slot: Slot? {
        guard let frame = element?.frame, let row = wrapper?.wrappedRow else { return nil }
        return Slot(item: self, offset: row.offset, frame: frame)
    }

    /// Each view that was passed steps towards the place that was left.
    private func makeRoom(from own: Slot, to target: Slot, among slots: [Slot]) {
        let isForward = target.offset > own.offset
        let between = slots.filter {
            (min(own.offset, target.offset)...max(own.offset, target.offset)).contains($0.offset)
        }
        let path = isForward ? between : between.reversed()
        guard path.count > 1 else { return }
        // In one row or column all take the same step, whatever their sizes.
        let (left, next) = (own.frame, path[1].frame)
        let lineStep: CGSize? =
            if path.allSatisfy({ $0.frame.minX < left.maxX && left.minX < $0.frame.maxX }) {
                CGSize(width: 0, height: isForward ? left.minY - next.minY : left.maxY - next.maxY)
            } else if path.allSatisfy({ $0.frame.minY < left.maxY && left.minY < $0.frame.maxY }) {
                CGSize(width: left.minX < next.minX ? left.minX - next.minX : left.maxX - next.maxX, height: 0)
            } else {
                nil
            }
        for (free, slot) in zip(path, path.dropFirst()) {
            slot.item.shift =
                lineStep ?? CGSize(width: free.frame.midX - slot.frame.midX, height: free.frame.midY - slot.frame.midY)
        }
    }

    /// Whether the point lies beyond the middle of the slot, in the direction in which its collection runs.
    private func isPast(_ slot: Slot, at point: CGPoint, among slots: [Slot]) -> Bool {
        guard slots.count > 1,
            abs(slots[1].frame.midX - slots[0].frame.midX) > abs(slots[1].frame.midY - slots[0].frame.midY)
        else { return point.y > slot.frame.midY }
        return (point.x > slot.frame.midX) == (slots[1].frame.midX > slots[0].frame.midX)
    }
}

extension ReorderItem: TraitKey {
    typealias Value = ReorderItem
}

extension CGRect {
    fileprivate func distance(to point: CGPoint) -> CGFloat {
        hypot(Swift.max(minX - point.x, 0, point.x - maxX), Swift.max(minY - point.y, 0, point.y - maxY))
    }
}
