// Screen 400x800 at scale 2, insets [0, 0, 0, 0] (top, leading, bottom, trailing), keyboard 0.
// Expected frames are in alignment.json.
import SwiftUI

private enum SeamID: AlignmentID {
    static func defaultValue(in d: ViewDimensions) -> CGFloat { d.height / 4 }
}

extension VerticalAlignment {
    fileprivate static let seam = VerticalAlignment(SeamID.self)
}

#Preview("guides-widen-vstack") {
    VStack(alignment: .leading, spacing: 4) {
        Color.blue
            .frame(width: 100, height: 20)
            .accessibilityIdentifier("a")
            .alignmentGuide(.leading) { d in d.width }
        Color.orange
            .frame(width: 50, height: 20)
            .accessibilityIdentifier("b")
        Color.green
            .frame(width: 30, height: 20)
            .accessibilityIdentifier("c")
            .alignmentGuide(.leading) { _ in 15 }
    }
    .accessibilityIdentifier("s")
}

#Preview("guide-moves-child-in-frame") {
    Color.blue
        .frame(width: 40, height: 40)
        .accessibilityIdentifier("a")
        .alignmentGuide(.leading) { _ in -30 }
        .frame(width: 200, height: 100, alignment: .leading)
}

#Preview("baseline-without-text-is-bottom") {
    HStack(alignment: .firstTextBaseline, spacing: 0) {
        Color.blue
            .frame(width: 40, height: 60)
            .accessibilityIdentifier("a")
        Color.orange
            .frame(width: 40, height: 20)
            .accessibilityIdentifier("b")
            .padding(.bottom, 10)
    }
}

#Preview("custom-guide-default-value") {
    HStack(alignment: .seam, spacing: 0) {
        Color.blue
            .frame(width: 40, height: 80)
            .accessibilityIdentifier("a")
        Color.orange
            .frame(width: 40, height: 40)
            .accessibilityIdentifier("b")
    }
}

#Preview("custom-guide-crosses-nested-stack") {
    HStack(alignment: .seam, spacing: 0) {
        VStack(spacing: 0) {
            Color.blue
                .frame(width: 40, height: 50)
            Color.orange
                .frame(width: 40, height: 20)
                .accessibilityIdentifier("a")
                .alignmentGuide(.seam) { d in d.height / 2 }
            Color.green
                .frame(width: 40, height: 10)
        }
        Color.purple
            .frame(width: 40, height: 30)
            .accessibilityIdentifier("b")
            .alignmentGuide(.seam) { _ in 0 }
    }
    .accessibilityIdentifier("s")
}

#Preview("guide-shifted-by-padding") {
    VStack(alignment: .leading, spacing: 0) {
        Color.blue
            .frame(width: 60, height: 20)
            .accessibilityIdentifier("a")
            .alignmentGuide(.leading) { _ in 20 }
            .padding(.leading, 10)
        Color.orange
            .frame(width: 60, height: 20)
            .accessibilityIdentifier("b")
    }
}
