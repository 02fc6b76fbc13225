import Foundation
import Platform

public struct NSCollectionLayoutContainer: Sendable {
    public let contentSize: CGSize
    public let effectiveContentSize: CGSize
}

public protocol NSCollectionLayoutEnvironment {
    var container: NSCollectionLayoutContainer { get }
    var traitCollection: UITraitCollection { get }
}

public typealias UICollectionViewCompositionalLayoutSectionProvider = (Int, any NSCollectionLayoutEnvironment) ->
    NSCollectionLayoutSection?

open class UICollectionViewCompositionalLayoutConfiguration: NSObject {
    open var scrollDirection: UICollectionView.ScrollDirection = .vertical
    open var interSectionSpacing: CGFloat = 0
}

open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
    private struct Environment: NSCollectionLayoutEnvironment {
        let container: NSCollectionLayoutContainer
        let traitCollection: UITraitCollection = .current
    }

    @Shown open var configuration: UICollectionViewCompositionalLayoutConfiguration = .init()
    private let provider: UICollectionViewCompositionalLayoutSectionProvider

    public init(
        sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
        configuration: UICollectionViewCompositionalLayoutConfiguration = .init()
    ) {
        provider = sectionProvider
        super.init()
        self.configuration = configuration
    }

    public convenience init(
        section: NSCollectionLayoutSection, configuration: UICollectionViewCompositionalLayoutConfiguration = .init()
    ) {
        self.init(sectionProvider: { _, _ in section }, configuration: configuration)
    }

    /// `coder` has no effect: there are no storyboards.
    public required init?(coder: NSCoder) { nil }

    public static func list(using configuration: UICollectionLayoutListConfiguration)
        -> UICollectionViewCompositionalLayout
    {
        UICollectionViewCompositionalLayout(section: .list(using: configuration, layoutEnvironment: nil))
    }

    private var room: CGSize { collectionView.map { $0.bounds.inset(by: $0.contentInset).size } ?? .zero }

    private func section(at index: Int) -> NSCollectionLayoutSection? {
        provider(
            index,
            Environment(
                container: NSCollectionLayoutContainer(
                    contentSize: collectionView?.bounds.size ?? .zero, effectiveContentSize: room)))
    }

    /// That of the first section, where all are lists of one appearance.
    var commonList: UICollectionLayoutListConfiguration? {
        let lists = (0..<(collectionView?.numberOfSections ?? 0)).lazy.map { self.section(at: $0)?.list }
        guard case let first?? = lists.first else { return nil }
        return lists.allSatisfy { $0?.appearance == first.appearance } ? first : nil
    }

    open override func prepare() {
        guard let view = collectionView else { return }

        var (all, end): ([UICollectionViewLayoutAttributes], CGFloat) = ([], 0)
        lanes = [:]
        for index in 0..<view.numberOfSections {
            guard let section = section(at: index) else { continue }
            if section.list != nil { Fidelity.approximate("the look of a list among other sections", lasts: true) }
            if index > 0 { end += configuration.interSectionSpacing }
            var filler = SectionFiller(
                section: section, index: index, view: view, room: room, isVertical: isVertical, start: end)
            end = filler.fill()
            (all, lanes[index]) = (all + filler.placed, filler.lane)
        }
        arrangement = (
            all, isVertical ? CGSize(width: room.width, height: end) : CGSize(width: end, height: room.height)
        )
    }
}

/// Gives the items of one section their frames, group by group.
@MainActor
private struct SectionFiller {
    let section: NSCollectionLayoutSection
    let index: Int
    let view: UICollectionView
    let room: CGSize
    let isVertical: Bool
    let start: CGFloat
    var placed: [UICollectionViewLayoutAttributes] = []
    var lane: UICollectionViewLayout.Lane?
    var items: Range<Int> = 0..<0

    private var inner: CGSize {
        let insets = section.contentInsets
        return CGSize(
            width: room.width - (isVertical ? insets.leading + insets.trailing : 0),
            height: room.height - (isVertical ? 0 : insets.top + insets.bottom))
    }

    /// - Returns: Where it ends.
    mutating func fill() -> CGFloat {
        items = 0..<view.numberOfItems(inSection: index)
        let insets = section.contentInsets
        let isLane = section.orthogonalScrollingBehavior != .none
        guard isVertical else {
            if isLane || !section.boundarySupplementaryItems.isEmpty {
                Fidelity.ignore("the headers and inner scrolling of a sideways compositional layout", lasts: true)
            }
            return addGroups(from: CGPoint(x: start + insets.leading, y: insets.top), isAcross: true).x
                + insets.trailing
        }
        var y = addBoundaries(areFooters: false, at: start) + insets.top
        if isLane {
            let first = placed.count
            let spare =
                section.orthogonalScrollingBehavior == .groupPagingCentered
                ? (inner.width - section.group.layoutSize.size(in: inner).width) / 2 : 0
            let end = addGroups(from: CGPoint(x: insets.leading + spare, y: y), isAcross: true)
            for item in placed[first...] { (item.frame.origin.y, item.isInLane) = (item.frame.minY - y, true) }
            lane = .init(
                frame: CGRect(x: 0, y: y, width: room.width, height: end.y - y),
                contentWidth: end.x + spare + insets.trailing, snaps: section.orthogonalScrollingBehavior != .continuous
            )
            y = end.y
        } else {
            y = addGroups(from: CGPoint(x: insets.leading, y: y), isAcross: false).y
        }
        return addBoundaries(areFooters: true, at: y + insets.bottom)
    }

    private mutating func addBoundaries(areFooters: Bool, at y: CGFloat) -> CGFloat {
        var end = y
        for item in section.boundarySupplementaryItems where item.isFooter == areFooters {
            let place = UICollectionView.Place(path: IndexPath(item: 0, section: index), kind: item.elementKind)
            let size = view.fittedSize(
                of: place, item.layoutSize.size(in: inner), estimates: item.layoutSize.estimates, at: y)
            let share: CGFloat =
                [.topLeading: 0, .bottomLeading: 0, .topTrailing: 1, .bottomTrailing: 1][item.alignment] ?? 0.5
            let origin = CGPoint(x: section.contentInsets.leading + (inner.width - size.width) * share, y: y)
            placed.append(.init(place, frame: CGRect(origin: origin, size: size).inset(by: item.insets)))
            placed.last?.zIndex = item.zIndex
            end = max(end, y + size.height)
        }
        return end
    }

    /// - Returns: The far corner of them all.
    private mutating func addGroups(from origin: CGPoint, isAcross: Bool) -> CGPoint {
        var (next, end) = (origin, origin)
        while !items.isEmpty {
            let size = add(section.group, at: next, size: section.group.layoutSize.size(in: inner))
            end = CGPoint(x: max(end.x, next.x + size.width), y: max(end.y, next.y + size.height))
            if isAcross {
                next.x = end.x + section.interGroupSpacing
            } else {
                next.y = end.y + section.interGroupSpacing
            }
        }
        return end
    }

    /// - Returns: The room that it takes, with its edge spacing.
    private mutating func add(_ item: NSCollectionLayoutItem, at corner: CGPoint, size: CGSize) -> CGSize {
        let edges = item.edgeSpacing?.insets ?? .zero
        var frame = CGRect(origin: CGPoint(x: corner.x + edges.leading, y: corner.y + edges.top), size: size)
        let (estimates, insets) = (item.layoutSize.estimates, item.insets)
        if let group = item as? NSCollectionLayoutGroup {
            let used = addItems(of: group, in: frame.inset(by: insets))
            if estimates.width { frame.size.width = used.width }
            if estimates.height { frame.size.height = used.height }
        } else if let number = items.popFirst() {
            let place = UICollectionView.Place(path: IndexPath(item: number, section: index))
            let own = view.fittedSize(
                of: place, frame.inset(by: insets).size, estimates: estimates, at: max(frame.minX, frame.minY))
            frame.size = CGSize(
                width: own.width + insets.left + insets.right, height: own.height + insets.top + insets.bottom)
            placed.append(.init(place, frame: frame.inset(by: insets)))
        }
        return CGSize(
            width: frame.width + edges.leading + edges.trailing, height: frame.height + edges.top + edges.bottom)
    }

    /// Its items take turns for as long as they fit. Their shares are of the length that the gaps leave.
    private mutating func addItems(of group: NSCollectionLayoutGroup, in frame: CGRect) -> CGSize {
        let along: WritableKeyPath<CGSize, CGFloat> = group.isHorizontal ? \.width : \.height
        let across: WritableKeyPath<CGSize, CGFloat> = group.isHorizontal ? \.height : \.width
        func item(_ slot: Int) -> NSCollectionLayoutItem { group.subitems[slot % group.subitems.count] }
        func length(_ slot: Int, in room: CGSize) -> CGFloat { item(slot).layoutSize.size(in: room)[keyPath: along] }
        let limit = frame.size[keyPath: along]
        let isOpenEnded = group.isHorizontal ? group.layoutSize.estimates.width : group.layoutSize.estimates.height
        let isSelfSized = group.subitems.contains {
            group.isHorizontal ? $0.layoutSize.estimates.width : $0.layoutSize.estimates.height
        }
        var (gap, room) = (group.interItemSpacing?.spacing ?? 0, frame.size)
        var slots = group.count ?? (isOpenEnded ? group.subitems.count : isSelfSized ? items.count : 0)
        if slots == 0 {
            let bare = CGSize(width: group.isHorizontal ? 0 : room.width, height: group.isHorizontal ? room.height : 0)
            var (total, fixed): (CGFloat, CGFloat) = (0, 0)
            while slots < 1000 {
                let edges = item(slots).edgeSpacing?.insets ?? .zero
                total +=
                    length(slots, in: room)
                    + (group.isHorizontal ? edges.leading + edges.trailing : edges.top + edges.bottom)
                fixed += length(slots, in: bare)
                guard slots == 0 || total <= limit + 0.01 && fixed + gap * CGFloat(slots) <= limit + 0.01 else { break }
                slots += 1
            }
        }
        if !isSelfSized { room[keyPath: along] -= gap * CGFloat(slots - 1) }
        if group.interItemSpacing?.isFlexible == true, !isSelfSized, !group.isDivided, slots > 1 {
            gap = max(gap, (limit - (0..<slots).reduce(0) { $0 + length($1, in: room) }) / CGFloat(slots - 1))
        }
        var used = CGSize.zero
        for slot in 0..<slots {
            guard !items.isEmpty else { break }
            var size = item(slot).layoutSize.size(in: room)
            if group.isDivided { size[keyPath: along] = room[keyPath: along] / CGFloat(slots) }
            let (offset, before) = (slot == 0 ? 0 : used[keyPath: along] + gap, (placed.count, items))
            size = add(
                item(slot),
                at: CGPoint(
                    x: frame.minX + (group.isHorizontal ? offset : 0), y: frame.minY + (group.isHorizontal ? 0 : offset)
                ), size: size)
            if isSelfSized, !isOpenEnded, group.count == nil, slot > 0, offset + size[keyPath: along] > limit + 0.01 {
                placed.removeSubrange(before.0...)
                items = before.1
                break
            }
            used[keyPath: along] = offset + size[keyPath: along]
            used[keyPath: across] = max(used[keyPath: across], size[keyPath: across])
        }
        return used
    }
}

extension NSCollectionLayoutItem {
    /// As Apple documents, they count for nothing along an estimated length.
    fileprivate var insets: UIEdgeInsets {
        let (own, estimates) = (contentInsets, layoutSize.estimates)
        return UIEdgeInsets(
            top: estimates.height ? 0 : own.top, left: estimates.width ? 0 : own.leading,
            bottom: estimates.height ? 0 : own.bottom, right: estimates.width ? 0 : own.trailing)
    }
}
