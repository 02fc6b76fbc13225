import Foundation
import Platform

/// Its requirements have no effect unless they are implemented.
@MainActor @preconcurrency
public protocol UICollectionViewDataSource: NSObjectProtocol {
    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
    func numberOfSections(in collectionView: UICollectionView) -> Int
    func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView
}

extension UICollectionViewDataSource {
    public func numberOfSections(in collectionView: UICollectionView) -> Int { 1 }
    public func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView { UICollectionReusableView() }
}

/// Its requirements have no effect unless they are implemented.
public protocol UICollectionViewDelegate: UIScrollViewDelegate {
    func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath)
    func collectionView(
        _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt indexPath: IndexPath)
}

extension UICollectionViewDelegate {
    public func collectionView(
        _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt indexPath: IndexPath
    ) {}
    public func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {}
}

/// It holds the cells near what it shows. Any change of items reloads them all.
///
/// `indexPath`, `indexPaths`, `sections`, `isPrefetchingEnabled` and `animated` have no effect at rest.
open class UICollectionView: UIScrollView {
    public enum ScrollDirection: Sendable { case vertical, horizontal }
    public enum ElementCategory: Sendable { case cell, supplementaryView, decorationView }

    public struct ScrollPosition: OptionSet, Sendable {
        public let rawValue: UInt
        public static let top: Self = Self(rawValue: 1)
        public static let centeredVertically: Self = Self(rawValue: 2)
        public static let bottom: Self = Self(rawValue: 4)
        public static let left: Self = Self(rawValue: 8)
        public static let centeredHorizontally: Self = Self(rawValue: 16)
        public static let right: Self = Self(rawValue: 32)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    /// A cell, or with a kind a supplementary view.
    package struct Place: Hashable {
        let path: IndexPath
        let kind: String?

        package init(path: IndexPath, kind: String? = nil) { (self.path, self.kind) = (path, kind) }
    }

    public nonisolated static let elementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
    public nonisolated static let elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"

    open var collectionViewLayout: UICollectionViewLayout { didSet { adoptLayout() } }
    open var allowsSelection: Bool = true
    open weak var dataSource: (any UICollectionViewDataSource)? { didSet { reloadData() } }
    private var registry: CellRegistry = CellRegistry()
    open var allowsMultipleSelection: Bool = false
    open var isPrefetchingEnabled: Bool = true
    private var selection: Set<IndexPath> = []
    /// The bounds that the layout was prepared for.
    private var prepared: CGRect?
    /// Where the first view lies that was too far away to be measured.
    private var firstEstimate: CGFloat = .infinity
    private var fittedSizes: [Place: CGSize] = [:]
    private var shown: [Place: UICollectionReusableView] = [:]
    private var lanes: [Int: UIScrollView] = [:]

    public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
        backgroundColor = .systemBackground
        adoptLayout()
    }

    public required init?(coder: NSCoder) {
        collectionViewLayout = UICollectionViewLayout()
        super.init(coder: coder)
    }

    open var numberOfSections: Int { max(0, dataSource?.numberOfSections(in: self) ?? 0) }
    open var visibleCells: [UICollectionViewCell] { indexPathsForVisibleItems.compactMap(cellForItem) }
    open var indexPathsForSelectedItems: [IndexPath]? { selection.sorted() }

    open var indexPathsForVisibleItems: [IndexPath] {
        shown.filter { $0.kind == nil && $1.convert($1.bounds, to: self).intersects(bounds) }.keys.map(\.path).sorted()
    }

    open func indexPathForItem(at point: CGPoint) -> IndexPath? {
        shown.first { $0.kind == nil && $1.bounds.contains($1.convert(point, from: self)) }?.key.path
    }

    open func numberOfItems(inSection section: Int) -> Int {
        max(0, dataSource?.collectionView(self, numberOfItemsInSection: section) ?? 0)
    }
    open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
        shown[Place(path: indexPath)] as? UICollectionViewCell
    }
    open func indexPath(for cell: UICollectionViewCell) -> IndexPath? { shown.first { $1 === cell }?.key.path }
    open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
        registry.register(cellClass, as: identifier)
    }

    open func register(
        _ viewClass: AnyClass?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
    ) {
        registry.register(viewClass, as: "\(kind) \(identifier)")
    }

    open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> UICollectionViewCell
    {
        registry.requiredCell(for: identifier)
    }

    open func dequeueReusableSupplementaryView(
        ofKind kind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
    ) -> UICollectionReusableView {
        registry.requiredCell(for: "\(kind) \(identifier)")
    }

    open func reloadData() {
        for view in exchange(&shown, with: [:]).values { view.removeFromSuperview() }
        (fittedSizes, selection) = ([:], [])
        forgetFrames()
    }

    open func insertItems(at indexPaths: [IndexPath]) { reloadData() }
    open func deleteItems(at indexPaths: [IndexPath]) { reloadData() }
    open func reloadItems(at indexPaths: [IndexPath]) { reloadData() }
    open func reconfigureItems(at indexPaths: [IndexPath]) { reloadData() }
    open func insertSections(_ sections: IndexSet) { reloadData() }
    open func deleteSections(_ sections: IndexSet) { reloadData() }
    open func reloadSections(_ sections: IndexSet) { reloadData() }
    open func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool) {
        collectionViewLayout = layout
    }

    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        updates?()
        completion?(true)
    }

    open func deselectItem(at indexPath: IndexPath, animated: Bool) { setSelection(selection.subtracting([indexPath])) }

    open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        setSelection(indexPath.map { (allowsMultipleSelection ? selection : []).union([$0]) } ?? [])
        if let indexPath, !scrollPosition.isEmpty {
            scrollToItem(at: indexPath, at: scrollPosition, animated: animated)
        }
    }

    open func scrollToItem(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
        guard listConfiguration == nil else { return reportIgnored("scrollToItem") }
        prepareLayout()
        guard let item = collectionViewLayout.layoutAttributesForItem(at: indexPath) else { return }
        func offset(_ start: CGFloat, _ length: CGFloat, room: CGFloat, content: CGFloat, bits: UInt) -> CGFloat? {
            [1: 0, 2: 0.5, 4: 1][bits & 7].map { (share: CGFloat) in
                max(0, min(start + (length - room) * share, content - room))
            }
        }
        let scroller = item.isInLane ? lane(of: indexPath.section) : self
        let (frame, room, content) = (item.frame, scroller.frame.size, scroller.contentSize)
        scroller.contentOffset = CGPoint(
            x: offset(frame.minX, frame.width, room: room.width, content: content.width, bits: position.rawValue >> 3)
                ?? scroller.contentOffset.x,
            y: offset(frame.minY, frame.height, room: room.height, content: content.height, bits: position.rawValue)
                ?? scroller.contentOffset.y)
    }

    open override func layoutSubviews() {
        guard listConfiguration == nil else { return }
        prepareLayout()
        var gone = shown
        let wanted = collectionViewLayout.layoutAttributesForElements(in: surroundings) ?? []
        for attributes in wanted.sorted(by: { $0.zIndex < $1.zIndex }) {
            let holder = attributes.isInLane ? lane(of: attributes.indexPath.section) : self
            guard attributes.frame.intersects(holder.surroundings), let view = view(at: attributes.place) else {
                continue
            }
            gone[attributes.place] = nil
            (view.frame, view.alpha, view.isHidden) = (attributes.frame, attributes.alpha, attributes.isHidden)
            (view.transform, view.layer.zPosition) = (attributes.transform, CGFloat(attributes.zIndex))
            if !CATransform3DEqualToTransform(view.layer.transform, attributes.transform3D) {
                view.layer.transform = attributes.transform3D
            }
            view.apply(attributes)
            if view.holder !== holder { holder.addSubview(view) }
        }
        for place in gone.keys { shown.removeValue(forKey: place)?.removeFromSuperview() }
    }

    /// Where all its sections are lists, that of the first. A `List` then shows it.
    package var listConfiguration: UICollectionLayoutListConfiguration? {
        (collectionViewLayout as? UICollectionViewCompositionalLayout)?.commonList
    }

    /// The data source is asked once for each view that is shown.
    package func view(at place: Place) -> UICollectionReusableView? {
        if let known = shown[place] { return known }
        if let kind = place.kind {
            shown[place] = dataSource?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: place.path)
        } else if let cell = dataSource?.collectionView(self, cellForItemAt: place.path) {
            (shown[place], cell.isSelected) = (cell, selection.contains(place.path))
            itemDelegate?.collectionView(self, willDisplay: cell, forItemAt: place.path)
            if listConfiguration != nil { cell.list = self }
        }
        return shown[place]
    }

    /// The size that a view asks for. One that lies far beyond what is shown keeps its estimate for now.
    func fittedSize(of place: Place, _ size: CGSize, estimates: (width: Bool, height: Bool), at distance: CGFloat)
        -> CGSize
    {
        guard estimates.width || estimates.height else { return size }
        if let known = fittedSizes[place] { return known }
        guard distance <= 2 * max(surroundings.maxX, surroundings.maxY) else {
            firstEstimate = min(firstEstimate, distance)
            return size
        }
        let attributes = UICollectionViewLayoutAttributes(place, frame: CGRect(origin: .zero, size: size))
        attributes.estimates = estimates
        fittedSizes[place] = view(at: place)?.preferredLayoutAttributesFitting(attributes).frame.size
        return fittedSizes[place] ?? size
    }

    func forgetFrames() {
        prepared = nil
        setNeedsLayout()
    }

    package func select(_ cell: UICollectionViewCell) {
        guard allowsSelection, let path = indexPath(for: cell) else { return }
        setSelection(allowsMultipleSelection ? selection.symmetricDifference([path]) : [path])
        if selection.contains(path) { itemDelegate?.collectionView(self, didSelectItemAt: path) }
    }

    private var itemDelegate: (any UICollectionViewDelegate)? { delegate as? any UICollectionViewDelegate }

    private func setSelection(_ new: Set<IndexPath>) {
        for path in exchange(&selection, with: new).symmetricDifference(new) {
            cellForItem(at: path)?.isSelected = new.contains(path)
        }
    }

    private func prepareLayout() {
        let isResized = prepared?.size != bounds.size
        guard
            isResized || firstEstimate < max(surroundings.maxX, surroundings.maxY)
                || prepared != bounds && collectionViewLayout.shouldInvalidateLayout(forBoundsChange: bounds)
        else { return }
        if isResized { fittedSizes = [:] }
        (prepared, firstEstimate) = (bounds, .infinity)
        collectionViewLayout.prepare()
        contentSize = collectionViewLayout.collectionViewContentSize
        for section in lanes.keys where collectionViewLayout.lanes[section] == nil {
            lanes.removeValue(forKey: section)?.removeFromSuperview()
        }
    }

    private func lane(of section: Int) -> UIScrollView {
        let scroller = lanes[section] ?? UIScrollView()
        if lanes.updateValue(scroller, forKey: section) == nil { addSubview(scroller) }
        guard let lane = collectionViewLayout.lanes[section] else { return scroller }
        if lane.snaps, scroller.isDragging { Fidelity.ignore("the paging of a collection's section", lasts: true) }
        (scroller.frame, scroller.contentSize) = (
            lane.frame, CGSize(width: lane.contentWidth, height: lane.frame.height)
        )
        (scroller.showsHorizontalScrollIndicator, scroller.contentInsetAdjustmentBehavior) = (false, .never)
        return scroller
    }

    private func adoptLayout() {
        collectionViewLayout.collectionView = self
        forgetFrames()
    }
}

extension UIScrollView {
    /// What it shows, and half as much again on each side.
    fileprivate var surroundings: CGRect { bounds.insetBy(dx: -bounds.width / 2, dy: -bounds.height / 2) }
}
