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
/// `contentInsetAdjustmentBehavior`, `scrollsToTop`, `delaysContentTouches`, `decelerationRate`, `alwaysBounceVertical` and `alwaysBounceHorizontal` have no effect at rest.
open class UIScrollView: UIView {
    public enum KeyboardDismissMode: Sendable { case none, onDrag, interactive }
    public enum ContentInsetAdjustmentBehavior: Sendable { case automatic, scrollableAxes, never, always }
    public enum DecelerationRate: Sendable { case normal, fast }

    @Shown("bounces") open var bounces: Bool = true
    @Shown("isPagingEnabled") open var isPagingEnabled: Bool = false
    @Shown("isScrollEnabled") open var isScrollEnabled: Bool = true
    @Shown("contentInset") open var contentInset: UIEdgeInsets = .zero
    @Shown("keyboardDismissMode") open var keyboardDismissMode: KeyboardDismissMode = .none
    @Shown("showsVerticalScrollIndicator") open var showsVerticalScrollIndicator: Bool = true
    @Shown("showsHorizontalScrollIndicator") open var showsHorizontalScrollIndicator: Bool = true
    @Shown open var contentSize: CGSize = .zero
    @Shown open var contentOffset: CGPoint = .zero
    @Undrawn("refreshControl") open var refreshControl: UIRefreshControl? = nil
    open var zoomScale: CGFloat = 1 { didSet { if zoomScale != 1 { reportIgnored("zoomScale") } } }
    open var minimumZoomScale: CGFloat = 1
    open var maximumZoomScale: CGFloat = 1
    open var bouncesZoom: Bool = true
    open var alwaysBounceVertical: Bool = false
    open var alwaysBounceHorizontal: Bool = false
    open var scrollsToTop: Bool = true
    open var delaysContentTouches: Bool = true
    open var decelerationRate: DecelerationRate = .normal
    open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic
    /// A subclass's delegate has a protocol of its own, which Swift cannot say of one property.
    open weak var delegate: (any UIScrollViewDelegate)?
    public package(set) var isDragging: Bool = false

    public var contentLayoutGuide: UILayoutGuide { guide(.content) }
    public var frameLayoutGuide: UILayoutGuide { guide(.frame) }

    open override var bounds: CGRect {
        get { CGRect(origin: contentOffset, size: frame.size) }
        set { (super.bounds, contentOffset) = (newValue, newValue.origin) }
    }

    /// `animated` has no effect on where the content comes to rest.
    open func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }
    /// `animated` has no effect on where the content comes to rest.
    open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }
}

/// Its cells are not made. Since iOS 16 a list is no table, so its appearance proxy does nothing there either.
/// `separatorStyle`, `separatorColor`, `tableFooterView`, `sectionHeaderTopPadding` and `sectionFooterHeight` have no effect on a list.
open class UITableView: UIScrollView {
    public var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
    public var separatorColor: UIColor? = nil
    public var tableFooterView: UIView? = nil
    public var sectionHeaderTopPadding: CGFloat = 0
    public var sectionFooterHeight: CGFloat = 0

    override func reportIgnored(_ name: String) {}
}

open class UITableViewCell: UIView {
    public enum SeparatorStyle: Sendable { case none, singleLine }
    public enum SelectionStyle: Sendable { case none, blue, gray, `default` }

    /// `selectionStyle` has no effect: since iOS 16 a list is no table.
    public var selectionStyle: SelectionStyle = .default

    override func reportIgnored(_ name: String) {}
}

open class UITableViewHeaderFooterView: UIView {
    override func reportIgnored(_ name: String) {}
}

open class UICollectionView: UIScrollView {}
