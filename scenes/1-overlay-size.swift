// An overlay is proposed the size of the view beneath it.
//
// Watch: the orange box covers the text exactly, however the text wraps. In a ZStack the same
// colour is proposed the whole screen, and takes it.
// Try: make the sentence longer, or change the width of the frame.
import SwiftUI

let sentence = "A text takes only the room that its words need, and its overlay is offered just that room."

#Preview("Overlay") {
    Text(sentence)
        .font(.title2)
        .accessibilityIdentifier("text")
        .overlay {
            Color.orange.opacity(0.35)
                .accessibilityIdentifier("box")
        }
        .frame(width: 280)
}

#Preview("ZStack") {
    ZStack {
        Text(sentence)
            .font(.title2)
            .accessibilityIdentifier("text")
        Color.orange.opacity(0.35)
            .accessibilityIdentifier("box")
    }
    .frame(width: 280)
}
