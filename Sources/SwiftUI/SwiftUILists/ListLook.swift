/// The measures and colours of a list's style, on one screen.
struct ListLook: Equatable, ScreenBound {
    let look: Look

    let kind: _ListKind
    /// From a row's edge to its content.
    let contentInset: CGFloat
    /// From the list's edges to those of its rows.
    let margins: EdgeInsets
    /// How far rows reach into the safe area's sides, as all but cards do on a phone that lies on its side.
    let bleed: EdgeInsets
    let isForm: Bool
    let hasTopMargin: Bool

    /// - Parameter fixedKind: That of a form or a table, which `listStyle` does not change.
    init(kind fixedKind: _ListKind?, sideInsets: EdgeInsets, in environment: EnvironmentValues) {
        (kind, isForm) = (fixedKind ?? environment.listSettings.kind, fixedKind == .insetGrouped)
        (look, hasTopMargin) = (environment.look, environment.scrollSettings.hasTopMargin)
        contentInset =
            (1...look.lists.widestNarrowScreen).contains(environment.screenSize.width)
            ? look.lists.narrowMargin : look.lists.margin
        let (own, hasCards) = (environment.scrollSettings.margins, kind == .insetGrouped || kind == .sidebar)
        bleed = hasCards || own.total.width > 0 ? EdgeInsets() : sideInsets
        margins = EdgeInsets(
            top: own.top, leading: own.leading > 0 ? own.leading : hasCards ? contentInset : -bleed.leading, bottom: 0,
            trailing: own.trailing > 0 ? own.trailing : hasCards ? contentInset : -bleed.trailing)
    }

    var metrics: ListMetrics { look.lists }
    var isGrouped: Bool { kind != .plain && kind != .inset }

    var cornerRadius: CGFloat { kind == .insetGrouped || kind == .sidebar ? metrics.cornerRadius : 0 }

    var backdrop: Color { Color(system: isGrouped ? .groupedBackground : .background) }

    var rowColor: Color { Color(system: isGrouped ? .secondaryGroupedBackground : .background) }

    var rowInsets: EdgeInsets {
        EdgeInsets(top: metrics.rowPadding, leading: contentInset, bottom: metrics.rowPadding, trailing: contentInset)
    }

    /// From iOS 26 on, rows shrink with the smaller type sizes. Measured: 51.33 at the medium one.
    func minRowHeight(in environment: EnvironmentValues) -> CGFloat {
        let stated = environment.defaultMinListRowHeight
        guard look.glass != nil, stated == metrics.minRowHeight, environment.dynamicTypeSize < .large else {
            return stated
        }
        return stated - CGFloat(
            DynamicTypeSize.allCases.count { (environment.dynamicTypeSize..<(.large)).contains($0) }) * 2 / 3
    }

    func insets(of part: SectionPart, isProminent: Bool) -> EdgeInsets {
        let (top, bottom): (CGFloat, CGFloat) =
            switch part {
            case .header where isProminent: metrics.prominentHeaderPadding
            case .header: isGrouped ? metrics.groupedHeaderPadding : metrics.plainHeaderPadding
            case .footer: isGrouped ? metrics.groupedFooterPadding : metrics.plainHeaderPadding
            }
        return EdgeInsets(top: top, leading: contentInset, bottom: bottom, trailing: contentInset)
    }

    func font(of part: SectionPart, isProminent: Bool) -> Font {
        if part == .header, isProminent { return .title3.weight(.semibold) }
        if part == .header, metrics.hasLargeHeaders { return .headline }
        return isGrouped ? .footnote : part == .header ? .subheadline.weight(.semibold) : .subheadline
    }

    /// A section's own part of the room below it.
    func bottomMargin(hasFooter: Bool) -> CGFloat { isGrouped && !hasFooter ? metrics.footerGap : 0 }

    /// The room between two sections.
    func gap(afterFooter: Bool, beforeHeader: Bool, spacing: CGFloat?) -> CGFloat {
        guard isGrouped else { return spacing ?? (beforeHeader ? metrics.plainHeaderGap : 0) }
        let usual = (afterFooter ? 0 : metrics.footerGap) + (beforeHeader ? 0 : metrics.headerGap)
        return spacing.map { max(0, usual + $0 - metrics.footerGap - metrics.headerGap) } ?? usual
    }
}
