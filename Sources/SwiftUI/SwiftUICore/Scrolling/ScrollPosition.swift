/// Where a scroll view is asked to be, or that a finger has moved it since.
public struct ScrollPosition: Equatable, @unchecked Sendable {
    fileprivate enum Place: Equatable {
        case view(AnyHashable, anchor: UnitPoint?)
        case edge(Edge)
        case offset(x: CGFloat?, y: CGFloat?)
    }

    fileprivate var place: Place?
    /// Makes a second request for the same place a change.
    private var requestCount = 0
    public var isPositionedByUser: Bool = false

    public init<ID: Hashable>(idType: ID.Type = Never.self) {}

    public init(id: some Hashable, anchor: UnitPoint? = nil) {
        place = .view(id, anchor: anchor)
    }

    public init<ID: Hashable>(idType: ID.Type = Never.self, edge: Edge) {
        place = .edge(edge)
    }

    public init<ID: Hashable>(idType: ID.Type = Never.self, point: CGPoint) {
        place = .offset(x: point.x, y: point.y)
    }

    @_disfavoredOverload
    public init<ID: Hashable>(idType: ID.Type = Never.self, x: CGFloat? = nil, y: CGFloat? = nil) {
        place = .offset(x: x, y: y)
    }

    public var edge: Edge? { if case .edge(let edge) = place { edge } else { nil } }
    public var x: CGFloat? { if case .offset(let x, _) = place { x } else { nil } }
    public var y: CGFloat? { if case .offset(_, let y) = place { y } else { nil } }
    public var point: CGPoint? { x == nil && y == nil ? nil : CGPoint(x: x ?? 0, y: y ?? 0) }
    public var viewID: (any Hashable)? { if case .view(let id, _) = place { id.base as? any Hashable } else { nil } }

    public func viewID<ID: Hashable>(type: ID.Type) -> ID? { viewID as? ID }

    public mutating func scrollTo(id: some Hashable, anchor: UnitPoint? = nil) { request(.view(id, anchor: anchor)) }
    public mutating func scrollTo(edge: Edge) { request(.edge(edge)) }
    public mutating func scrollTo(point: CGPoint) { scrollTo(x: point.x, y: point.y) }
    public mutating func scrollTo(x: CGFloat? = nil, y: CGFloat? = nil) { request(.offset(x: x, y: y)) }

    private mutating func request(_ new: Place) {
        (place, isPositionedByUser) = (new, false)
        requestCount += 1
    }
}

extension View {
    /// Keeps `id` and the target at the scroll view's anchor the same, whichever of them changes.
    public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
        onUpdate(named: "scrollPosition") { node, _ in
            node.onScroll { controller in
                let target = controller.target(nearest: anchor)?.explicitID(of: ID.self)
                if let target, target != id.wrappedValue { id.wrappedValue = target }
            }
        }
        .onUpdate { node, _ in
            let (wanted, shown) = (
                id.wrappedValue,
                node.elements.first?.innerScrollController?.target(nearest: anchor)?.explicitID(of: ID.self)
            )
            // As on iOS, the first value scrolls nothing.
            guard node.exchange(wanted) != .some(wanted), !node.isNew, let wanted, wanted != shown else { return }
            node.scroll(to: wanted, anchor: anchor ?? .topLeading)
        }
    }

    public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil) -> some View {
        onUpdate { node, _ in
            node.onScroll { controller in
                guard controller.wasMovedByUser else { return }
                var moved = position.wrappedValue
                moved.place = controller.target(nearest: anchor)?.explicitID(of: AnyHashable.self).map {
                    .view($0, anchor: anchor)
                }
                moved.isPositionedByUser = true
                if moved != position.wrappedValue { position.wrappedValue = moved }
            }
        }
        .onUpdate(named: "scrollPosition") { node, _ in
            let wanted = position.wrappedValue
            guard node.exchange(wanted) != wanted, !wanted.isPositionedByUser, let place = wanted.place else { return }
            node.scroll(to: place, anchor: anchor)
        }
    }
}

extension ViewNode {
    /// Runs `action` after each layout in which the scroll view inside has moved.
    fileprivate func onScroll(_ action: @escaping @MainActor (ScrollController) -> Void) {
        let watch = storage { ValueWatch<CGPoint>() }
        watch.read = { [unowned self] in elements.first?.innerScrollController?.position.current }
        watch.action = { [unowned self] old, new in
            if old != new, let controller = elements.first?.innerScrollController { action(controller) }
        }
        if isNew { host.observeLayout(for: self, watch.check) }
    }

    /// Tries again, since lazy content may turn out longer than was guessed.
    fileprivate func scroll(to place: ScrollPosition.Place, anchor: UnitPoint?, attempts: Int = 3) {
        if case .view(let id, let own) = place { return scroll(to: id, anchor: own ?? anchor) }
        afterLayoutAnimated { [weak self] in
            guard let self, isMounted, let controller = elements.first?.innerScrollController else { return }
            var offset = controller.position.current
            if case .edge(let edge) = place {
                offset[edge.axis] = edge.isStart ? 0 : controller.position.limit[edge.axis]
            }
            if case .offset(let x, let y) = place { offset = CGPoint(x: x ?? offset.x, y: y ?? offset.y) }
            controller.jump(to: offset)
            if attempts > 1 { scroll(to: place, anchor: anchor, attempts: attempts - 1) }
        }
    }
}

extension ViewNode {
    /// Runs `action` after layout, with the animation of the change that is updating this node, if one is.
    func afterLayoutAnimated(_ action: @escaping () -> Void) {
        guard let animation else { return host.afterLayout(action) }
        host.afterLayout { withAnimation(animation, action) }
    }

    /// Waits for layout, since the target may come with the same change of state.
    package func scroll(to id: AnyHashable, anchor: UnitPoint?, attempts: Int = 4) {
        host.setNeedsDisplay()
        afterLayoutAnimated { [weak self] in
            guard let self, isMounted else { return }
            var (target, isComing): (Element?, Bool) = (nil, false)
            forEachNode { node in
                guard target == nil, node.hasExplicitKey, node.key == id else { return }
                target = node.elements.first { $0.layout.isPlaced && $0.scrollController != nil }
            }
            if let target {
                target.parent?.scrollController?.show(target.frame, anchor: anchor)
            } else {
                forEachNode { isComing = isComing || ($0 as? ForEachNode)?.window?.bring(id) == true }
            }
            // Lazy rows around the target may turn out to have other lengths than were guessed.
            if attempts > 1, isComing || target != nil { scroll(to: id, anchor: anchor, attempts: attempts - 1) }
        }
    }
}
