/// The keys, drawn and tappable.
struct KeyboardView: View {
    let metrics: KeyboardGeometry
    let request: KeyboardRequest
    let send: (InputEvent) -> Void
    @State private var chosenPage: KeyboardPage?
    /// Set by the shift key, until the next letter.
    @State private var chosenShift: Bool?

    private var isShifted: Bool { chosenShift ?? request.wantsCapital }

    private var page: KeyboardPage { chosenPage ?? (request.keys == .numbersAndPunctuation ? .numbers : .letters) }

    var body: some View {
        let keys = KeyboardLayout(metrics: metrics, request: request).keys(on: page, isShifted: isShifted)
        ZStack {
            let radius = metrics.look.keyboard.cornerRadius
            UnevenRoundedRectangle(topLeadingRadius: radius, topTrailingRadius: radius).fill(
                Color(source: metrics.look.keyboard.backdrop))
            if metrics.suggestionsHeight > 0 {
                ForEach(1..<3) { third in
                    Color.primary.opacity(0.12)
                        .frame(width: 1, height: metrics.suggestionsHeight * 0.55)
                        .position(x: metrics.size.width * CGFloat(third) / 3, y: metrics.suggestionsHeight / 2 + 2)
                }
            }
            if metrics.keyHeight >= 12 {
                ForEach(keys.indices, id: \.self) { index in
                    let key = keys[index]
                    KeyCap(key: key, isAccented: key.action == .return && request.returnTitle != nil)
                        .padding(.horizontal, metrics.gap / 2)
                        .padding(.vertical, metrics.rowGap / 2)
                        .contentShape(Rectangle())
                        .onTapGesture { press(key) }
                        .position(x: key.frame.midX, y: key.frame.midY)
                }
            }
            if metrics.hasBottomStrip, !request.keys.isPad {
                Group {
                    Image(systemName: "face.smiling").position(x: 42, y: metrics.size.height - 41)
                    Image(systemName: "mic").position(x: metrics.size.width - 42, y: metrics.size.height - 41)
                }
                .font(.system(size: 26, weight: .light))
                .foregroundStyle(Color(source: metrics.look.keyboard.stripIcons))
            }
        }
    }

    private func press(_ key: Key) {
        switch key.action {
        case .insert(let text):
            chosenShift = nil
            send(.text(text))
        case .backspace: send(.key(.backspace, shift: false))
        case .return: send(.key(.return, shift: false))
        case .shift: chosenShift = !isShifted
        case .page(let page): chosenPage = page
        }
    }
}

private struct KeyCap: View {
    let key: Key
    let isAccented: Bool
    @Environment(\.look.keyboard) private var metrics

    var body: some View {
        label
            .foregroundStyle(isAccented ? Color.white : Color.primary)
            .fixedSize()
            .frame(width: key.frame.width, height: key.frame.height)
            .background {
                if key.look != .bare {
                    let shape = RoundedRectangle(cornerRadius: metrics.keyCornerRadius)
                    shape.fill(Color(source: metrics.keyShadow)).offset(y: 1)
                    shape.fill(color)
                }
            }
    }

    private var color: Color {
        if isAccented { return .blue }
        return Color(source: key.look == .letter ? metrics.letterKey : metrics.functionKey)
    }

    @ViewBuilder private var label: some View {
        let scale = min(1, key.frame.height / 36)
        if let symbol = key.symbol {
            Image(systemName: symbol).font(.system(size: 19 * scale))
        } else if let caption = key.caption, scale == 1 {
            VStack(spacing: -2) {
                Text(verbatim: key.title).font(.system(size: 25))
                Text(verbatim: caption.isEmpty ? " " : caption).font(.system(size: 10, weight: .bold)).tracking(2)
            }
        } else {
            let isSmallLetter = key.title.count == 1 && key.title != key.title.uppercased()
            Text(verbatim: key.title)
                .font(.system(size: (key.title.count > 1 ? 16 : isSmallLetter ? 24 : 22.5) * scale))
                .offset(y: isSmallLetter ? -2 : 0)
        }
    }
}
