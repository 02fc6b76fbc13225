/// The bar at the top of a page. It keeps its room in the safe area while its lower rows scroll away.
struct NavigationBar: View {
    /// What a page's bar is made of.
    @MainActor
    struct Parts {
        let settings: PageSettings
        let title: String
        let back: (title: String, pop: @MainActor () -> Void)?
        let subtitle: String
        /// Above the row of items.
        let topGap: CGFloat
        let search: SearchSession?
        let rowHeight: CGFloat
        let largeTitleHeight: CGFloat
        let searchHeight: CGFloat
        /// A search in progress has the bar to itself.
        let isSearching: Bool

        /// Nil where the bar is hidden, or has nothing to show.
        init?(page: NavigationPage, settings: PageSettings, search: SearchSession?, environment: EnvironmentValues) {
            let (title, back) = (settings.hidesTitle ? "" : settings.title?.string(in: environment) ?? "", page.back)
            let hasItems = settings.items.contains { ![.bottom, .status, .keyboard].contains($0[ToolbarSlot.self]) }
            let isEmpty = title.isEmpty && (back == nil || settings.hidesBackButton) && !hasItems && search == nil
            let visibility = settings.navigationBar.visibility
            guard visibility == .visible || (visibility == .automatic && !isEmpty) else { return nil }

            (self.settings, self.title, self.search) = (settings, title, search)
            let glass = environment.look.glassBars
            subtitle = glass == nil ? "" : settings.subtitle?.string(in: environment) ?? ""
            topGap =
                glass.map { environment.isInSheet ? $0.topInSheet : max(0, $0.leastTop - environment.screenInsets.top) }
                ?? 0
            self.back = back.flatMap { back in
                let previous = back.page.settings.applied(to: PageSettings()).title
                return settings.hidesBackButton ? nil : (previous?.string(in: environment) ?? .system("Back"), back.pop)
            }
            isSearching = settings.search.map { $0.isActive.wrappedValue && !$0.extras.keepsBarContent } ?? false
            let isLarge =
                !title.isEmpty && page.prefersLargeTitle && settings.titleDisplayMode != .inlineLarge
                && environment.verticalSizeClass != .compact
            let usual =
                environment.isInSheet
                ? environment.look.bars.heightInSheet
                : environment.isPad ? environment.look.bars.heightOnPad : environment.look.bars.height
            rowHeight =
                isSearching
                ? (glass == nil ? usual - 39 : 0) : environment.hasShortBars ? environment.look.bars.shortHeight : usual
            largeTitleHeight =
                isLarge && !isSearching
                ? environment.largeTitleHeight + (subtitle.isEmpty ? 0 : glass?.subtitleHeight ?? 0) : 0
            searchHeight = search?.height ?? 0
        }

        var isTall: Bool { largeTitleHeight + searchHeight > 0 }

        var collapsibleSearchHeight: CGFloat { isSearching || search?.isPinned == true ? 0 : searchHeight }

        var collapsibleHeight: CGFloat { largeTitleHeight + collapsibleSearchHeight }
    }

    let parts: Parts
    let scroll: ScrollWatch
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let (offset, look) = (scroll.offset.value, parts.settings.navigationBar)
        let isOverContent = isOverContent
        if offset > 0, parts.collapsibleHeight > 0, scroll.hasInsetAbove {
            Fidelity.approximate("a top safeAreaInset under a collapsing title")
        }
        let searchLoss = min(max(0, offset), parts.collapsibleSearchHeight)
        let titleHeight = parts.largeTitleHeight > 0 ? max(0, parts.largeTitleHeight - (offset - searchLoss)) : 0

        return VStack(spacing: 0) {
            ZStack { if !parts.isSearching { row(showsTitle: titleHeight < 12) } }
                .frame(
                    height: parts.isSearching
                        ? parts.rowHeight : environment.look.glassBars?.itemHeight ?? parts.rowHeight
                )
                .frame(height: parts.rowHeight, alignment: .top)
                .padding(.top, parts.topGap)
            if titleHeight > 0 {
                largeTitle
                    .padding(.horizontal, environment.barMargin)
                    .fixedSize(horizontal: false, vertical: true)
                    .padding(
                        .bottom,
                        min(
                            environment.look.bars.largeTitleBottomPadding,
                            environment.largeTitleHeight - environment.largeTitleLine)
                    )
                    .frame(
                        maxWidth: .infinity, minHeight: titleHeight, maxHeight: titleHeight, alignment: .bottomLeading
                    )
                    .clipped()
            }
            if let search = parts.search { SearchBar(session: search, loss: searchLoss) }
        }
        .frame(maxWidth: .infinity)
        .fixedSize(horizontal: false, vertical: true)
        .bar(look, along: .top, overContent: isOverContent) {
            BarAppearance(environment.uiKitNavigationBar, overContent: $0, isShort: environment.hasShortBars)
        }
        .frame(height: parts.topGap + parts.rowHeight + parts.largeTitleHeight + parts.searchHeight, alignment: .top)
        .changingStatusBar(named: nil) { style in
            if look.showsBackground(overContent: isOverContent), let scheme = look.colorScheme {
                style.colorScheme = scheme
            }
        }
    }

    private var largeTitle: some View {
        let (own, ownSubtitle) = (
            parts.settings.items.items(in: .largeTitle), parts.settings.items.items(in: .largeSubtitle)
        )
        return VStack(alignment: .leading, spacing: 0) {
            if own.isEmpty {
                Text(verbatim: parts.title).textAttributes(titleAttributes(isLarge: true)).font(.largeTitle.bold())
                    .allowsTightening(true)
                    .changingEnvironment(named: nil) { [size = environment.dynamicTypeSize] in $0.dynamicTypeSize = size
                    }
                    .accessibilityAddTraits(.isHeader)
            } else {
                Borrowed(own)
            }
            if ownSubtitle.isEmpty { subtitle } else { Borrowed(ownSubtitle) }
        }
    }

    @ViewBuilder private var subtitle: some View {
        if case let own = parts.settings.items.items(in: .subtitle), !own.isEmpty {
            Borrowed(own)
        } else if !parts.subtitle.isEmpty {
            Text(verbatim: parts.subtitle).font(.caption.weight(.medium)).foregroundStyle(Color.secondary)
        }
    }

    private var isOverContent: Bool { scroll.offset.value > parts.collapsibleHeight + 0.5 }

    private func titleAttributes(isLarge: Bool) -> [NSAttributedString.Key: Any] {
        environment.uiKitNavigationBar.titleAttributes(
            isLarge: isLarge, overContent: isOverContent, isShort: environment.hasShortBars)
    }

    private func row(showsTitle: Bool) -> some View {
        let (items, glass) = (parts.settings.items, environment.look.glassBars)
        let (center, leading) = (items.items(in: .center), items.items(in: .leading))
        let isTitleLarge = parts.settings.titleDisplayMode == .inlineLarge
        let spacing = glass?.itemGap ?? environment.look.bars.itemSpacing
        let taken = CGFloat(leading.count + (parts.back == nil ? 0 : 1)) * ((glass?.itemHeight ?? 0) + spacing)
        let (trailing, overflow) =
            glass.map { items.fitted(in: environment.screenSize.width - 2 * environment.barMargin - taken, $0) }
            ?? (items.items(in: .trailing), items.items(in: .overflow))
        let rule = NavigationRowRule(
            margin: environment.barMargin, backMargin: environment.barMargin / (glass == nil ? 2 : 1),
            itemSpacing: spacing, centersTitle: !isTitleLarge)
        return Arranged(rule) {
            HStack {
                if let back = parts.back, let glass {
                    BackIndicator().glassButton(side: glass.itemHeight, action: back.pop)
                        .describedAsWayBack(label: .system("Back"))
                } else if let back = parts.back {
                    BackButton(title: parts.settings.role == .editor ? "" : back.title, pop: back.pop)
                        .describedAsWayBack(label: .system("Back"))
                }
            }
            HStack(spacing: spacing) { group(leading) }
            HStack {
                if !center.isEmpty {
                    Borrowed(center)
                } else if showsTitle, !parts.title.isEmpty {
                    VStack(alignment: isTitleLarge ? .leading : .center, spacing: 0) {
                        inlineTitle(
                            font: isTitleLarge
                                ? .largeTitle.bold()
                                : parts.subtitle.isEmpty ? .headline : .subheadline.weight(.semibold))
                        subtitle
                    }
                }
            }
            HStack(spacing: spacing) {
                group(trailing)
                if !overflow.isEmpty { overflowMenu(overflow) }
            }
        }
    }

    @ViewBuilder private func group(_ items: [Subview]) -> some View {
        if let glass = environment.look.glassBars {
            if !items.isEmpty { GlassItems(items: items, metrics: glass) }
        } else {
            Borrowed(items)
        }
    }

    private func overflowMenu(_ items: [Subview]) -> some View {
        Menu {
            Borrowed(items)
        } label: {
            if let side = environment.look.glassBars?.itemHeight {
                Image(systemName: "ellipsis").imageScale(.large).foregroundStyle(Color.primary).frame(
                    width: side, height: side
                ).onGlass(.bar, in: Circle())
            } else {
                Image(systemName: "ellipsis.circle").imageScale(.large)
            }
        }
        .described(as: .button, "More")
    }

    private func inlineTitle(font: Font) -> some View {
        InlineTitle(
            title: Text(verbatim: parts.title).textAttributes(titleAttributes(isLarge: false)).font(font)
                .accessibilityHeading(.h1),
            font: font, menu: parts.settings.titleMenu, editable: parts.settings.editableTitle)
    }
}

/// It names the page before where there is room, then says "Back", and then nothing.
private struct BackButton: View {
    let title: String
    let pop: @MainActor () -> Void
    @Environment(\.look.buttons) private var metrics

    var body: some View {
        Pressable(action: pop) { isPressed in
            HStack(spacing: 5) {
                BackIndicator().font(.body.weight(.semibold)).imageScale(.large)
                ViewThatFits(in: .horizontal) {
                    Text(verbatim: title)
                    Text(verbatim: "Back")
                    Color.clear.frame(width: 0, height: 0)
                }
                .modifier(BackTitleAppearance())
            }
            .fixedSize(horizontal: false, vertical: true)
            .padding(.vertical, 11)
            .foregroundStyle(.tint)
            .opacity(isPressed ? metrics.pressedBorderlessOpacity : 1)
            .touchableThroughout()
        }
    }
}

/// Lays out a back button, leading items, a title and trailing items. The title is centred where the others let it.
private struct NavigationRowRule: LayoutRule, Equatable {
    private static let gap: CGFloat = 8

    let margin: CGFloat
    let backMargin: CGFloat
    let itemSpacing: CGFloat
    let centersTitle: Bool

    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func arrange(_ node: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> [Placement] {
        let (children, room) = (node.children, max(0, size.width - 2 * margin))
        func offer(_ width: CGFloat?) -> ProposedViewSize {
            ProposedViewSize(width: width.map { max(0, $0) }, height: size.height)
        }
        func ideal(_ index: Int) -> CGFloat { min(children[index].size(for: offer(nil)).width, room) }
        func span(_ width: CGFloat) -> CGFloat { width > 0 ? width + Self.gap : 0 }
        func place(_ index: Int, x: CGFloat, width: CGFloat) -> Placement {
            let height = children[index].size(for: offer(width)).height
            return Placement(CGPoint(x: x, y: (size.height - height) / 2), offer(width))
        }

        let (leading, trailing) = (ideal(1), ideal(3))
        let backOffer = room - span(leading) - span(trailing) - ideal(2)
        let back = children[0].size(for: offer(backOffer)).width
        let leadingStart = back > 0 ? backMargin + back + itemSpacing : margin
        let start = leading > 0 ? leadingStart + span(leading) : back > 0 ? backMargin + span(back) : margin
        let end = size.width - margin - span(trailing)
        let title = children[2].size(for: offer(end - start)).width
        return [
            place(0, x: backMargin, width: backOffer), place(1, x: leadingStart, width: leading),
            place(
                2, x: centersTitle ? max(start, min((size.width - title) / 2, end - title)) : start, width: end - start),
            place(3, x: size.width - margin - trailing, width: trailing),
        ]
    }
}
