import Foundation
import Platform

/// What Auto Layout keeps for a view.
@MainActor
struct LayoutState {
    /// Frames that a pass sets are read as it ends, and call for no other.
    static var isLayingOut: Bool = false

    var needsLayout: Bool = true
    var constraints: [NSLayoutConstraint] = []
    var guides: [UILayoutGuide] = []
    /// By axis.
    var hugging: [UILayoutPriority?] = [nil, nil]
    var resistance: [UILayoutPriority] = [.defaultHigh, .defaultHigh]
    /// The width that a first solution gave a text, for the second to find its height.
    var wrappingWidth: CGFloat?
}

extension UIView: _LayoutItem {
    public nonisolated static let noIntrinsicMetric: CGFloat = -1
    public nonisolated static let layoutFittingCompressedSize: CGSize = .zero
    public nonisolated static let layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)

    public var constraints: [NSLayoutConstraint] { layoutState.constraints }
    public var safeAreaLayoutGuide: UILayoutGuide { guide(.safeArea) }
    public var layoutMarginsGuide: UILayoutGuide { guide(.margins) }
    public var readableContentGuide: UILayoutGuide { guide(.margins) }
    public var keyboardLayoutGuide: UILayoutGuide { guide(.keyboard) }

    public func addConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = true }
    public func addConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.activate(constraints) }
    public func removeConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = false }
    public func removeConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.deactivate(constraints) }
    public func removeLayoutGuide(_ guide: UILayoutGuide) { layoutState.guides.removeAll { $0 === guide } }
    public func setNeedsUpdateConstraints() { setNeedsLayout() }

    public func updateConstraintsIfNeeded() { layoutIfNeeded() }

    public func addLayoutGuide(_ guide: UILayoutGuide) {
        guide.owningView = self
        layoutState.guides.append(guide)
    }

    public func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        let isRigid = self is UISwitch || self is UIStepper || self is UIActivityIndicatorView
        let hasOneHeight =
            self is UISlider || self is UIProgressView || self is UISegmentedControl || self is UISearchBar
            || self is UIPageControl || self is UIPickerView || self is UIDatePicker
        return layoutState.hugging[axis.rawValue]
            ?? (isRigid || hasOneHeight && axis == .vertical ? .defaultHigh : .defaultLow)
    }

    public func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        layoutState.resistance[axis.rawValue]
    }
    public func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
        layoutState.hugging[axis.rawValue] = priority
    }
    public func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis)
    { layoutState.resistance[axis.rawValue] = priority }

    public func systemLayoutSizeFitting(
        _ size: CGSize, withHorizontalFittingPriority across: UILayoutPriority = .fittingSizeLevel,
        verticalFittingPriority down: UILayoutPriority = .fittingSizeLevel
    ) -> CGSize {
        ConstraintSystem.solved(for: self, size: size, priorities: [across, down]).frame(of: self).size
    }

    func guide(_ kind: UILayoutGuide.Kind) -> UILayoutGuide {
        if let known = layoutState.guides.first(where: { $0.kind == kind }) { return known }
        let made = UILayoutGuide()
        made.kind = kind
        addLayoutGuide(made)
        return made
    }

    package var hasConstraints: Bool { subtree.contains { !$0.layoutState.constraints.isEmpty || $0 is UIStackView } }

    /// Gives each view in the tree its frame, from the top down.
    package func layOutTree(in size: CGSize? = nil) {
        let outer = exchange(&LayoutState.isLayingOut, with: true)
        defer { LayoutState.isLayingOut = outer }
        if let size { frame = CGRect(origin: self is UIWindow ? frame.origin : .zero, size: size) }
        layOut(solving: true)
    }

    private func layOut(solving: Bool) {
        let isDue = exchange(&layoutState.needsLayout, with: false)
        if isDue {
            updateConstraints()
            controller?.updateViewConstraints()
            controller?.viewWillLayoutSubviews()
        }
        if solving, hasConstraints { ConstraintSystem.solved(for: self, size: frame.size, priorities: nil).apply() }
        if isDue {
            layoutSublayers(of: layer)
            layoutSubviews()
            layer.layOutTree()
            controller?.viewDidLayoutSubviews()
        }
        // A view that is placed by its frame may have got it only now.
        for subview in subviews { subview.layOut(solving: subview.translatesAutoresizingMaskIntoConstraints) }
    }
}
