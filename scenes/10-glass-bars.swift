// From iOS 26 on, bars float, and content scrolls under them. Scroll each preview.
//
// Watch: a `safeAreaInset` and a `safeAreaBar` take the same room, but only the bar fades what passes beneath it.
// The picture fills the status bar's band with its mirror image, and stays where it was. A search field lies at the
// bottom, and rides on the keyboard.
// Try: Ctrl+O, for the same code on iOS 18.
import SwiftUI

struct Swatches: View {
    var body: some View {
        ScrollView {
            VStack(spacing: 12) {
                ForEach(0..<20) { index in
                    Color(hue: Double(index) / 20, saturation: 0.6, brightness: 0.95)
                        .frame(height: 80)
                        .clipShape(.rect(cornerRadius: 20))
                }
            }
            .padding(.horizontal)
        }
        .accessibilityIdentifier("swatches")
    }
}

struct Caption: View {
    var body: some View {
        Text("20 colours")
            .font(.headline)
            .frame(height: 44)
            .accessibilityIdentifier("caption")
    }
}

#Preview("safeAreaInset") {
    Swatches().safeAreaInset(edge: .bottom) { Caption() }
}

#Preview("safeAreaBar") {
    Swatches().safeAreaBar(edge: .bottom) { Caption() }
}

#Preview("Background extension") {
    VStack {
        LinearGradient(colors: [.orange, .purple], startPoint: .top, endPoint: .bottom)
            .frame(height: 300)
            .accessibilityIdentifier("picture")
            .backgroundExtensionEffect()
        Spacer()
    }
}

#Preview("Search") {
    @Previewable @State var query = ""
    NavigationStack {
        Swatches()
            .navigationTitle("Colours")
            .searchable(text: $query)
    }
}
