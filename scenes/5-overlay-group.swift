// Several views in one overlay form a ZStack of their own, which is always centred.
//
// Watch: `.bottom` moves the circle and the star as one piece, and the star stays in the middle
// of the circle. Only an explicit ZStack lines the two up with each other.
// Try: `.topLeading` on the overlay, and then on the ZStack.
import SwiftUI

struct Panel: View {
    var body: some View {
        Color.teal
            .frame(width: 260, height: 260)
            .accessibilityIdentifier("panel")
    }
}

struct Disc: View {
    var body: some View {
        Circle()
            .fill(.white.opacity(0.85))
            .frame(width: 140, height: 140)
            .accessibilityIdentifier("disc")
    }
}

struct Star: View {
    var body: some View {
        Image(systemName: "star.fill")
            .font(.largeTitle)
            .foregroundStyle(.orange)
            .accessibilityIdentifier("star")
    }
}

#Preview("One piece") {
    Panel()
        .overlay(alignment: .bottom) {
            Disc()
            Star()
        }
}

#Preview("Explicit ZStack") {
    Panel()
        .overlay(alignment: .bottom) {
            ZStack(alignment: .bottom) {
                Disc()
                Star()
            }
        }
}
