import SwiftUI

/// A tip beside the button that the mouse rests on, kept inside the window.
struct TooltipView: View {
    let hotspot: Hotspot
    let anchor: CGRect
    let layout: WindowLayout

    var body: some View {
        let isInToolbar = anchor.maxX <= layout.toolbar.maxX
        let isAtBottom = anchor.maxY + 36 > layout.size.height
        let x = isInToolbar ? layout.toolbar.maxX + 4 : anchor.minX
        let y = isInToolbar ? anchor.midY - 13 : isAtBottom ? anchor.minY - 32 : anchor.maxY + 6
        HStack(spacing: 0) {
            Color.clear.frame(maxWidth: x, maxHeight: 0)
            HStack(spacing: 10) {
                Text(hotspot.tip ?? "")
                if let shortcut = hotspot.shortcut { Text(shortcut).foregroundColor(Theme.faintText) }
            }
            .font(Theme.small)
            .lineLimit(1)
            .padding(.horizontal, 9)
            .frame(height: 26)
            .card(radius: 6)
            .layoutPriority(1)
        }
        .placed(in: CGRect(x: 0, y: y, width: layout.size.width - 6, height: 26))
        .allowsHitTesting(false)
    }
}
