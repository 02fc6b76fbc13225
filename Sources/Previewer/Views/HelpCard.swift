import SwiftUI

/// Every key, on F1.
struct HelpCard: View {
    private static let otherKeys: [(summary: String, shortcut: String)] = [
        ("Next kind of side by side", "Ctrl+Shift+M"), ("Inspector: walk the tree", "Arrows"),
        ("Inspector: open in your editor", "Enter"), ("Inspector: modifier off or on", "Space"),
        ("Inspector: step back, forward", "[  ]"),
    ]

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            HStack {
                Text("Keys").font(.system(size: 15, weight: .semibold))
                Spacer()
                SymbolButton(symbol: "xmark", action: .command(.help), tip: "Close")
            }
            .padding(.bottom, 4)
            ForEach(Command.allCases, id: \.self) { row($0.label.summary, $0.shortcut) }
            ForEach(Self.otherKeys, id: \.summary) { row($0.summary, $0.shortcut) }
        }
        .padding(.horizontal, 16)
        .padding(.vertical, 12)
        .frame(maxWidth: 380)
        .card()
    }

    private func row(_ summary: String, _ shortcut: String) -> some View {
        HStack {
            Text(summary).lineLimit(1)
            Spacer()
            Text(shortcut).foregroundColor(Theme.faintText).fixedSize()
        }
        .font(Theme.small)
        .frame(minHeight: 15, maxHeight: 22)
    }
}
