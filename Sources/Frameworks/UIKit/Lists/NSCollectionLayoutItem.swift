import Foundation
import Platform

public struct NSCollectionLayoutDimension: Sendable {
    private enum Kind { case width, height, absolute, estimated }

    private let kind: Kind
    public let dimension: CGFloat

    public static func fractionalWidth(_ share: CGFloat) -> Self { Self(kind: .width, dimension: share) }
    public static func fractionalHeight(_ share: CGFloat) -> Self { Self(kind: .height, dimension: share) }
    public static func absolute(_ length: CGFloat) -> Self { Self(kind: .absolute, dimension: length) }
    public static func estimated(_ length: CGFloat) -> Self { Self(kind: .estimated, dimension: length) }

    public var isEstimated: Bool { kind == .estimated }

    func length(in room: CGSize) -> CGFloat {
        dimension * (kind == .width ? room.width : kind == .height ? room.height : 1)
    }
}

public struct NSCollectionLayoutSize: Sendable {
    public let widthDimension: NSCollectionLayoutDimension
    public let heightDimension: NSCollectionLayoutDimension

    public init(widthDimension: NSCollectionLayoutDimension, heightDimension: NSCollectionLayoutDimension) {
        (self.widthDimension, self.heightDimension) = (widthDimension, heightDimension)
    }

    var estimates: (width: Bool, height: Bool) { (widthDimension.isEstimated, heightDimension.isEstimated) }

    func size(in room: CGSize) -> CGSize {
        CGSize(width: widthDimension.length(in: room), height: heightDimension.length(in: room))
    }
}

public struct NSCollectionLayoutSpacing: Sendable {
    public let spacing: CGFloat
    public let isFlexible: Bool

    public static func fixed(_ spacing: CGFloat) -> Self { Self(spacing: spacing, isFlexible: false) }
    public static func flexible(_ spacing: CGFloat) -> Self { Self(spacing: spacing, isFlexible: true) }
}

public struct NSCollectionLayoutEdgeSpacing: Sendable {
    let insets: NSDirectionalEdgeInsets

    public init(
        leading: NSCollectionLayoutSpacing?, top: NSCollectionLayoutSpacing?, trailing: NSCollectionLayoutSpacing?,
        bottom: NSCollectionLayoutSpacing?
    ) {
        if [leading, top, trailing, bottom].contains(where: { $0?.isFlexible == true }) {
            Fidelity.approximate("a flexible NSCollectionLayoutEdgeSpacing", lasts: true)
        }
        insets = NSDirectionalEdgeInsets(
            top: top?.spacing ?? 0, leading: leading?.spacing ?? 0, bottom: bottom?.spacing ?? 0,
            trailing: trailing?.spacing ?? 0)
    }
}

open class NSCollectionLayoutItem: NSObject {
    public let layoutSize: NSCollectionLayoutSize
    open var contentInsets: NSDirectionalEdgeInsets = .zero
    open var edgeSpacing: NSCollectionLayoutEdgeSpacing?

    public init(layoutSize: NSCollectionLayoutSize) { self.layoutSize = layoutSize }
}

open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
    open var interItemSpacing: NSCollectionLayoutSpacing?
    public let subitems: [NSCollectionLayoutItem]
    let isHorizontal: Bool
    /// How often its one item is repeated, where that is not as often as it fits.
    let count: Int?
    /// Whether the repeats share its length equally, whatever their item says.
    let isDivided: Bool

    private init(
        _ size: NSCollectionLayoutSize, _ subitems: [NSCollectionLayoutItem], isHorizontal: Bool, count: Int? = nil,
        isDivided: Bool = false
    ) {
        precondition(!subitems.isEmpty && count ?? 1 > 0, "A layout group needs at least one item.")
        (self.subitems, self.isHorizontal, self.count, self.isDivided) = (subitems, isHorizontal, count, isDivided)
        super.init(layoutSize: size)
    }

    public static func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
        -> NSCollectionLayoutGroup
    { .init(layoutSize, subitems, isHorizontal: true) }
    public static func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
        -> NSCollectionLayoutGroup
    { .init(layoutSize, subitems, isHorizontal: false) }
    public static func horizontal(
        layoutSize: NSCollectionLayoutSize, repeatingSubitem item: NSCollectionLayoutItem, count: Int
    ) -> NSCollectionLayoutGroup { .init(layoutSize, [item], isHorizontal: true, count: count) }
    public static func vertical(
        layoutSize: NSCollectionLayoutSize, repeatingSubitem item: NSCollectionLayoutItem, count: Int
    ) -> NSCollectionLayoutGroup { .init(layoutSize, [item], isHorizontal: false, count: count) }
    public static func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
        -> NSCollectionLayoutGroup
    { .init(layoutSize, [subitem], isHorizontal: true, count: count, isDivided: true) }
    public static func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
        -> NSCollectionLayoutGroup
    { .init(layoutSize, [subitem], isHorizontal: false, count: count, isDivided: true) }
}

public enum NSRectAlignment: Sendable {
    case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing
}

open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
    public let elementKind: String
    public let alignment: NSRectAlignment
    @Undrawn("pinToVisibleBounds") open var pinToVisibleBounds: Bool = false
    open var zIndex: Int = 1

    public init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment) {
        if [.none, .leading, .trailing].contains(alignment) {
            Fidelity.approximate("a supplementary item beside its section", lasts: true)
        }
        (self.elementKind, self.alignment) = (elementKind, alignment)
        super.init(layoutSize: layoutSize)
    }

    var isFooter: Bool { [.bottomLeading, .bottom, .bottomTrailing].contains(alignment) }
}

public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Sendable {
    case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
}

open class NSCollectionLayoutSection: NSObject {
    open var contentInsets: NSDirectionalEdgeInsets = .zero
    open var interGroupSpacing: CGFloat = 0

    open var orthogonalScrollingBehavior: UICollectionLayoutSectionOrthogonalScrollingBehavior = .none
    open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
    let group: NSCollectionLayoutGroup
    private(set) var list: UICollectionLayoutListConfiguration?

    public init(group: NSCollectionLayoutGroup) { self.group = group }

    /// `layoutEnvironment` has no effect: a list is as wide as its collection.
    public static func list(
        using configuration: UICollectionLayoutListConfiguration,
        layoutEnvironment: (any NSCollectionLayoutEnvironment)?
    ) -> NSCollectionLayoutSection {
        let row = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
        let section = NSCollectionLayoutSection(group: .horizontal(layoutSize: row, subitems: [.init(layoutSize: row)]))
        section.list = configuration
        if configuration.headerMode == .supplementary {
            section.boundarySupplementaryItems.append(
                .init(layoutSize: row, elementKind: UICollectionView.elementKindSectionHeader, alignment: .top))
        }
        if configuration.footerMode == .supplementary {
            section.boundarySupplementaryItems.append(
                .init(layoutSize: row, elementKind: UICollectionView.elementKindSectionFooter, alignment: .bottom))
        }
        return section
    }
}

public struct UICollectionLayoutListConfiguration {
    public enum Appearance: Sendable { case plain, grouped, insetGrouped, sidebar, sidebarPlain }
    public enum HeaderMode: Sendable { case none, supplementary, firstItemInSection }
    public enum FooterMode: Sendable { case none, supplementary }
    public typealias SwipeActionsConfigurationProvider = (IndexPath) -> UISwipeActionsConfiguration?

    public var appearance: Appearance
    public var showsSeparators: Bool = true
    public var backgroundColor: UIColor?
    public var headerMode: HeaderMode = .none
    public var footerMode: FooterMode = .none
    public var leadingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider?
    public var trailingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider?

    public init(appearance: Appearance) { self.appearance = appearance }
}
