import PreviewSession
import SwiftUI

/// The rows of the tree that are in view.
struct TreeView: View {
    let rows: [InspectorAnswer.Row]
    let place: InspectorQuery.Place
    let switchedOff: Set<String>

    var body: some View {
        // Indents count from the shallowest row in view, and narrow where the tree is deep.
        let depths = rows.map(\.depth)
        let base = depths.min() ?? 0
        let indent = min(11, 170 / CGFloat(max(1, (depths.max() ?? 0) - base)))
        VStack(spacing: 0) {
            ForEach(rows, id: \.key) { row in
                TreeRow(
                    row: row, indent: (CGFloat(row.depth - base) * indent).rounded(),
                    isSelected: row.key == place.selection, isFolded: place.folded.contains(row.key),
                    isOff: switchedOff.contains(row.key))
            }
        }
        .padding(.horizontal, 6)
        .padding(.top, 4)
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .top)
        .overlay(alignment: .trailing) { ScrollIndicator(rows: place.rows).padding(.vertical, 3) }
        .keepingPicture()
    }
}

private struct TreeRow: View {
    let row: InspectorAnswer.Row
    let indent: CGFloat
    let isSelected: Bool
    let isFolded: Bool
    let isOff: Bool

    var body: some View {
        ChromeButton(.inspector(.move(.select(row.key))), isOn: isSelected) {
            HStack(spacing: 4) {
                TreeRowName(row: row.withoutSize, isSelected: isSelected, isFolded: isFolded, isOff: isOff)
                Text(row.size.plain).font(.system(size: 11)).foregroundColor(Theme.faintText).fixedSize()
            }
            .font(Theme.small)
            .padding(.leading, indent)
            .padding(.trailing, 6)
            .frame(height: InspectorLayout.rowHeight)
        }
    }
}

/// A view of its own, since sizes change on every frame of an animation.
private struct TreeRowName: View {
    let row: InspectorAnswer.Row
    let isSelected: Bool
    let isFolded: Bool
    let isOff: Bool

    var body: some View {
        disclosure
        Text(row.title)
            .font(.system(size: 12, weight: row.isModifier ? .regular : .semibold))
            .strikethrough(isOff)
            .foregroundColor(
                isSelected ? Theme.accent : row.isModifier ? Theme.color(0xC3B2F5) : Theme.text
            )
            .layoutPriority(1)
        Text(row.caption).foregroundColor(Theme.faintText)
        Spacer(minLength: 0)
        if row.hasWarning {
            Image(systemName: "exclamationmark.triangle.fill").font(.system(size: 10)).foregroundColor(
                Theme.warning)
        }
    }

    @ViewBuilder
    private var disclosure: some View {
        if row.hasChildren {
            Image(systemName: isFolded ? "chevron.right" : "chevron.down")
                .font(.system(size: 8, weight: .bold)).foregroundColor(Theme.faintText)
                .frame(width: 14, height: InspectorLayout.rowHeight)
                .hotspot(Hotspot(.inspector(.move(.toggleFold(row.key)))))
        } else {
            Spacer().frame(width: 14)
        }
    }
}

extension InspectorAnswer.Row {
    fileprivate var withoutSize: Self {
        var row = self
        row.size = .zero
        return row
    }
}
