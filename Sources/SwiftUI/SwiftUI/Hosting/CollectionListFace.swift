/// A collection whose sections are lists, which is what SwiftUI's `List` is made of on iOS.
struct CollectionListFace: View {
    let collection: UICollectionView
    let style: UICollectionLayoutListConfiguration
    let revision: Int

    var body: some View {
        let firstRow = style.headerMode == .firstItemInSection ? 1 : 0
        let list = List {
            ForEach(0..<collection.numberOfSections, id: \.self) { section in
                let (count, first) = (
                    collection.numberOfItems(inSection: section), IndexPath(item: 0, section: section)
                )
                Section {
                    ForEach(min(firstRow, count)..<count, id: \.self) { row(IndexPath(item: $0, section: section)) }
                } header: {
                    if style.headerMode == .supplementary || firstRow == 1 && count > 0 {
                        band(.init(path: first, kind: firstRow == 1 ? nil : UICollectionView.elementKindSectionHeader))
                    }
                } footer: {
                    if style.footerMode == .supplementary {
                        band(.init(path: first, kind: UICollectionView.elementKindSectionFooter))
                    }
                }
            }
        }
        .scrollContentBackground(style.backgroundColor == nil ? .automatic : .hidden)
        .background(Color(style.backgroundColor ?? .clear))
        .listing(for: collection)
        switch style.appearance {
        case .plain, .sidebarPlain: list.listStyle(.plain)
        case .grouped: list.listStyle(.grouped)
        case .insetGrouped: list.listStyle(.insetGrouped)
        case .sidebar: list.listStyle(.sidebar)
        }
    }

    @ViewBuilder
    private func row(_ path: IndexPath) -> some View {
        if let cell = collection.view(at: .init(path: path)) as? UICollectionViewCell {
            ListRow(
                cell: cell,
                swipes: (
                    style.leadingSwipeActionsConfigurationProvider?(path),
                    style.trailingSwipeActionsConfigurationProvider?(path)
                ), revision: revision
            ) { [collection] in collection.select(cell) }
            .listRowSeparator(style.showsSeparators && cell is UICollectionViewListCell ? .automatic : .hidden)
        }
    }

    @ViewBuilder
    private func band(_ place: UICollectionView.Place) -> some View {
        let view = collection.view(at: place)
        let configuration = (view as? UICollectionViewCell)?.contentConfiguration
        if let list = configuration as? UIListContentConfiguration {
            Text(verbatim: list.text ?? "").font(list.textProperties.font.map { Font($0) }).foregroundColor(
                list.textProperties.color.map(Color.init(uiColor:)))
        } else if configuration != nil {
            CellContent(configuration: configuration).textCase(nil).listRowInsets(EdgeInsets())
        } else {
            view?.spanning(height: nil).listRowInsets(EdgeInsets())
        }
    }
}
