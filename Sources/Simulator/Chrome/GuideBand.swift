/// One band of the safe area, as the guides show it.
package struct GuideBand: Equatable {
    package enum Kind: String {
        case container, keyboard, bar
    }

    package let kind: Kind
    /// Leading is the left side here.
    package let edge: Edge
    package let frame: CGRect
    package let label: String

    /// The screen's own bands, and those that bars add inside them.
    @MainActor
    package static func all(of screen: SimulatedScreen) -> [GuideBand] {
        let (viewport, keyboard) = (screen.host.viewport, screen.keyboardHeight)
        let box = CGRect(origin: .zero, size: viewport.size)
        var found = bands(.container, viewport.insets.mirrored(if: screen.configuration.isRightToLeft), in: box)
        if keyboard > viewport.insets.bottom {
            let share = keyboard - viewport.insets.bottom
            let frame = CGRect(x: 0, y: box.height - keyboard, width: box.width, height: share)
            let sum = share == keyboard ? "" : " (\(share.rounded().plain) + \(viewport.insets.bottom.plain))"
            found.append(
                GuideBand(
                    kind: .keyboard, edge: .bottom, frame: frame, label: "keyboard \(keyboard.rounded().plain)\(sum)"))
        }
        screen.host.rootElement?.forEachElement { element in
            guard element.layout.rule is SafeAreaInsetRule || element.layout.rule is SafeAreaPaddingRule,
                let area = element.children[0].layout.safeArea
            else { return }
            found += area.bands.flatMap { bands(.bar, $0.insets, in: area.box) }.filter { !found.contains($0) }
        }
        return found
    }

    private static func bands(_ kind: Kind, _ insets: EdgeInsets, in box: CGRect) -> [GuideBand] {
        Edge.allCases.filter { insets[$0] > 0 }.map { edge in
            var frame = box
            frame.size[edge.axis] = insets[edge]
            if !edge.isStart { frame.origin[edge.axis] += box.size[edge.axis] - insets[edge] }
            let label = edge.axis == .vertical ? "\(kind) \(insets[edge].plain)" : insets[edge].plain
            return GuideBand(kind: kind, edge: edge, frame: frame, label: label)
        }
    }
}

/// It fills the screen.
struct GuideBandView: View {
    let band: GuideBand

    var body: some View {
        let isUpright = band.edge.axis == .horizontal
        let inner: Alignment =
            isUpright ? (band.edge.isStart ? .trailing : .leading) : band.edge.isStart ? .bottom : .top
        color.opacity(0.22)
            .overlay(alignment: inner) { color.frame(width: isUpright ? 1 : nil, height: isUpright ? nil : 1) }
            .overlay(alignment: isUpright ? .top : Alignment(horizontal: .leading, vertical: inner.vertical)) {
                Text(verbatim: band.label)
                    .font(.system(size: 11, weight: .semibold))
                    .foregroundStyle(Color.white)
                    .fixedSize()
                    .padding(.horizontal, 5)
                    .padding(.vertical, 1)
                    .background(color, in: Capsule())
                    .padding(isUpright ? .top : .leading, isUpright ? 60 : 26)
                    .padding(.vertical, 2)
            }
            .frame(width: band.frame.width, height: band.frame.height)
            .position(x: band.frame.midX, y: band.frame.midY)
    }

    private var color: Color {
        switch band.kind {
        case .container: Color(rgba: RGBA(hex: 0xE0245E))
        case .keyboard: Color(rgba: RGBA(hex: 0x0A6CFF))
        case .bar: Color(rgba: RGBA(hex: 0x14975A))
        }
    }
}
