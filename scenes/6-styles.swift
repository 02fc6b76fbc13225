// A colour, a gradient or a material that is passed directly is a style. A style reaches into
// the safe area that its view touches. A view in braces, or a style in a shape, stays inside.
//
// Watch: the top of the screen, with the guides on (Ctrl+G).
// Try: `.padding(.top, 1)` after a background, so that the header no longer touches the edge.
import SwiftUI

struct Header: View {
    var body: some View {
        Text("Header")
            .font(.title.bold())
            .frame(maxWidth: .infinity, minHeight: 90)
            .accessibilityIdentifier("header")
    }
}

struct Stripes: View {
    var body: some View {
        HStack(spacing: 0) {
            Color.pink
            Color.orange
            Color.mint
            Color.indigo
        }
        .ignoresSafeArea()
    }
}

#Preview("Style") {
    VStack {
        Header().background(Color.orange)
        Spacer()
    }
}

#Preview("View") {
    VStack {
        Header().background { Color.orange }
        Spacer()
    }
}

#Preview("Material") {
    VStack {
        Header().background(.ultraThinMaterial)
        Spacer()
        Header().overlay(.black.opacity(0.3))
    }
    .background { Stripes() }
}

#Preview("Shapes") {
    VStack(spacing: 24) {
        Header().background(.orange, in: RoundedRectangle(cornerRadius: 24))
        Header().background(.thinMaterial, in: Capsule())
        Header().overlay { Ellipse().stroke(.white, lineWidth: 4) }
        Spacer()
    }
    .background { Stripes() }
}
