// An overlay is centred on its view unless it is given an alignment.
//
// Watch: each of the four overlays is aligned with the card, and knows nothing of the others.
// Try: `.top`, `.trailing`, or a larger card.
import SwiftUI

struct Card: View {
    var body: some View {
        RoundedRectangle(cornerRadius: 20)
            .fill(.indigo)
            .frame(width: 280, height: 180)
            .accessibilityIdentifier("card")
    }
}

struct Mark: View {
    let name: String

    var body: some View {
        Image(systemName: name)
            .font(.title)
            .foregroundStyle(.white)
            .padding(14)
            .accessibilityIdentifier(name)
    }
}

#Preview("Centred") {
    Card()
        .overlay { Mark(name: "star.fill") }
}

#Preview("Four corners") {
    Card()
        .overlay(alignment: .topLeading) { Mark(name: "star.fill") }
        .overlay(alignment: .topTrailing) { Mark(name: "heart.fill") }
        .overlay(alignment: .bottomLeading) { Mark(name: "bell.fill") }
        .overlay(alignment: .bottomTrailing) { Mark(name: "flame.fill") }
}
