// A chat. The composer is a safe-area inset, so it rides on the keyboard and the messages scroll beneath it.
// Press Ctrl+K for the keyboard, and Ctrl+G to see the bands.
import SwiftUI

struct Message: Identifiable {
    let id = UUID()
    let text: String
    var isMine = false
}

struct Chat: View {
    @State private var draft = ""
    @State private var messages = [
        Message(text: "Are we still on for the ridge walk on Saturday?"),
        Message(text: "Yes! The forecast is dry until four.", isMine: true),
        Message(text: "Then let's take the early train."),
        Message(text: "The 7:12? That is early.", isMine: true),
        Message(text: "The next one misses the bus by three minutes, and then it is an hour's wait."),
        Message(text: "Fine. You bring the coffee.", isMine: true),
        Message(text: "Deal. Do you still have my map?"),
        Message(text: "It is in my bag already.", isMine: true),
        Message(text: "See you on the platform."),
    ]

    var body: some View {
        NavigationStack {
            ScrollView {
                LazyVStack(spacing: 8) {
                    ForEach(messages) { Bubble(message: $0) }
                }
                .padding()
            }
            .defaultScrollAnchor(.bottom)
            .scrollDismissesKeyboard(.interactively)
            .safeAreaInset(edge: .bottom, spacing: 0) { composer }
            .navigationTitle("Hiking club")
            .navigationBarTitleDisplayMode(.inline)
            .toolbar {
                Button("Call", systemImage: "phone") {}
            }
        }
    }

    private var composer: some View {
        HStack {
            TextField("Message", text: $draft)
                .submitLabel(.send)
                .onSubmit(send)
                .padding(.horizontal, 12)
                .padding(.vertical, 7)
                .background(.background, in: Capsule())
                .overlay { Capsule().strokeBorder(.quaternary) }
                .accessibilityIdentifier("draft")
            Button("Send", systemImage: "arrow.up.circle.fill", action: send)
                .labelStyle(.iconOnly)
                .font(.title)
                .disabled(draft.isEmpty)
                .accessibilityIdentifier("send")
        }
        .padding(.horizontal)
        .padding(.vertical, 8)
        .background(.bar)
    }

    private func send() {
        guard !draft.isEmpty else { return }
        withAnimation { messages.append(Message(text: draft, isMine: true)) }
        draft = ""
    }
}

struct Bubble: View {
    let message: Message

    var body: some View {
        Text(message.text)
            .foregroundStyle(message.isMine ? Color.white : .primary)
            .padding(.horizontal, 12)
            .padding(.vertical, 8)
            .background(message.isMine ? Color.blue : Color(.systemGray5), in: RoundedRectangle(cornerRadius: 18))
            .padding(message.isMine ? .leading : .trailing, 60)
            .frame(maxWidth: .infinity, alignment: message.isMine ? .trailing : .leading)
    }
}

#Preview("Chat") {
    Chat()
}
