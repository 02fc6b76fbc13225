import SwiftUI
import TestSupport
import Testing

@MainActor
@Suite struct CollectionTests {
    private typealias Source = UICollectionViewDiffableDataSource<Int, String>

    private func size(_ width: NSCollectionLayoutDimension, _ height: NSCollectionLayoutDimension)
        -> NSCollectionLayoutSize
    {
        NSCollectionLayoutSize(widthDimension: width, heightDimension: height)
    }

    private func snapshot(_ sections: [String]...) -> NSDiffableDataSourceSnapshot<Int, String> {
        var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
        for (index, items) in sections.enumerated() {
            snapshot.appendSections([index])
            snapshot.appendItems(items)
        }
        return snapshot
    }

    /// Each cell asks for 30 points of width and of height for each character.
    private func collection(_ layout: UICollectionViewLayout, _ items: [String]) -> (UICollectionView, Source, Stage) {
        let view = UICollectionView(frame: .zero, collectionViewLayout: layout)
        let cell = UICollectionView.CellRegistration<UICollectionViewCell, String> { cell, _, item in
            cell.contentConfiguration = UIHostingConfiguration {
                Color.red.frame(width: 30 * CGFloat(item.count), height: 30 * CGFloat(item.count))
            }.margins(.all, 0)
        }
        let source = Source(collectionView: view) { $0.dequeueConfiguredReusableCell(using: cell, for: $1, item: $2) }
        source.apply(snapshot(items))
        return (view, source, Stage(hosting: view))
    }

    private func places(in view: UICollectionView) -> [[CGFloat]] { view.visibleCells.map(\.place) }

    @Test func aSnapshotKeepsItsOrder() {
        var snapshot = snapshot(["a", "b"], ["c"])
        snapshot.insertItems(["d"], afterItem: "a")
        snapshot.moveItem("c", beforeItem: "a")
        snapshot.deleteItems(["b"])
        snapshot.insertSections([7], beforeSection: 1)
        #expect(snapshot.itemIdentifiers == ["c", "a", "d"] && snapshot.sectionIdentifiers == [0, 7, 1])
        snapshot.deleteSections([0])
        #expect(snapshot.numberOfItems == 0 && snapshot.sectionIdentifier(containingItem: "a") == nil)
    }

    @Test func aGroupSharesWhatItsGapsLeave() {
        let group = NSCollectionLayoutGroup.horizontal(
            layoutSize: size(.fractionalWidth(1), .absolute(50)),
            subitems: [.init(layoutSize: size(.fractionalWidth(0.5), .fractionalHeight(1)))])
        group.interItemSpacing = .fixed(20)
        let section = NSCollectionLayoutSection(group: group)
        (section.interGroupSpacing, section.contentInsets) = (
            5, NSDirectionalEdgeInsets(top: 1, leading: 10, bottom: 2, trailing: 10)
        )
        let (view, source, stage) = collection(UICollectionViewCompositionalLayout(section: section), ["a", "b", "c"])
        #expect(places(in: view) == [[10, 1, 180, 50], [210, 1, 180, 50], [10, 56, 180, 50]])
        #expect(view.contentSize.height == 108 && stage.reports.isEmpty)
        source.apply(snapshot(["c"]))
        stage.settle()
        #expect(places(in: view) == [[10, 1, 180, 50]] && source.indexPath(for: "c") == IndexPath(item: 0, section: 0))
    }

    @Test func estimatesGiveWayToTheCellsOwnSizes() {
        let group = NSCollectionLayoutGroup.horizontal(
            layoutSize: size(.absolute(100), .estimated(9)),
            subitems: [.init(layoutSize: size(.estimated(9), .estimated(9)))])
        let (view, source, stage) = collection(
            UICollectionViewCompositionalLayout(section: .init(group: group)), ["a", "bb", "c"])
        withExtendedLifetime((source, stage)) {
            #expect(places(in: view) == [[0, 0, 30, 30], [30, 0, 60, 60], [0, 60, 30, 30]])
        }
    }

    @Test func onlyCellsNearTheScreenAreMeasured() {
        let row = size(.fractionalWidth(1), .estimated(100))
        let section = NSCollectionLayoutSection(group: .vertical(layoutSize: row, subitems: [.init(layoutSize: row)]))
        let (view, source, stage) = collection(
            UICollectionViewCompositionalLayout(section: section), (1000..<3000).map(String.init))
        withExtendedLifetime((source, stage)) {
            #expect(view.visibleCells.count == 7 && view.contentSize.height < 201_000)
        }
    }

    @Test func aSectionScrollsSidewaysByItself() {
        let section = NSCollectionLayoutSection(
            group: .horizontal(
                layoutSize: size(.absolute(300), .absolute(80)),
                subitems: [.init(layoutSize: size(.fractionalWidth(1), .fractionalHeight(1)))]))
        section.orthogonalScrollingBehavior = .continuous
        let (view, source, stage) = collection(
            UICollectionViewCompositionalLayout(section: section), ["a", "b", "c", "d"])
        #expect(
            view.indexPathsForVisibleItems.map(\.item) == [0, 1] && view.contentSize == CGSize(width: 400, height: 80))
        stage.drag(from: CGPoint(x: 390, y: 40), to: CGPoint(x: 10, y: 40))
        stage.settle()
        #expect(view.indexPathsForVisibleItems.compactMap(source.itemIdentifier) == ["b", "c"])
    }

    @Test func aSubclassOfTheFlowLayoutMovesItsCells() {
        final class Stairs: UICollectionViewFlowLayout {
            override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
                let all = super.layoutAttributesForElements(in: rect)
                for item in all ?? [] { item.frame.origin = CGPoint(x: 0, y: 100 * item.indexPath.item) }
                return all
            }
        }
        let layout = Stairs()
        layout.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
        let (view, source, stage) = collection(layout, ["a", "bb"])
        withExtendedLifetime((source, stage)) { #expect(places(in: view) == [[0, 0, 30, 30], [0, 100, 60, 60]]) }
    }

    @Test func aListShowsItsHeadersAndTakesTaps() throws {
        var style = UICollectionLayoutListConfiguration(appearance: .plain)
        style.headerMode = .firstItemInSection
        let view = UICollectionView(
            frame: .zero, collectionViewLayout: UICollectionViewCompositionalLayout.list(using: style))
        let cell = UICollectionView.CellRegistration<UICollectionViewListCell, String> { cell, _, item in
            var content = cell.defaultContentConfiguration()
            content.text = item
            cell.contentConfiguration = content
        }
        let source = Source(collectionView: view) { $0.dequeueConfiguredReusableCell(using: cell, for: $1, item: $2) }
        source.apply(snapshot(["Fruit", "Fig", "Pear"]))
        let stage = Stage(hosting: view)
        #expect(Set(stage.texts) == ["Fruit", "Fig", "Pear"] && stage.reports.isEmpty)
        try stage.tap("Pear")
        #expect(view.indexPathsForSelectedItems?.compactMap(source.itemIdentifier) == ["Pear"])
    }

    @Test func aTableFollowsItsSnapshotsAndIsRefreshed() async throws {
        let table = UITableView()
        let source = UITableViewDiffableDataSource<Int, String>(tableView: table) { _, _, item in
            let cell = UITableViewCell()
            cell.textLabel?.text = item
            return cell
        }
        await source.apply(snapshot(["old"]))
        let (control, fresh) = (UIRefreshControl(), snapshot(["new"]))
        control.addAction(UIAction { _ in source.apply(fresh) { control.endRefreshing() } }, for: .valueChanged)
        table.refreshControl = control
        let stage = Stage(hosting: table)
        #expect(stage.texts == ["old"])
        stage.drag(from: CGPoint(x: 200, y: 100), to: CGPoint(x: 200, y: 700))
        try await waitUntil("the refreshed row") { stage.texts.contains("new") }
        #expect(!control.isRefreshing)
    }
}
