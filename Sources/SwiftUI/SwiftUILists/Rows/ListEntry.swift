/// One element of a list's content, and its place in its section.
@MainActor
struct ListEntry {
    let subview: Subview
    let part: SectionPart?
    let settings: RowSettings
    /// Stands for the settings in comparisons, since they hold closures.
    let revision: Int
    /// Nil for a row that cannot be selected.
    var selectionValue: AnyHashable?
    var isSelected = false
    var section = 0
    /// The room above it.
    var gap: CGFloat = 0
    /// Whether it starts and ends a run of rows, which in a grouped list is a card.
    var isFirst = true
    var isLast = true
    var hasTopSeparator = false
    /// The row below may hide or tint the separator that the two share.
    var nextSeparator: RowSettings.Separator?

    var sectionMargins: [Edge: CGFloat] { subview.element.core.environment.listSettings.sectionMargins }

    init(_ subview: Subview, selection: ListSelection?) {
        (self.subview, part, settings) = (subview, subview[SectionPart.self], subview.rowSettings)
        revision = subview.element.revision
        selectionValue = settings.isSelectionDisabled ? nil : selection?.value(of: subview)
        isSelected = selectionValue.map { selection?.contains($0) == true } ?? false
    }

    static func all(of subviews: [Subview], look: ListLook, selection: ListSelection?, isUnderTallBar: Bool)
        -> [ListEntry]
    {
        var entries = subviews.map { ListEntry($0, selection: selection) }
        if look.isGrouped, let first = entries.first, first.part != .header, !isUnderTallBar, !look.hasTopMargin {
            entries[0].gap = look.metrics.footerGap + look.metrics.headerGap
        } else if !look.isGrouped, entries.first?.part == .header {
            entries[0].gap = look.gap(afterFooter: false, beforeHeader: true, spacing: nil)
        } else if !look.isGrouped, !entries.isEmpty {
            entries[0].hasTopSeparator = isUnderTallBar && look.metrics.separatesTallBar
        }
        if let top = entries.first?.sectionMargins[.top] { entries[0].gap = top }
        let sections = subviews.map(\.element.section)
        for index in entries.indices.dropFirst() {
            let (above, part) = (entries[index - 1], entries[index].part)
            let settings = subviews[index].element.core.environment.listSettings
            entries[index].section = above.section
            if sections[index] !== sections[index - 1] {
                entries[index].section += 1
                let usual = look.gap(
                    afterFooter: above.part == .footer, beforeHeader: part == .header, spacing: settings.sectionSpacing)
                let lower = min(usual, look.bottomMargin(hasFooter: above.part == .footer))
                entries[index].gap =
                    (above.sectionMargins[.bottom] ?? lower) + (settings.sectionMargins[.top] ?? usual - lower)
            } else if part == nil, above.part == nil {
                entries[index].gap = max(0, settings.rowSpacing ?? 0)
                guard entries[index].gap == 0 else { continue }
                (entries[index - 1].isLast, entries[index].isFirst) = (false, false)
                entries[index - 1].nextSeparator = entries[index].settings.separator
            }
        }
        return entries
    }
}

/// Equal entries make the same row, which is then left alone while others come and go.
extension ListEntry: @preconcurrency Equatable {
    static func == (a: ListEntry, b: ListEntry) -> Bool {
        a.subview.id == b.subview.id && a.revision == b.revision && a.selectionValue == b.selectionValue
            && (a.isSelected, a.isFirst, a.isLast, a.hasTopSeparator) == (
                b.isSelected, b.isFirst, b.isLast, b.hasTopSeparator
            )
            && a.nextSeparator == b.nextSeparator
    }
}
