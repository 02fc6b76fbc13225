import Support
import SwiftUI

/// The small capitals over a group of rows.
struct Heading: View {
    let title: String

    var body: some View {
        Text(title.uppercased()).font(Theme.heading).foregroundColor(Theme.faintText).lineLimit(1)
    }
}

/// Shows which part of a long list is in view.
struct ScrollIndicator: View {
    let rows: RowWindow

    var body: some View {
        GeometryReader { proxy in
            if rows.count > rows.capacity {
                let length = max(20, proxy.size.height * CGFloat(rows.capacity) / CGFloat(rows.count))
                Capsule().fill(Color.white.opacity(0.25)).frame(width: 4, height: length)
                    .offset(y: (proxy.size.height - length) * CGFloat(rows.first) / CGFloat(rows.count - rows.capacity))
            }
        }
        .frame(width: 6)
        .allowsHitTesting(false)
    }
}

extension View {
    /// A docked panel, with a line along the edge that faces the stage.
    func panel(lineOn side: Alignment) -> some View {
        let isUpright = side == .leading || side == .trailing
        return background(Theme.panel)
            .overlay(alignment: side) { Theme.line.frame(width: isUpright ? 1 : nil, height: isUpright ? nil : 1) }
            // The mouse then visits the views of one panel at most.
            .wrapped(named: nil) { $0.touchArea = .shape { point, frame in frame.contains(point) } }
    }

    /// Something that floats over the stage.
    func card(radius: CGFloat = 10, border: Color = Theme.color(0x4A4D58)) -> some View {
        background(RoundedRectangle(cornerRadius: radius).fill(Theme.raised))
            .overlay(RoundedRectangle(cornerRadius: radius).strokeBorder(border, lineWidth: 1).allowsHitTesting(false))
    }

    /// Gives a view a rectangle of the window.
    func placed(in rect: CGRect, alignment: Alignment = .topLeading) -> some View {
        frame(width: rect.width, height: rect.height, alignment: alignment).position(x: rect.midX, y: rect.midY)
    }
}
