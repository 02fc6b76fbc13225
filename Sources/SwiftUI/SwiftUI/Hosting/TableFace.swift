struct TableFace: View {
    let table: UITableView
    let revision: Int

    var body: some View {
        let table = table
        let list = List {
            ForEach(0..<table.numberOfSections, id: \.self) { section in
                Section {
                    ForEach(0..<table.numberOfRows(inSection: section), id: \.self) {
                        row(IndexPath(row: $0, section: section))
                    }
                } header: {
                    if let own = table.rowDelegate?.tableView(table, viewForHeaderInSection: section) {
                        own.spanning(height: own.frame.height > 0 ? own.frame.height : nil).listRowInsets(EdgeInsets())
                    } else {
                        table.dataSource?.tableView(table, titleForHeaderInSection: section).map(Text.init(verbatim:))
                    }
                } footer: {
                    table.dataSource?.tableView(table, titleForFooterInSection: section).map(Text.init(verbatim:))
                }
            }
        }
        .scrollContentBackground(table.backgroundColor == nil ? .automatic : .hidden)
        .approximating("UITableView (laid out as a List)")
        .listing(for: table)
        switch table.style {
        case .plain: list.listStyle(.plain)
        case .grouped: list.listStyle(.grouped)
        case .insetGrouped: list.listStyle(.insetGrouped)
        }
    }

    @ViewBuilder
    private func row(_ path: IndexPath) -> some View {
        if let cell = table.shownCell(at: path) {
            let (table, height) = (table, table.rowDelegate?.tableView(table, heightForRowAt: path) ?? table.rowHeight)
            let swipes = (
                table.rowDelegate?.tableView(table, leadingSwipeActionsConfigurationForRowAt: path),
                table.rowDelegate?.tableView(table, trailingSwipeActionsConfigurationForRowAt: path)
            )
            ListRow(cell: cell, height: height < 0 ? nil : height, swipes: swipes, revision: revision) {
                if table.allowsSelection { table.rowDelegate?.tableView(table, didSelectRowAt: path) }
            }
            .listRowSeparator(table.separatorStyle == .none ? .hidden : .automatic)
            .listRowSeparatorTint(table.separatorColor.map(Color.init(uiColor:)))
        }
    }
}
