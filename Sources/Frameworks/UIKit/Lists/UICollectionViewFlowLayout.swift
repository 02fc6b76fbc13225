import Foundation
import Platform

/// Its requirements have no effect unless they are implemented.
public protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {
    func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath)
        -> CGSize
    func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt section: Int)
        -> UIEdgeInsets
    func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat
    func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat
    func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForHeaderInSection section: Int
    ) -> CGSize
    func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForFooterInSection section: Int
    ) -> CGSize
}

extension UICollectionViewDelegateFlowLayout {
    public func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath
    ) -> CGSize { layout.flow.itemSize }
    public func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt section: Int)
        -> UIEdgeInsets
    { layout.flow.sectionInset }
    public func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat { layout.flow.minimumLineSpacing }
    public func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat { layout.flow.minimumInteritemSpacing }
    public func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForHeaderInSection section: Int
    ) -> CGSize { layout.flow.headerReferenceSize }

    public func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForFooterInSection section: Int
    ) -> CGSize { layout.flow.footerReferenceSize }
}

extension UICollectionViewLayout {
    fileprivate var flow: UICollectionViewFlowLayout {
        self as? UICollectionViewFlowLayout ?? UICollectionViewFlowLayout()
    }
}

open class UICollectionViewFlowLayout: UICollectionViewLayout {

    public nonisolated static let automaticSize: CGSize = CGSize(
        width: CGFloat.greatestFiniteMagnitude, height: .greatestFiniteMagnitude)

    @Shown open var scrollDirection: UICollectionView.ScrollDirection = .vertical
    @Shown open var itemSize: CGSize = CGSize(width: 50, height: 50)
    @Shown open var minimumLineSpacing: CGFloat = 10
    @Shown open var minimumInteritemSpacing: CGFloat = 10
    @Shown open var sectionInset: UIEdgeInsets = .zero
    @Shown open var headerReferenceSize: CGSize = .zero
    @Shown open var estimatedItemSize: CGSize = .zero
    @Shown open var footerReferenceSize: CGSize = .zero
    @Undrawn("sectionHeadersPinToVisibleBounds") open var sectionHeadersPinToVisibleBounds: Bool = false

    /// Fills each line, and spreads its items out to the edges. The last line keeps the spacing of the one before,
    /// where all its items have one size.
    open override func prepare() {
        guard let view = collectionView else { return }
        // It is worked out as if it scrolled downwards.
        func upright(_ size: CGSize) -> CGSize {
            scrollDirection == .vertical ? size : CGSize(width: size.height, height: size.width)
        }
        let sizer = view.delegate as? any UICollectionViewDelegateFlowLayout
        let breadth = upright(view.bounds.inset(by: view.contentInset).size).width
        var (places, y): ([UICollectionViewLayoutAttributes], CGFloat) = ([], 0)
        func add(_ path: IndexPath, kind: String? = nil, x: CGFloat, y: CGFloat, _ size: CGSize) {
            let origin = upright(CGSize(width: x, height: y))
            places.append(
                .init(
                    .init(path: path, kind: kind),
                    frame: CGRect(origin: CGPoint(x: origin.width, y: origin.height), size: upright(size))))
        }
        func addBand(_ kind: String, in section: Int, _ size: CGSize) {
            guard case let height = upright(size).height, height > 0 else { return }
            add(IndexPath(item: 0, section: section), kind: kind, x: 0, y: y, CGSize(width: breadth, height: height))
            y += height
        }
        // How far the items so far would reach, were they packed without gaps.
        var reach: CGFloat = 0
        func size(at path: IndexPath) -> CGSize {
            var size = sizer?.collectionView(view, layout: self, sizeForItemAt: path) ?? itemSize
            guard estimatedItemSize != .zero else { return upright(size) }
            if estimatedItemSize != Self.automaticSize, size == itemSize { size = estimatedItemSize }
            size = upright(view.fittedSize(of: .init(path: path), size, estimates: (true, true), at: reach))
            reach += size.height * min(1, size.width / max(breadth, 1))
            return size
        }
        for section in 0..<view.numberOfSections {
            addBand(
                UICollectionView.elementKindSectionHeader, in: section,
                sizer?.collectionView(view, layout: self, referenceSizeForHeaderInSection: section)
                    ?? headerReferenceSize)
            let inset = sizer?.collectionView(view, layout: self, insetForSectionAt: section) ?? sectionInset
            let (before, after) = (
                upright(CGSize(width: inset.left, height: inset.top)),
                upright(CGSize(width: inset.right, height: inset.bottom))
            )
            let lineGap =
                sizer?.collectionView(view, layout: self, minimumLineSpacingForSectionAt: section) ?? minimumLineSpacing
            let gap =
                sizer?.collectionView(view, layout: self, minimumInteritemSpacingForSectionAt: section)
                ?? minimumInteritemSpacing
            let sizes = (0..<view.numberOfItems(inSection: section)).map {
                size(at: IndexPath(item: $0, section: section))
            }
            let (room, isUniform) = (breadth - before.width - after.width, sizes.allSatisfy { $0 == sizes[0] })
            y += before.height
            var start = 0
            while start < sizes.count {
                var (end, used) = (start + 1, sizes[start].width)
                while end < sizes.count, used + sizes[end].width + gap * CGFloat(end - start) <= room + 0.01 {
                    (used, end) = (used + sizes[end].width, end + 1)
                }
                let slots =
                    isUniform
                    ? max(1, ((room + gap + 0.01) / max(sizes[0].width + gap, 0.01)).rounded(.down))
                    : CGFloat(end - start)
                let spare = room - (isUniform ? slots * sizes[0].width : used)
                let isSpread = isUniform || end < sizes.count
                let height = sizes[start..<end].map(\.height).max() ?? 0
                var x = before.width + (slots == 1 && (isSpread || spare < gap + used) ? spare / 2 : 0)
                for item in start..<end {
                    add(
                        IndexPath(item: item, section: section), x: x, y: y + (height - sizes[item].height) / 2,
                        sizes[item])
                    x += sizes[item].width + (isSpread ? spare / max(1, slots - 1) : gap)
                }
                (start, y) = (end, y + height + (end < sizes.count ? lineGap : 0))
            }
            y += after.height
            addBand(
                UICollectionView.elementKindSectionFooter, in: section,
                sizer?.collectionView(view, layout: self, referenceSizeForFooterInSection: section)
                    ?? footerReferenceSize)
        }
        arrangement = (places, upright(CGSize(width: breadth, height: y)))
    }
}
