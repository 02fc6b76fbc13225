import Foundation
import Platform

extension UIView {
    public func insertSubview(_ view: UIView, at index: Int) {
        let isMoving = view.holder !== self
        if isMoving {
            view.detach()
            view.willMove(toSuperview: self)
        }
        subviews.removeAll { $0 === view }
        subviews.insert(view, at: min(max(index, 0), subviews.count))
        view.holder = self
        setNeedsLayout()
        didChange(nil)
        guard isMoving else { return }
        view.didMoveToSuperview()
        didAddSubview(view)
        if window != nil { for moved in view.subtree { moved.didMoveToWindow() } }
    }

    public func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
        insertSubview(view, at: subviews.filter { $0 !== view }.firstIndex(of: sibling) ?? 0)
    }
    public func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
        insertSubview(
            view, at: subviews.filter { $0 !== view }.firstIndex(of: sibling).map { $0 + 1 } ?? subviews.count)
    }
    public func bringSubviewToFront(_ view: UIView) {
        if view.holder === self { insertSubview(view, at: subviews.count) }
    }
    public func sendSubviewToBack(_ view: UIView) { if view.holder === self { insertSubview(view, at: 0) } }
    public func exchangeSubview(at first: Int, withSubviewAt second: Int) {
        subviews.swapAt(first, second)
        didChange(nil)
    }

    public func isDescendant(of view: UIView) -> Bool { ancestry.contains(view) }
    public func viewWithTag(_ tag: Int) -> UIView? { subtree.first { $0.tag == tag } }

    /// Nil stands for the window.
    public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
        let (own, other) = (originInWindow, view?.originInWindow ?? .zero)
        return CGPoint(x: point.x + own.x - other.x, y: point.y + own.y - other.y)
    }

    public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
        let origin = convert(CGPoint.zero, to: view)
        return CGPoint(x: point.x - origin.x, y: point.y - origin.y)
    }

    public func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
        CGRect(origin: convert(rect.origin, to: view), size: rect.size)
    }
    public func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
        CGRect(origin: convert(rect.origin, from: view), size: rect.size)
    }

    /// Itself and all that it holds, parents first.
    package var subtree: [UIView] { [self] + subviews.flatMap(\.subtree) }

    var ancestry: [UIView] { Array(sequence(first: self, next: \.holder)) }

    /// That of its bounds' coordinates.
    private var originInWindow: CGPoint {
        let corner =
            holder.map(\.originInWindow).map { CGPoint(x: $0.x + frame.minX, y: $0.y + frame.minY) } ?? host?
            .originInWindow ?? .zero
        return CGPoint(x: corner.x - bounds.minX, y: corner.y - bounds.minY)
    }

    /// A content view, behind all else.
    func addFillingView() -> UIView {
        let view = UIView(frame: bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        insertSubview(view, at: 0)
        return view
    }

    func detach() {
        guard let former = holder else { return }
        former.willRemoveSubview(self)
        willMove(toSuperview: nil)
        for ancestor in former.ancestry {
            ancestor.layoutState.constraints.removeAll { $0.views.contains { $0.isDescendant(of: self) } }
        }
        former.subviews.removeAll { $0 === self }
        (former as? UIStackView)?.removeArrangedSubview(self)
        holder = nil
        former.didChange(nil)
        didMoveToSuperview()
    }

    /// Shares a change of its superview's size among the parts that its mask makes flexible.
    func autoresize(from old: CGSize, to new: CGSize) {
        guard translatesAutoresizingMaskIntoConstraints, !autoresizingMask.isEmpty else { return }
        func resized(_ start: CGFloat, _ length: CGFloat, _ old: CGFloat, _ new: CGFloat, bits: UInt) -> (
            CGFloat, CGFloat
        ) {
            let parts = [start, length, old - start - length]
            let flexible = (0..<3).filter { bits >> UInt($0) & 1 == 1 }
            let total = flexible.reduce(0) { $0 + abs(parts[$1]) }
            func grown(_ index: Int) -> CGFloat {
                parts[index]
                    + (flexible.contains(index)
                        ? (new - old) * (total > 0 ? abs(parts[index]) / total : 1 / CGFloat(flexible.count)) : 0)
            }
            return (grown(0), grown(1))
        }
        let (x, width) = resized(frame.minX, frame.width, old.width, new.width, bits: autoresizingMask.rawValue)
        let (y, height) = resized(
            frame.minY, frame.height, old.height, new.height, bits: autoresizingMask.rawValue >> 3)
        frame = CGRect(x: x, y: y, width: width, height: height)
    }
}

extension UIView {
    /// Settings for some containers only are reported, and not kept.
    public static func appearance(whenContainedInInstancesOf containers: [AnyClass] = []) -> Self {
        if containers.isEmpty, let known = UIKitHost.current.proxies[ObjectIdentifier(self)] as? Self { return known }
        let proxy = Self(coder: NSCoder())!
        proxy.isProxy = true
        proxy.drawnSettings = proxy.proxySettings
        guard containers.isEmpty else {
            proxy.reportIgnored("appearance(whenContainedInInstancesOf:)")
            return proxy
        }
        UIKitHost.current.proxies[ObjectIdentifier(self)] = proxy
        return proxy
    }

    private var proxySettings: Set<String> {
        switch self {
        case is UITabBar: ["isHidden", "backgroundColor"]
        case is UISegmentedControl: ["selectedSegmentTintColor", "titleTextAttributes"]
        // Since iOS 16 it reaches wrapped text views alone, and no `TextEditor`.
        case is UITextView: ["backgroundColor"]
        case is UIPageControl: ["pageIndicatorTintColor"]
        default: Self.self == UIScrollView.self ? ["bounces"] : []
        }
    }
}
