import SwiftUI

/// A flat button that lights up under the mouse, and stays lit while what it switches is on.
struct ChromeButton<Label: View>: View {
    private var hotspot: Hotspot
    private let isOn: Bool
    private let label: Label

    init(
        _ action: Action, isOn: Bool = false, tip: String? = nil, showsTip: Bool = true, @ViewBuilder label: () -> Label
    ) {
        hotspot = Hotspot(action, tip: tip)
        if !showsTip { hotspot.tip = nil }
        self.isOn = isOn
        self.label = label()
    }

    var body: some View {
        label
            .lineLimit(1)
            .foregroundColor(isOn ? Theme.accent : Theme.text)
            .background(RoundedRectangle(cornerRadius: 6).fill(isOn ? Theme.accent.opacity(0.18) : Color.clear))
            .hotspot(hotspot, lightsUp: true)
            .keepingPicture()
    }
}

/// A square button with a symbol alone.
struct SymbolButton: View {
    let symbol: String
    let action: Action
    var isOn = false
    var tip: String?

    var body: some View {
        ChromeButton(action, isOn: isOn, tip: tip) {
            Image(systemName: symbol).font(.system(size: 11, weight: .semibold)).frame(width: 24, height: 26)
        }
    }
}

extension SymbolButton {
    init(_ command: Command, isOn: Bool = false) {
        self.init(symbol: command.label.symbol, action: .command(command), isOn: isOn)
    }
}

/// A small button with a word on it.
struct ChipButton: View {
    let title: String
    let action: Action
    var isOn = false
    var tip: String?

    var body: some View {
        ChromeButton(action, isOn: isOn, tip: tip) {
            Text(title).font(Theme.small).padding(.horizontal, 8).frame(height: 22)
        }
        .fixedSize()
    }
}
