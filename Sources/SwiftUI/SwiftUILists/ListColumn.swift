/// The rows, headers and footers of a list, one below the other.
struct ListColumn: View {
    let subviews: [Subview]
    let look: ListLook
    let selection: ListSelection?
    let swipes: SwipeGroup
    /// Whether the list reaches up to its page's bar.
    @Transient private var touchesTop = true
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let page = touchesTop ? environment[nearest: ListPage.self] : nil
        let entries = ListEntry.all(
            of: subviews, look: look, selection: selection, isUnderTallBar: page?.hasTallBar.value == true)
        let rule = ListColumnRule(
            members: entries.map { entry in
                let own = entry.sectionMargins
                return ListColumnRule.Member(
                    gap: entry.gap, leading: own[.leading] ?? look.margins.leading,
                    trailing: own[.trailing] ?? look.margins.trailing, section: entry.section,
                    isPinned: entry.part == .header && !look.isGrouped)
            },
            endGap: (look.isGrouped ? look.metrics.endGap : 0)
                + (entries.last?.sectionMargins[.bottom] ?? look.bottomMargin(hasFooter: entries.last?.part == .footer)),
            collapsibleHeight: page?.collapsibleHeight.value ?? 0)
        let isEditing = environment.editMode?.wrappedValue.isEditing == true
        Arranged(rule) {
            ForEach(entries, id: \.subview.id) { entry in
                if entry.subview.isFiller {
                    entry.subview
                } else if let part = entry.part {
                    SectionPartRow(subview: entry.subview, part: part, look: look)
                } else {
                    ListRow(entry: entry, look: look, selection: selection, swipes: swipes, isEditing: isEditing)
                }
            }
        }
        .wrapped(named: nil) { element in
            let column = element.children[0]
            column.raisedChildren = zip(column.children, rule.members).filter(\.1.isPinned).map(\.0)
        }
        .onUpdate { [touchesTop = $touchesTop] node, _ in
            guard node.isNew else { return }
            node.host.observeLayout(for: node) { [unowned node] in
                guard let scroller = node.elements.first?.scrollController?.element, scroller.layout.isPlaced else {
                    return
                }
                touchesTop.wrappedValue = scroller.layout.safeAreaInsets().top > 0
            }
        }
    }
}

/// A column whose headers may stay at the top of the scroll view while their section passes.
private struct ListColumnRule: LayoutRule, Equatable {
    struct Member: Equatable {
        let gap: CGFloat
        let leading: CGFloat
        let trailing: CGFloat
        let section: Int
        let isPinned: Bool

        func offer(_ width: CGFloat?) -> ProposedViewSize {
            ProposedViewSize(width: width.map { max(0, $0 - leading - trailing) }, height: nil)
        }
    }

    let members: [Member]
    let endGap: CGFloat
    /// Headers follow a navigation bar up as it shrinks.
    let collapsibleHeight: CGFloat

    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        let height = zip(node.children, members).reduce(endGap) {
            $0 + $1.1.gap + $1.0.size(for: $1.1.offer(proposal.width)).height
        }
        return CGSize(width: proposal.width ?? 0, height: height)
    }

    func placeChildren(of node: LayoutNode) {
        let scroll = sequence(first: node, next: \.parent).first { $0.rule is ScrollRule }
        let pinLine = (scroll?.frame.minY ?? node.frame.minY) - collapsibleHeight - node.frame.minY
        var (bottom, sectionEnd, section) = (node.frame.height - endGap, CGFloat.zero, -1)
        // From the last, so that each header knows where its section ends.
        for (child, member) in zip(node.children, members).reversed() {
            if member.section != section { (section, sectionEnd) = (member.section, bottom) }
            let offer = member.offer(node.frame.width)
            let height = child.size(for: offer).height
            let top = bottom - height
            let y = member.isPinned ? max(top, min(pinLine, sectionEnd - height)) : top
            node.place(child, Placement(CGPoint(x: member.leading, y: y), offer), safeArea: nil)
            bottom = top - member.gap
        }
    }

    func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? { nil }
}

private struct SectionPartRow: View {
    let subview: Subview
    let part: SectionPart
    let look: ListLook

    var body: some View {
        let settings = subview.element.core.environment.listSettings
        let usual = look.insets(of: part, isProminent: settings.headerProminence == .increased)
        subview
            .frame(maxWidth: .infinity, alignment: .leading)
            .padding(subview.rowSettings.insets ?? usual)
            .padding(look.bleed)
            .frame(minHeight: part == .header ? settings.minHeaderHeight : nil, alignment: .bottom)
            .wrapped(named: nil) { element in
                element.painting = { element, list in
                    if element.coversRows {
                        let paint = Material.bar.paint(in: element.pixelFrame, environment: element.environment)
                        list.append(.fill(Path(element.pixelFrame), paint, FillStyle()))
                    }
                    element.paintChildren(into: &list)
                }
            }
    }
}

extension Element {
    /// Whether this header is pinned, and has its section's first row behind it or above it.
    fileprivate var coversRows: Bool {
        guard let next = parent?.children.drop(while: { $0 !== self }).dropFirst().first else { return false }
        return next.frame.minY < frame.maxY - 0.5
    }
}
