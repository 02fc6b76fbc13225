// A UITextView that grows with its text, in a bar that rides on the keyboard.
import SwiftUI

struct GrowingTextView: UIViewRepresentable {
    @Binding var text: String

    func makeUIView(context: Context) -> UITextView {
        let view = UITextView()
        view.font = .preferredFont(forTextStyle: .body)
        view.backgroundColor = .secondarySystemBackground
        view.textContainerInset = UIEdgeInsets(top: 10, left: 8, bottom: 10, right: 8)
        view.layer.cornerRadius = 20
        view.delegate = context.coordinator
        view.accessibilityIdentifier = "draft"
        view.accessibilityLabel = "Note"
        return view
    }

    func updateUIView(_ view: UITextView, context: Context) {
        view.text = text
    }

    func sizeThatFits(_ proposal: ProposedViewSize, uiView: UITextView, context: Context) -> CGSize? {
        guard let width = proposal.width else { return nil }
        let height = uiView.sizeThatFits(CGSize(width: width, height: .infinity)).height
        return CGSize(width: width, height: min(height, 160))
    }

    func makeCoordinator() -> Coordinator {
        Coordinator(text: $text)
    }

    final class Coordinator: NSObject, UITextViewDelegate {
        let text: Binding<String>

        init(text: Binding<String>) {
            self.text = text
        }

        func textViewDidChange(_ textView: UITextView) {
            text.wrappedValue = textView.text
        }
    }
}

struct Notes: View {
    @State private var notes = ["Water the ferns"]
    @State private var draft = ""

    var body: some View {
        List(notes, id: \.self) { Text($0) }
            .safeAreaInset(edge: .bottom) {
                HStack(alignment: .bottom) {
                    GrowingTextView(text: $draft)
                    Button("Add") {
                        notes.append(draft)
                        draft = ""
                    }
                    .buttonStyle(.borderedProminent)
                    .disabled(draft.isEmpty)
                }
                .padding()
                .background(.background)
            }
    }
}

#Preview { Notes() }
