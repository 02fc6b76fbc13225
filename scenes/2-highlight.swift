// An overlay has no say in the layout, so it can be larger than its view and move nothing.
//
// Watch: tap the middle word. Its highlight comes and goes, and the words beside it stay put.
// The second preview pads the word itself, and the row jumps.
// Try: change the -8 to -20.
import SwiftUI

struct Row: View {
    var padsTheWord = false
    @State private var isOn = true

    var body: some View {
        HStack(spacing: 16) {
            Text("Stop")
                .accessibilityIdentifier("left")
            Text("Look")
                .padding(padsTheWord && isOn ? 8 : 0)
                .overlay {
                    if isOn {
                        RoundedRectangle(cornerRadius: 10)
                            .fill(.yellow.opacity(0.4))
                            .accessibilityIdentifier("highlight")
                            .padding(padsTheWord ? 0 : -8)
                    }
                }
                .onTapGesture { isOn.toggle() }
                .accessibilityIdentifier("word")
            Text("Listen")
                .accessibilityIdentifier("right")
        }
        .font(.largeTitle)
    }
}

#Preview("Negative padding") {
    Row()
}

#Preview("Padded word") {
    Row(padsTheWord: true)
}
