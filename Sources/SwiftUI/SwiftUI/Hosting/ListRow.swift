/// A cell as a row of a `List`.
struct ListRow: View {
    let cell: any ListedCell
    /// Nil leaves it to the content.
    var height: CGFloat?
    let swipes: (leading: UISwipeActionsConfiguration?, trailing: UISwipeActionsConfiguration?)
    let revision: Int
    let select: @MainActor () -> Void
    @Environment(\.look.lists) private var metrics

    var body: some View {
        let view: UIView = cell
        let isCustom = !cell.contentView.subviews.isEmpty || view.subviews.count > 1
        let holdsView = cell.shownAccessories.contains { if case .view = $0.kind { true } else { false } }
        HStack(spacing: 0) {
            ZStack(alignment: .leading) {
                // A collection's cell shows its configuration itself.
                if !isCustom || cell is UITableViewCell { CellContent(configuration: cell.shownConfiguration) }
                if isCustom {
                    view.spanning(height: height).id(view).alignmentGuide(.listRowSeparatorLeading) { _ in 16 }
                }
            }
            .frame(maxWidth: .infinity, alignment: .leading)
            ForEach(Array(cell.shownAccessories.enumerated()), id: \.offset) { $1.face.padding(.trailing, 16) }
        }
        .frame(minHeight: height ?? (isCustom ? nil : metrics.minRowHeight), maxHeight: height)
        .contentShape(Rectangle())
        .onTapGesture(perform: select)
        .accessibilityElement(children: holdsView || isCustom ? .contain : .combine)
        .listRowInsets(EdgeInsets())
        .listRowBackground(view.backgroundColor.map(Color.init(uiColor:)))
        .swipeActions(edge: .leading, allowsFullSwipe: swipes.leading?.performsFirstActionWithFullSwipe == true) {
            buttons(swipes.leading)
        }
        .swipeActions(edge: .trailing, allowsFullSwipe: swipes.trailing?.performsFirstActionWithFullSwipe == true) {
            buttons(swipes.trailing)
        }
    }

    private func buttons(_ swipe: UISwipeActionsConfiguration?) -> some View {
        ForEach(Array((swipe?.actions ?? []).enumerated()), id: \.offset) { _, action in
            Button(role: action.style == .destructive ? .destructive : nil) {
                action.handler(action, cell) { _ in }
            } label: {
                if let image = action.image { Image(uiImage: image) } else { Text(verbatim: action.title ?? "") }
            }
            .tint(action.backgroundColor.map(Color.init(uiColor:)))
        }
    }
}

extension UICellAccessory {
    @MainActor @ViewBuilder fileprivate var face: some View {
        switch kind {
        case .view(let own): own.fitted.id(own)
        case .label(let text): Text(verbatim: text).foregroundStyle(.secondary)
        case .checkmark: Image(systemName: "checkmark").fontWeight(.semibold).foregroundStyle(.tint)
        case .detail(let action):
            Image(systemName: "info.circle").imageScale(.large).foregroundStyle(.tint).onPress { action() }
        case .disclosure:
            Image(systemName: "chevron.forward").font(.footnote.weight(.semibold)).foregroundStyle(
                Color(system: .tertiaryLabel)
            ).accessibilityHidden(true)
        case .ofEditing: EmptyView()
        }
    }
}

extension UIView {
    /// As wide as its row. Without a height it takes what its constraints ask for, or else that of a plain row.
    func spanning(height: CGFloat?) -> some View {
        Represented(self) { [self] offer in
            let (width, content) = (
                offer.width.flatMap { $0.isFinite ? $0 : nil } ?? frame.width,
                (self as? any ListedCell)?.contentView ?? self
            )
            let fitting =
                height
                ?? content.systemLayoutSizeFitting(
                    CGSize(width: width, height: 0), withHorizontalFittingPriority: .required
                ).height
            return CGSize(width: width, height: height ?? (fitting > 0 ? fitting : 44))
        }
    }
}

extension View {
    /// Gives a `List` the settings of the scroll view that it stands for.
    func listing(for view: UIScrollView) -> some View {
        scrollDisabled(!view.isScrollEnabled)
            .scrollIndicators(view.showsVerticalScrollIndicator ? .automatic : .hidden)
            .environment(\.defaultMinListRowHeight, 0)
            .safeAreaPadding(
                EdgeInsets(top: view.contentInset.top, leading: 0, bottom: view.contentInset.bottom, trailing: 0)
            )
            .refreshing(with: view.refreshControl)
    }

    @ViewBuilder
    func refreshing(with control: UIRefreshControl?) -> some View {
        if let control { refreshable { await control.pull() } } else { self }
    }
}
