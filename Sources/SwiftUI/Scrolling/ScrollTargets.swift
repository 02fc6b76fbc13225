/// Where a scroll view comes to rest after a drag.
enum ScrollSnapping {
    case pages
    case views

    @MainActor
    func adjust(_ target: CGPoint, from start: CGPoint, in controller: ScrollController) -> CGPoint {
        let axis: Axis = controller.axes.contains(.vertical) ? .vertical : .horizontal
        let page = controller.position.viewport[axis]
        var result = target
        if self == .pages, page > 0 {
            let current = (start[axis] / page).rounded()
            result[axis] = min(max((target[axis] / page).rounded(), current - 1), current + 1) * page
        } else {
            let stops = controller.targets.map { controller.offset(showing: $0, along: axis) }
            result[axis] = stops.min { abs($0 - target[axis]) < abs($1 - target[axis]) } ?? target[axis]
        }
        return result
    }
}

private enum ScrollTargetLayoutTrait: TraitKey {
    typealias Value = Bool
}

extension ScrollController {
    /// The children of the layout that is marked by `scrollTargetLayout`.
    var targets: [Element] {
        var found: [Element] = []
        element.forEachElement { candidate in
            guard found.isEmpty, candidate[trait: ScrollTargetLayoutTrait.self] == true else { return }
            found = candidate.core.children.filter { !$0.isFiller }
        }
        return found
    }

    /// The offset that brings `target` to the start of the visible content.
    func offset(showing target: Element, along axis: Axis) -> CGFloat {
        let isMirrored = axis == .horizontal && element.layout.isRightToLeft
        let distance =
            isMirrored ? element.frame.maxX - target.frame.maxX : target.frame.origin[axis] - element.frame.origin[axis]
        return position.current[axis] + distance - element.environment.scrollSettings.margins[.start(of: axis)]
    }
}

public protocol ScrollTargetBehavior {}

public struct PagingScrollTargetBehavior: ScrollTargetBehavior {
    public init() {}
}

public struct ViewAlignedScrollTargetBehavior: ScrollTargetBehavior {
    public enum LimitBehavior: Sendable {
        case automatic, always, alwaysByFew, alwaysByOne, never
    }

    public init(limitBehavior: LimitBehavior = .automatic) {}
}

extension ScrollTargetBehavior where Self == PagingScrollTargetBehavior {
    public static var paging: Self { Self() }
}

extension ScrollTargetBehavior where Self == ViewAlignedScrollTargetBehavior {
    public static var viewAligned: Self { Self() }

    public static func viewAligned(limitBehavior: Self.LimitBehavior) -> Self { Self() }
}

extension View {
    public func scrollTargetBehavior(_ behavior: some ScrollTargetBehavior) -> some View {
        changingEnvironment(named: "scrollTargetBehavior") { environment in
            switch behavior {
            case is PagingScrollTargetBehavior: environment.scrollSettings.snapping = .pages
            case is ViewAlignedScrollTargetBehavior: environment.scrollSettings.snapping = .views
            default: Fidelity.approximate("a custom ScrollTargetBehavior")
            }
        }
    }

    public func scrollTargetLayout(isEnabled: Bool = true) -> some View {
        trait(ScrollTargetLayoutTrait.self, isEnabled, named: "scrollTargetLayout")
    }

    /// Keeps `id` and the target nearest to the start of the scroll view the same, whichever of them changes.
    public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
        onUpdate(named: "scrollPosition") { node, _ in
            let watch = node.storage { ValueWatch<CGPoint>() }
            @MainActor func controller(_ node: ViewNode) -> ScrollController? {
                node.elements.first?.innerScrollController
            }
            @MainActor func nearest(_ node: ViewNode) -> ID? {
                guard let controller = controller(node) else { return nil }
                let axis: Axis = controller.axes.contains(.vertical) ? .vertical : .horizontal
                @MainActor func distance(_ target: Element) -> CGFloat {
                    abs(controller.offset(showing: target, along: axis) - controller.position.current[axis])
                }
                return controller.targets.min { distance($0) < distance($1) }?.explicitID(of: ID.self)
            }
            watch.read = { [unowned node] in controller(node)?.position.current }
            watch.action = { [unowned node] old, new in
                if old != new, let target = nearest(node), target != id.wrappedValue { id.wrappedValue = target }
            }
            if node.isNew { node.host.observeLayout(for: node, watch.check) }
            if let wanted = id.wrappedValue, node.isNew || wanted != nearest(node) {
                node.scroll(to: wanted, anchor: anchor ?? .topLeading)
            }
        }
    }
}

extension Element {
    fileprivate func explicitID<ID>(of type: ID.Type) -> ID? {
        sequence(first: core.node, next: \.parent).lazy.filter(\.hasExplicitKey).compactMap { $0.key?.base as? ID }
            .first
    }
}
