import Foundation
import Platform

/// The constraints of a tree of views, as sums of each item's x, y, width and height in the root's coordinates.
@MainActor
struct ConstraintSystem {
    private let root: UIView
    private let views: [UIView]
    private var simplex: Simplex = Simplex()
    private var firstVariables: [ObjectIdentifier: Int] = [:]

    /// - Parameter priorities: Those of the root's width and height. Nil where it has that size.
    static func solved(for root: UIView, size: CGSize, priorities: [UILayoutPriority]?) -> ConstraintSystem {
        let texts = root.subtree.filter { ($0 as? UILabel).map { $0.numberOfLines != 1 } ?? ($0 is UITextView) }
        for text in texts { text.layoutState.wrappingWidth = .infinity }
        defer { for text in texts { text.layoutState.wrappingWidth = nil } }
        let first = ConstraintSystem(root, size, priorities)
        guard !texts.isEmpty else { return first }
        for text in texts { text.layoutState.wrappingWidth = first.frame(of: text).width }
        return ConstraintSystem(root, size, priorities)
    }

    private init(_ root: UIView, _ size: CGSize, _ priorities: [UILayoutPriority]?) {
        (self.root, views) = (root, root.subtree)
        for case let scroller as UIScrollView in views { _ = scroller.contentLayoutGuide }
        for case let stack as UIStackView in views { stack.prepareGuides() }
        for item in views as [AnyObject] + views.flatMap(\.layoutState.guides) {
            firstVariables[ObjectIdentifier(item)] = firstVariables.count * 4
        }
        // What the root is given outweighs even what is required.
        let given = UILayoutPriority.required + 100
        for (index, value) in [0, 0, size.width, size.height].enumerated() {
            require(
                variable(index, of: root), .equal, number(min(value, 1e6)),
                index < 2 ? given : priorities?[index - 2] ?? given)
        }
        for view in views {
            if view !== root, view.translatesAutoresizingMaskIntoConstraints, let outer = view.holder {
                pin(view, to: view.frame, in: outer)
            } else if view !== root || priorities != nil {
                addIntrinsicSize(of: view)
            }
            for guide in view.layoutState.guides { place(guide, in: view) }
            for constraint in view.layoutState.constraints + ((view as? UIStackView)?.arrangement ?? []) {
                add(constraint)
            }
        }
        simplex.solve()
    }

    func frame(of item: AnyObject) -> CGRect {
        let (values, scale) = (
            (0..<4).map { CGFloat(simplex.value(of: (firstVariables[ObjectIdentifier(item)] ?? 0) + $0)) },
            UIKitHost.current.screenScale
        )
        func pixels(_ value: CGFloat) -> CGFloat { (value * scale).rounded() / scale }
        return CGRect(
            x: pixels(values[0]), y: pixels(values[1]), width: max(0, pixels(values[2])),
            height: max(0, pixels(values[3])))
    }

    func apply() {
        for view in views {
            let own = frame(of: view)
            if view !== root, !view.translatesAutoresizingMaskIntoConstraints, let outer = view.holder.map(frame) {
                view.frame = own.offsetBy(dx: -outer.minX, dy: -outer.minY)
            }
            for guide in view.layoutState.guides {
                guide.layoutFrame = frame(of: guide).offsetBy(dx: -own.minX, dy: -own.minY)
            }
            if let scroller = view as? UIScrollView,
                let content = view.layoutState.guides.first(where: { $0.kind == .content }),
                scroller.subviews.contains(where: { !$0.translatesAutoresizingMaskIntoConstraints })
            {
                scroller.contentSize = content.layoutFrame.size
            }
        }
    }

    private mutating func add(_ constraint: NSLayoutConstraint) {
        /// Seen from inside, a scroll view's edges are those of its content.
        func resolved(_ item: AnyObject?, _ attribute: NSLayoutConstraint.Attribute, beside other: AnyObject?)
            -> AnyObject?
        {
            guard let scroller = item as? UIScrollView, ![.width, .height, .centerX, .centerY].contains(attribute),
                let inner = other as? UIView, inner !== scroller, inner.isDescendant(of: scroller)
            else { return item }
            return scroller.layoutState.guides.first { $0.kind == .content }
        }
        guard let first = resolved(constraint.firstItem, constraint.firstAttribute, beside: constraint.secondItem),
            firstVariables[ObjectIdentifier(first)] != nil
        else { return }
        var right = number(constraint.constant)
        if let second = resolved(constraint.secondItem, constraint.secondAttribute, beside: constraint.firstItem) {
            guard firstVariables[ObjectIdentifier(second)] != nil else { return }
            right.add(sum(constraint.secondAttribute, of: second), times: Double(constraint.multiplier))
        }
        require(sum(constraint.firstAttribute, of: first), constraint.relation, right, constraint.priority)
    }

    private mutating func addIntrinsicSize(of view: UIView) {
        let size = view.intrinsicContentSize
        for (axis, length) in [(NSLayoutConstraint.Axis.horizontal, size.width), (.vertical, size.height)] {
            let own = variable(2 + axis.rawValue, of: view)
            require(own, .greaterThanOrEqual, number(0), .required)
            // What nothing else decides is as small as it can be.
            require(own, .equal, number(0), UILayoutPriority(0))
            guard length >= 0 else { continue }
            require(own, .lessThanOrEqual, number(length), view.contentHuggingPriority(for: axis))
            require(own, .greaterThanOrEqual, number(length), view.contentCompressionResistancePriority(for: axis))
        }
    }

    private mutating func place(_ guide: UILayoutGuide, in view: UIView) {
        let safe = view.safeAreaInsets
        switch guide.kind {
        case .free: break
        case .content:
            for axis in 0..<2 { require(variable(axis, of: guide), .equal, variable(axis, of: view), .required) }
        case .frame: inset(guide, by: .zero, in: view)
        case .safeArea: inset(guide, by: safe, in: view)
        case .margins:
            let (own, safe) = (view.layoutMargins, view.insetsLayoutMarginsFromSafeArea ? safe : .zero)
            inset(
                guide,
                by: UIEdgeInsets(
                    top: own.top + safe.top, left: own.left + safe.left, bottom: own.bottom + safe.bottom,
                    right: own.right + safe.right), in: view)
        case .keyboard:
            let covered = view.root.host?.keyboardTop.map { view.convert(view.bounds, to: view.root).maxY - $0 } ?? 0
            for attribute in [NSLayoutConstraint.Attribute.left, .right, .bottom] {
                require(sum(attribute, of: guide), .equal, sum(attribute, of: view), .required)
            }
            require(sum(.height, of: guide), .equal, number(max(covered, safe.bottom)), .required)
        }
    }

    private mutating func inset(_ guide: UILayoutGuide, by insets: UIEdgeInsets, in view: UIView) {
        for (edge, distance) in [
            (NSLayoutConstraint.Attribute.left, insets.left), (.top, insets.top), (.right, -insets.right),
            (.bottom, -insets.bottom),
        ] {
            require(sum(edge, of: guide), .equal, sum(edge, of: view).adding(number(distance)), .required)
        }
    }

    private mutating func pin(_ view: UIView, to frame: CGRect, in outer: UIView) {
        for (index, value) in [frame.minX, frame.minY, frame.width, frame.height].enumerated() {
            require(
                variable(index, of: view), .equal,
                index < 2 ? variable(index, of: outer).adding(number(value)) : number(value), .required)
        }
    }

    private mutating func require(
        _ left: LinearSum, _ relation: NSLayoutConstraint.Relation, _ right: LinearSum, _ priority: UILayoutPriority
    ) {
        let difference = relation == .lessThanOrEqual ? right.adding(left, times: -1) : left.adding(right, times: -1)
        guard difference.constant.isFinite else { return }
        simplex.add(difference, isEquality: relation == .equal, weight: pow(10, Double(priority.rawValue) / 125))
    }

    private func sum(_ attribute: NSLayoutConstraint.Attribute, of item: AnyObject) -> LinearSum {
        func point(_ axis: Int, at share: Double) -> LinearSum {
            variable(axis, of: item).adding(variable(axis + 2, of: item), times: share)
        }
        let font = (item as? UILabel)?.font
        switch attribute {
        case .left, .leading: return point(0, at: 0)
        case .right, .trailing: return point(0, at: 1)
        case .centerX: return point(0, at: 0.5)
        case .top: return point(1, at: 0)
        case .bottom: return point(1, at: 1)
        case .centerY: return point(1, at: 0.5)
        case .firstBaseline: return point(1, at: 0).adding(number(font?.ascender ?? 0))
        case .lastBaseline: return point(1, at: 1).adding(number(font?.descender ?? 0))
        case .width: return variable(2, of: item)
        case .height: return variable(3, of: item)
        case .notAnAttribute: return LinearSum()
        }
    }

    private func variable(_ index: Int, of item: AnyObject) -> LinearSum {
        LinearSum(terms: [(firstVariables[ObjectIdentifier(item)] ?? 0) + index: 1])
    }
    private func number(_ value: CGFloat) -> LinearSum { LinearSum(constant: Double(value)) }
}
