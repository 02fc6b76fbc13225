import Foundation
import Platform

/// Keeps a view's settings and its place. A representable has SwiftUI draw it.
///
/// `tag`, `restorationIdentifier`, `isOpaque`, `isMultipleTouchEnabled`, `isExclusiveTouch`, `clearsContextBeforeDrawing`, `accessibilityIgnoresInvertColors`, `shouldGroupAccessibilityChildren`, `showsLargeContentViewer` and `contentScaleFactor` have no effect on the picture.
open class UIView: UIResponder, @preconcurrency ShownOwner {
    public enum ContentMode: Int, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right, topLeft, topRight,
            bottomLeft, bottomRight
    }

    public enum TintAdjustmentMode: Sendable { case automatic, normal, dimmed }

    public struct AutoresizingMask: OptionSet, Sendable {
        public let rawValue: UInt
        public static let flexibleLeftMargin: Self = Self(rawValue: 1)
        public static let flexibleWidth: Self = Self(rawValue: 2)
        public static let flexibleRightMargin: Self = Self(rawValue: 4)
        public static let flexibleTopMargin: Self = Self(rawValue: 8)
        public static let flexibleHeight: Self = Self(rawValue: 16)
        public static let flexibleBottomMargin: Self = Self(rawValue: 32)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    @Shown("backgroundColor") open var backgroundColor: UIColor? = nil
    @Shown("isHidden") open var isHidden: Bool = false
    @Shown("overrideUserInterfaceStyle") open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified
    @Shown("tintColor") package var ownTint: UIColor? = nil {
        didSet { for view in subtree { view.tintColorDidChange() } }
    }
    @Shown open var alpha: CGFloat = 1
    @Shown open var transform: CGAffineTransform = .identity
    @Shown open var contentMode: ContentMode = .scaleToFill
    @Shown open var isUserInteractionEnabled: Bool = true
    @Shown open var translatesAutoresizingMaskIntoConstraints: Bool = true
    @Shown open var layoutMargins: UIEdgeInsets = UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8)
    @Shown open var accessibilityIdentifier: String? = nil
    @Shown open var accessibilityLabel: String? = nil
    @Shown open var accessibilityValue: String? = nil
    @Shown open var accessibilityHint: String? = nil
    @Shown open var accessibilityTraits: UIAccessibilityTraits = []
    @Shown public package(set) var interactions: [any UIInteraction] = []
    @Undrawn("accessibilityElements") open var accessibilityElements: [Any]? = nil
    @Undrawn("mask") open var mask: UIView? = nil
    @Undrawn("maximumContentSizeCategory") open var maximumContentSizeCategory: UIContentSizeCategory? = nil
    open var tintAdjustmentMode: TintAdjustmentMode = .automatic {
        didSet { if tintAdjustmentMode == .dimmed { reportIgnored("tintAdjustmentMode") } }
    }
    open var preservesSuperviewLayoutMargins: Bool = false {
        didSet { if preservesSuperviewLayoutMargins { reportIgnored("preservesSuperviewLayoutMargins") } }
    }
    open var semanticContentAttribute: UISemanticContentAttribute = .unspecified {
        didSet {
            if effectiveUserInterfaceLayoutDirection != traitCollection.layoutDirection {
                reportIgnored("semanticContentAttribute")
            }
        }
    }
    open var autoresizesSubviews: Bool = true
    // Any but a toolbar over the keyboard is reported when editing begins.
    open var inputView: UIView?
    open var inputAccessoryView: UIView?
    open var shouldGroupAccessibilityChildren: Bool = false
    open var showsLargeContentViewer: Bool = false
    /// It has no effect: nothing is spoken.
    open var accessibilityLanguage: String?
    @Undrawn("accessibilityViewIsModal") open var accessibilityViewIsModal: Bool = false
    @Shown open var insetsLayoutMarginsFromSafeArea: Bool = true
    open var clearsContextBeforeDrawing: Bool = true
    open var accessibilityIgnoresInvertColors: Bool = false
    @Shown open var accessibilityElementsHidden: Bool = false
    @Shown open var isAccessibilityElement: Bool = false
    @Shown open var gestureRecognizers: [UIGestureRecognizer]? = nil
    open var autoresizingMask: AutoresizingMask = []
    open var tag: Int = 0
    open var restorationIdentifier: String?
    open var isOpaque: Bool = true
    open var isMultipleTouchEnabled: Bool = false
    open var isExclusiveTouch: Bool = false
    open var contentScaleFactor: CGFloat = UIKitHost.current.screenScale

    public private(set) lazy var layer: CALayer = {
        let layer = (Self.layerClass as? CALayer.Type)?.init() ?? CALayer()
        (layer.view, layer.frame) = (self, storedFrame)
        return layer
    }()
    weak var holder: UIView?
    public internal(set) var subviews: [UIView] = []

    /// The settings of an appearance proxy that SwiftUI's own views draw.
    package nonisolated(unsafe) var drawnSettings: Set<String> = []
    /// What a placeholder is drawn for, where the view's content cannot exist here.
    package var standInName: String?
    /// The SwiftUI view that shows the content of another framework's class.
    package var makeFace: (() -> Any)?
    /// Set on the view that a representable made.
    package var host: ViewHostLink?
    package weak var controller: UIViewController?
    nonisolated(unsafe) var isProxy: Bool = false
    var layoutState: LayoutState = LayoutState()
    private var storedFrame: CGRect

    public init(frame: CGRect) { storedFrame = frame }
    public override convenience init() { self.init(frame: .zero) }
    /// `coder` has no effect: there are no storyboards.
    public required init?(coder: NSCoder) { storedFrame = .zero }

    open class var layerClass: AnyClass { CALayer.self }
    public var superview: UIView? {
        if self is Surroundings { Fidelity.ignore("SwiftUI's own UIKit views", lasts: true) }
        guard holder == nil, let host else { return holder }
        host.surroundings.frame = bounds
        return host.surroundings
    }

    open override var next: UIResponder? { controller ?? holder }

    open var tintColor: UIColor! {
        get { ownTint ?? holder?.tintColor ?? .tintColor }
        set { ownTint = newValue }
    }

    open var clipsToBounds: Bool {
        get { layer.masksToBounds }
        set { layer.masksToBounds = newValue }
    }

    open var frame: CGRect {
        get { storedFrame }
        set {
            let old = exchange(&storedFrame, with: newValue)
            guard old != newValue else { return }
            layer.frame = newValue
            if old.size != newValue.size {
                layoutState.needsLayout = true
                for subview in subviews where autoresizesSubviews {
                    subview.autoresize(from: old.size, to: newValue.size)
                }
            }
            if LayoutState.isLayingOut { _keyValueDidChange(self) } else { didChange(nil) }
        }
    }

    open var bounds: CGRect {
        get { CGRect(origin: .zero, size: frame.size) }
        set { frame = frame.insetBy(dx: (frame.width - newValue.width) / 2, dy: (frame.height - newValue.height) / 2) }
    }

    open var center: CGPoint {
        get { CGPoint(x: frame.midX, y: frame.midY) }
        set { frame = frame.offsetBy(dx: newValue.x - frame.midX, dy: newValue.y - frame.midY) }
    }

    open var directionalLayoutMargins: NSDirectionalEdgeInsets {
        get {
            NSDirectionalEdgeInsets(
                top: layoutMargins.top, leading: layoutMargins.left, bottom: layoutMargins.bottom,
                trailing: layoutMargins.right)
        }
        set {
            layoutMargins = UIEdgeInsets(
                top: newValue.top, left: newValue.leading, bottom: newValue.bottom, right: newValue.trailing)
        }
    }

    open var traitCollection: UITraitCollection { .current }
    open var window: UIWindow? { root.host == nil ? nil : root as? UIWindow ?? UIApplication.shared.keyWindow }

    open var safeAreaInsets: UIEdgeInsets {
        guard let host = root.host else { return .zero }
        let adder = ancestry.dropFirst().first { $0.controller?.additionalSafeAreaInsets ?? .zero != .zero }
        let (outer, limit, added) = (
            adder ?? root, adder?.safeAreaInsets ?? host.safeAreaInsets, controller?.additionalSafeAreaInsets ?? .zero
        )
        let (own, safe) = (convert(bounds, to: outer), outer.bounds.inset(by: limit))
        return UIEdgeInsets(
            top: min(limit.top, max(0, safe.minY - own.minY)) + added.top,
            left: min(limit.left, max(0, safe.minX - own.minX)) + added.left,
            bottom: min(limit.bottom, max(0, own.maxY - safe.maxY)) + added.bottom,
            right: min(limit.right, max(0, own.maxX - safe.maxX)) + added.right)
    }

    // MARK: For subclasses

    open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }

    /// `size` has no effect on a plain view.
    open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
    open func sizeToFit() {
        frame.size = sizeThatFits(
            CGSize(width: frame.width > 0 ? frame.width : .greatestFiniteMagnitude, height: .greatestFiniteMagnitude))
    }
    open func layoutSubviews() {}
    open func updateConstraints() {}
    open func awakeFromNib() {}
    open func prepareForInterfaceBuilder() {}
    open func layoutMarginsDidChange() {}
    open class var requiresConstraintBasedLayout: Bool { false }
    /// `layer` has no effect on a plain view.
    open func layoutSublayers(of layer: CALayer) {}
    /// `gestureRecognizer` has no effect on a plain view.
    open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
    open func didMoveToSuperview() {}
    open func didMoveToWindow() {}
    open func safeAreaInsetsDidChange() {}
    open func tintColorDidChange() {}

    /// `subview` has no effect on a plain view.
    open func didAddSubview(_ subview: UIView) {}

    /// `subview` has no effect on a plain view.
    open func willRemoveSubview(_ subview: UIView) {}

    /// `newWindow` has no effect on a plain view.
    open func willMove(toWindow newWindow: UIWindow?) {}
    /// `rect` has no effect on a plain view.
    open func draw(_ rect: CGRect) {}
    /// `newSuperview` has no effect on a plain view.
    open func willMove(toSuperview newSuperview: UIView?) {}
    /// `previousTraitCollection` has no effect on a plain view.
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    /// `event` has no effect on a plain view.
    open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

    open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        guard isUserInteractionEnabled, !isHidden, alpha >= 0.01, self.point(inside: point, with: event) else {
            return nil
        }
        return subviews.reversed().lazy.compactMap { $0.hitTest(self.convert(point, to: $0), with: event) }.first
            ?? self
    }

    open func setNeedsDisplay() { didChange(nil) }
    open func invalidateIntrinsicContentSize() { didChange(nil) }

    open func setNeedsLayout() {
        layoutState.needsLayout = true
        if !LayoutState.isLayingOut { didChange(nil) }
    }

    open func layoutIfNeeded() { layOutTree() }

    open func removeFromSuperview() { detach() }

    open func addSubview(_ view: UIView) { insertSubview(view, at: subviews.count) }

    @discardableResult
    open func drawHierarchy(in rect: CGRect, afterScreenUpdates: Bool) -> Bool {
        reportIgnored("drawHierarchy")
        return false
    }

    /// `force` has no effect: no field refuses to end editing.
    @discardableResult
    public func endEditing(_ force: Bool) -> Bool {
        UIKitHost.current.resignFirstResponder()
        return true
    }

    // MARK: Changes

    package var root: UIView { holder?.root ?? self }

    package func didChange(_ name: String?) {
        // A navigation bar has no colour of its own to take away.
        if self is UINavigationBar, isProxy, name == "backgroundColor", backgroundColor == .clear { return }
        if isProxy { reportIgnored(name ?? "appearance()") } else { root.host?.didChange() }
        _keyValueDidChange(self)
    }

    nonisolated func reportIgnored(_ name: String) {
        if !drawnSettings.contains(name) { Fidelity.ignore("\(Self.self).\(name)", lasts: true) }
    }
}

/// What the root of a tree of views knows of the screen that shows it.
@MainActor
package final class ViewHostLink {
    package var safeAreaInsets: UIEdgeInsets = .zero
    /// In the root's coordinates. Nil while the keyboard is down.
    package var keyboardTop: CGFloat?
    package var originInWindow: CGPoint = .zero
    let didChange: () -> Void
    fileprivate lazy var surroundings: UIView = Surroundings()

    package init(didChange: @escaping () -> Void) { self.didChange = didChange }
}

/// What holds a representable's view. Apps reach through it for SwiftUI's own, of which there are none here.
private final class Surroundings: UIView {}
