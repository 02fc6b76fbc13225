import Foundation
import Platform

public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: Float
    public static let required: Self = Self(1000)
    public static let defaultHigh: Self = Self(750)
    public static let defaultLow: Self = Self(250)
    public static let fittingSizeLevel: Self = Self(50)

    public init(rawValue: Float) { self.rawValue = rawValue }
    public init(_ rawValue: Float) { self.rawValue = rawValue }

    public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
    public static func + (left: Self, right: Float) -> Self { Self(left.rawValue + right) }
    public static func - (left: Self, right: Float) -> Self { Self(left.rawValue - right) }
}

/// `identifier` has no effect on the layout.
@MainActor @preconcurrency
open class NSLayoutConstraint: NSObject, @preconcurrency ShownOwner {
    public enum Axis: Int, Sendable { case horizontal, vertical }
    public enum Relation: Sendable { case lessThanOrEqual, equal, greaterThanOrEqual }
    public enum Attribute: Sendable {
        case left, right, top, bottom, leading, trailing, width, height, centerX, centerY, firstBaseline, lastBaseline,
            notAnAttribute
    }

    static let standardSpacing: CGFloat = 8

    public private(set) weak var firstItem: AnyObject?
    public private(set) weak var secondItem: AnyObject?
    public let firstAttribute: Attribute
    public let secondAttribute: Attribute
    public let relation: Relation
    public let multiplier: CGFloat
    @Shown open var constant: CGFloat = 0
    @Shown open var priority: UILayoutPriority = .required
    open var identifier: String?
    private weak var holder: UIView?

    public init(
        item: Any, attribute: Attribute, relatedBy relation: Relation, toItem other: Any?,
        attribute otherAttribute: Attribute, multiplier: CGFloat, constant: CGFloat
    ) {
        (firstItem, firstAttribute, secondItem, secondAttribute) = (
            item as AnyObject, attribute, other.map { $0 as AnyObject }, otherAttribute
        )
        (self.relation, self.multiplier) = (relation, multiplier)
        super.init()
        self.constant = constant
    }

    open var isActive: Bool {
        get { holder?.layoutState.constraints.contains(self) == true }
        set {
            guard newValue != isActive else { return }
            holder?.layoutState.constraints.removeAll { $0 === self }
            if newValue {
                holder = views.first?.ancestry.first { ancestor in views.allSatisfy { $0.isDescendant(of: ancestor) } }
                guard let holder else {
                    fatalError(
                        "A constraint was activated between views that have no common ancestor. Add them to one first.")
                }
                holder.layoutState.constraints.append(self)
            }
            didChange(nil)
        }
    }

    public static func activate(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { constraint.isActive = true }
    }
    public static func deactivate(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { constraint.isActive = false }
    }

    var views: [UIView] { [firstItem, secondItem].compactMap { $0 as? UIView ?? ($0 as? UILayoutGuide)?.owningView } }

    func didChange(_ name: String?) { holder?.didChange(nil) }
}

@MainActor @preconcurrency
open class NSLayoutAnchor<AnchorType: AnyObject>: NSObject {
    fileprivate let item: AnyObject
    fileprivate let attribute: NSLayoutConstraint.Attribute

    init(_ item: AnyObject, _ attribute: NSLayoutConstraint.Attribute) {
        (self.item, self.attribute) = (item, attribute)
    }

    public func constraint(equalTo anchor: NSLayoutAnchor<AnchorType>, constant: CGFloat = 0) -> NSLayoutConstraint {
        related(.equal, anchor, 1, constant)
    }
    public func constraint(greaterThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant: CGFloat = 0)
        -> NSLayoutConstraint
    { related(.greaterThanOrEqual, anchor, 1, constant) }
    public func constraint(lessThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant: CGFloat = 0)
        -> NSLayoutConstraint
    { related(.lessThanOrEqual, anchor, 1, constant) }

    fileprivate func related(
        _ relation: NSLayoutConstraint.Relation, _ other: NSLayoutAnchor<AnchorType>?, _ multiplier: CGFloat,
        _ constant: CGFloat
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(
            item: item, attribute: attribute, relatedBy: relation, toItem: other?.item,
            attribute: other?.attribute ?? .notAnAttribute, multiplier: multiplier, constant: constant)
    }
}

public final class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor> {
    public func constraint(equalToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    { related(.equal, anchor, 1, NSLayoutConstraint.standardSpacing * multiplier) }
}

public final class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor> {
    public func constraint(equalToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    { related(.equal, anchor, 1, NSLayoutConstraint.standardSpacing * multiplier) }
}

public final class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension> {
    public func constraint(equalToConstant constant: CGFloat) -> NSLayoutConstraint {
        related(.equal, nil, 1, constant)
    }
    public func constraint(equalTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0)
        -> NSLayoutConstraint
    { related(.equal, anchor, multiplier, constant) }
    public func constraint(greaterThanOrEqualToConstant constant: CGFloat) -> NSLayoutConstraint {
        related(.greaterThanOrEqual, nil, 1, constant)
    }
    public func constraint(greaterThanOrEqualTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0)
        -> NSLayoutConstraint
    { related(.greaterThanOrEqual, anchor, multiplier, constant) }
    public func constraint(lessThanOrEqualToConstant constant: CGFloat) -> NSLayoutConstraint {
        related(.lessThanOrEqual, nil, 1, constant)
    }
    public func constraint(lessThanOrEqualTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0)
        -> NSLayoutConstraint
    { related(.lessThanOrEqual, anchor, multiplier, constant) }
}

/// A view or a guide.
@MainActor @preconcurrency
public protocol _LayoutItem: AnyObject {}

extension _LayoutItem {
    public var leadingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .leading) }
    public var trailingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .trailing) }
    public var leftAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .left) }
    public var rightAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .right) }
    public var centerXAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .centerX) }
    public var topAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .top) }
    public var bottomAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .bottom) }
    public var centerYAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .centerY) }
    public var firstBaselineAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .firstBaseline) }
    public var lastBaselineAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .lastBaseline) }
    public var widthAnchor: NSLayoutDimension { NSLayoutDimension(self, .width) }
    public var heightAnchor: NSLayoutDimension { NSLayoutDimension(self, .height) }
}

@MainActor @preconcurrency
open class UILayoutGuide: NSObject, _LayoutItem {
    enum Kind { case free, safeArea, margins, keyboard, content, frame }

    public internal(set) weak var owningView: UIView?
    public internal(set) var layoutFrame: CGRect = .zero
    var kind: Kind = .free
}
