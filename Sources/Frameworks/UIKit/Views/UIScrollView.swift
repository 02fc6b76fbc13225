import Foundation
import Platform

/// Its requirements have no effect unless they are implemented.
@MainActor @preconcurrency
public protocol UIScrollViewDelegate: NSObjectProtocol {
    func scrollViewDidScroll(_ scrollView: UIScrollView)
    func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
}

extension UIScrollViewDelegate {
    public func scrollViewDidScroll(_ scrollView: UIScrollView) {}
    public func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
    public func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {}
    public func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
}

/// `minimumZoomScale`, `maximumZoomScale` and `bouncesZoom` have no effect: the mouse is one finger.
/// `canCancelContentTouches`, `isDirectionalLockEnabled`, `isDecelerating`, `scrollIndicatorInsets`,
/// `verticalScrollIndicatorInsets`, `automaticallyAdjustsScrollIndicatorInsets`, `scrollsToTop`, `delaysContentTouches`,
/// `decelerationRate` and `alwaysBounceHorizontal` have no effect at rest.
open class UIScrollView: UIView {
    public enum KeyboardDismissMode: Sendable {
        case none, onDrag, interactive, onDragWithAccessory, interactiveWithAccessory
    }
    public enum ContentInsetAdjustmentBehavior: Sendable { case automatic, scrollableAxes, never, always }
    public enum IndicatorStyle: Sendable { case `default`, black, white }

    public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
        public let rawValue: CGFloat
        public static let normal: Self = Self(rawValue: 0.998)
        public static let fast: Self = Self(rawValue: 0.99)

        public init(rawValue: CGFloat) { self.rawValue = rawValue }
    }

    /// It has no effect at rest, where no indicator shows.
    open var indicatorStyle: IndicatorStyle = .default
    /// It has no effect at rest, where no indicator shows.
    open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
    /// The mouse is one finger.
    public var pinchGestureRecognizer: UIPinchGestureRecognizer? { nil }

    @Shown("bounces") open var bounces: Bool = true
    @Shown("isPagingEnabled") open var isPagingEnabled: Bool = false
    @Shown("isScrollEnabled") open var isScrollEnabled: Bool = true
    @Shown("contentInset") open var contentInset: UIEdgeInsets = .zero
    @Shown("keyboardDismissMode") open var keyboardDismissMode: KeyboardDismissMode = .none
    @Shown("showsVerticalScrollIndicator") open var showsVerticalScrollIndicator: Bool = true
    @Shown("showsHorizontalScrollIndicator") open var showsHorizontalScrollIndicator: Bool = true
    @Shown open var contentSize: CGSize = .zero
    @Shown open var contentOffset: CGPoint = .zero {
        didSet { (self as? UICollectionView ?? holder as? UICollectionView)?.layoutState.needsLayout = true }
    }
    @Shown("refreshControl") open var refreshControl: UIRefreshControl? = nil
    open var zoomScale: CGFloat = 1 { didSet { if zoomScale != 1 { reportIgnored("zoomScale") } } }
    open var minimumZoomScale: CGFloat = 1
    open var maximumZoomScale: CGFloat = 1
    open var bouncesZoom: Bool = true
    @Shown("alwaysBounceVertical") open var alwaysBounceVertical: Bool = false
    open var alwaysBounceHorizontal: Bool = false
    open var scrollsToTop: Bool = true
    open var delaysContentTouches: Bool = true
    open var decelerationRate: DecelerationRate = .normal
    open var canCancelContentTouches: Bool = true
    open var isDirectionalLockEnabled: Bool = false
    open var scrollIndicatorInsets: UIEdgeInsets = .zero
    open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
    open var automaticallyAdjustsScrollIndicatorInsets: Bool = true
    public package(set) var isDecelerating: Bool = false
    @Shown("contentInsetAdjustmentBehavior") open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior =
        .automatic
    /// A subclass's delegate has a protocol of its own, which Swift cannot say of one property.
    open weak var delegate: (any UIScrollViewDelegate)?
    public package(set) var isDragging: Bool = false

    /// With the safe area above and below, where it scrolls that way or lies in a navigation controller.
    public var adjustedContentInset: UIEdgeInsets {
        let safe = safeAreaInsets
        let scrolls =
            alwaysBounceVertical || contentSize.height > frame.height
            || (self as? UICollectionView)?.collectionViewLayout.isVertical == true
        let isInStack = ancestry.contains { $0.controller?.parent is UINavigationController }
        let behavior = contentInsetAdjustmentBehavior
        guard behavior == .always || behavior != .never && scrolls || behavior == .automatic && isInStack else {
            return contentInset
        }
        var inset = contentInset
        (inset.top, inset.bottom) = (inset.top + safe.top, inset.bottom + safe.bottom)
        return inset
    }

    public var isTracking: Bool { isDragging }
    public var isZooming: Bool { false }
    public var contentLayoutGuide: UILayoutGuide { guide(.content) }
    public var frameLayoutGuide: UILayoutGuide { guide(.frame) }

    open override var bounds: CGRect {
        get { CGRect(origin: contentOffset, size: frame.size) }
        set { (super.bounds, contentOffset) = (newValue, newValue.origin) }
    }

    /// `animated` has no effect on where the content comes to rest.
    open func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }
    /// `animated` has no effect.
    open func zoom(to rect: CGRect, animated: Bool) { if rect.size != bounds.size { reportIgnored("zoom(to:)") } }

    open func flashScrollIndicators() {}

    /// `animated` has no effect on where the content comes to rest.
    open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
        contentOffset = CGPoint(
            x: min(max(contentOffset.x, rect.maxX - frame.width), rect.minX),
            y: min(max(contentOffset.y, rect.maxY - frame.height), rect.minY))
    }

    /// `animated` has no effect on where the content comes to rest.
    open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }
}
