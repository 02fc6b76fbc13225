import Foundation
import Platform

/// Where one of a collection's views goes.
@MainActor @preconcurrency
open class UICollectionViewLayoutAttributes: NSObject {
    open var indexPath: IndexPath
    open var frame: CGRect = .zero
    open var alpha: CGFloat = 1
    open var transform: CGAffineTransform = .identity
    open var transform3D: CATransform3D = CATransform3DIdentity
    open var zIndex: Int = 0
    open var isHidden: Bool = false
    public let representedElementKind: String?
    /// Which of its lengths are estimates, for the view to correct.
    var estimates: (width: Bool, height: Bool) = (false, false)
    /// Whether it lies in a section that scrolls sideways, and its frame is in that section's content.
    var isInLane: Bool = false

    public init(forCellWith indexPath: IndexPath) { (self.indexPath, representedElementKind) = (indexPath, nil) }

    public init(forSupplementaryViewOfKind kind: String, with indexPath: IndexPath) {
        (self.indexPath, representedElementKind) = (indexPath, kind)
    }

    convenience init(_ place: UICollectionView.Place, frame: CGRect) {
        if let kind = place.kind {
            self.init(forSupplementaryViewOfKind: kind, with: place.path)
        } else {
            self.init(forCellWith: place.path)
        }
        self.frame = frame
    }

    var place: UICollectionView.Place { UICollectionView.Place(path: indexPath, kind: representedElementKind) }

    public var representedElementCategory: UICollectionView.ElementCategory {
        representedElementKind == nil ? .cell : .supplementaryView
    }

    open var bounds: CGRect { CGRect(origin: .zero, size: frame.size) }

    open var size: CGSize {
        get { frame.size }
        set { frame = frame.insetBy(dx: (frame.width - newValue.width) / 2, dy: (frame.height - newValue.height) / 2) }
    }

    open var center: CGPoint {
        get { CGPoint(x: frame.midX, y: frame.midY) }
        set { frame = frame.offsetBy(dx: newValue.x - frame.midX, dy: newValue.y - frame.midY) }
    }

    open nonisolated override func copy() -> Any {
        MainActor.assumeIsolated { twin }
    }

    var twin: UICollectionViewLayoutAttributes {
        let twin = UICollectionViewLayoutAttributes(place, frame: frame)
        (twin.alpha, twin.transform, twin.transform3D, twin.zIndex) = (alpha, transform, transform3D, zIndex)
        (twin.isHidden, twin.estimates, twin.isInLane) = (isHidden, estimates, isInLane)
        return twin
    }
}

/// `coder` and `newBounds` have no effect unless a subclass uses them.
@MainActor @preconcurrency
open class UICollectionViewLayout: NSObject, @preconcurrency ShownOwner {
    /// A section that scrolls sideways.
    struct Lane {
        let frame: CGRect
        let contentWidth: CGFloat
        /// Whether on iOS it would come to rest at a page or a group.
        let snaps: Bool
    }

    public internal(set) weak var collectionView: UICollectionView?
    /// What UIKit's own layouts work out in `prepare`.
    var arrangement: (all: [UICollectionViewLayoutAttributes], size: CGSize) = ([], .zero)
    var lanes: [Int: Lane] = [:]

    public override init() {}
    public required init?(coder: NSCoder) {}

    open var collectionViewContentSize: CGSize { arrangement.size }

    var isVertical: Bool {
        ((self as? UICollectionViewFlowLayout)?.scrollDirection
            ?? (self as? UICollectionViewCompositionalLayout)?.configuration.scrollDirection) == .vertical
    }

    open func prepare() {}
    open func invalidateLayout() { collectionView?.forgetFrames() }
    open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }

    open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        arrangement.all.filter {
            ($0.isInLane ? lanes[$0.indexPath.section]?.frame : $0.frame)?.intersects(rect) == true
        }
        .map(\.twin)
    }

    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        arrangement.all.first { $0.place == UICollectionView.Place(path: indexPath) }?.twin
    }

    open func layoutAttributesForSupplementaryView(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        arrangement.all.first { $0.place == UICollectionView.Place(path: indexPath, kind: kind) }?.twin
    }

    func didChange(_ name: String?) { invalidateLayout() }
}
