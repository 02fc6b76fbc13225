/// The lengths of a keyboard, scaled from those measured on an iPhone 16 to the room that there is.
struct KeyboardGeometry: Equatable {
    let look: Look

    let size: CGSize
    let suggestionsHeight: CGFloat
    /// The strip with the emoji and microphone buttons, above the home indicator.
    let hasBottomStrip: Bool
    let keysFrame: CGRect
    let rowGap: CGFloat

    init(_ configuration: ScreenConfiguration, request: KeyboardRequest) {
        let (device, isLandscape) = (configuration.device, configuration.isLandscape)
        let height = configuration.keyboardHeight(for: request)
        let heights = device.keyboard
        let bar = isLandscape ? heights.landscape - heights.landscapePlain : heights.portrait - heights.portraitPlain
        let hasRoom = height >= (isLandscape ? heights.landscapePlain : heights.portraitPlain) - 20
        let isPad = request.keys.isPad && !device.isPad
        look = configuration.os.look
        size = CGSize(width: configuration.size.width, height: height)
        suggestionsHeight = request.showsSuggestions && !isPad && hasRoom ? bar : 0
        hasBottomStrip = hasRoom && !isLandscape && !device.isPad && device.homeIndicatorWidth > 0
        let insets = configuration.hardware?.insets(isLandscape: isLandscape, on: configuration.os) ?? EdgeInsets()
        let side = insets.leading > 0 ? insets.leading + 18 : isPad || device.isPad ? 6 : 3
        keysFrame = CGRect(origin: .zero, size: size).inset(
            by: EdgeInsets(
                top: suggestionsHeight + (isPad ? 6 : 8), leading: side,
                bottom: hasBottomStrip ? (isPad ? 77 : look.keyboard.bottomStripHeight) : insets.bottom + 4,
                trailing: side))
        rowGap = isPad || (isLandscape && !device.isPad) || !hasRoom ? 7 : look.keyboard.rowGap
    }

    var gap: CGFloat { look.keyboard.keyGap }
    var keyHeight: CGFloat { max(0, (keysFrame.height - 3 * rowGap) / 4) }

    /// The width of a letter key, of which ten fill a row.
    var unit: CGFloat { max(0, (keysFrame.width - 9 * gap) / 10) }
}

struct Key: Equatable {
    enum Action: Equatable {
        case insert(String)
        case backspace, `return`, shift
        case page(KeyboardPage)
    }

    enum Look {
        case letter, function, bare
    }

    var action: Action
    var title: String
    var symbol: String?
    /// The letters under a digit of the number pad.
    var caption: String?
    var look: Look = .letter
    var frame: CGRect = .zero

    init(_ text: String) {
        action = .insert(text)
        title = text
    }

    init(_ action: Action, title: String = "", symbol: String? = nil, look: Look = .function) {
        (self.action, self.title, self.symbol, self.look) = (action, title, symbol, look)
    }
}

enum KeyboardPage {
    case letters, numbers, symbols
}

/// Which keys a keyboard has, and where.
struct KeyboardLayout {
    let metrics: KeyboardGeometry
    let request: KeyboardRequest

    func keys(on page: KeyboardPage, isShifted: Bool) -> [Key] {
        request.keys.isPad ? padKeys() : typewriterKeys(on: page, isShifted: isShifted)
    }

    private func typewriterKeys(on page: KeyboardPage, isShifted: Bool) -> [Key] {
        let rows: [String] =
            switch page {
            case .letters: ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map { isShifted ? $0.uppercased() : $0 }
            case .numbers: ["1234567890", "-/:;()$&@\"", ".,?!'"]
            case .symbols: ["[]{}#%^*+=", "_\\|~<>€£¥•", ".,?!'"]
            }
        let (unit, gap, width) = (metrics.unit, metrics.gap, metrics.keysFrame.width)
        let corner = unit * 1.33
        let switcher =
            switch page {
            case .letters:
                Key(.shift, symbol: isShifted ? "shift.fill" : "shift", look: isShifted ? .letter : .function)
            case .numbers: Key(.page(.symbols), title: "#+=")
            case .symbols: Key(.page(.numbers), title: "123")
            }
        var keys = rows.enumerated().flatMap { index, characters in
            let keyWidth = index == 2 && page != .letters ? (7 * unit + 2 * gap) / 5 : unit
            return centred(characters.map { (Key(String($0)), keyWidth) }, row: index)
        }
        keys.append(placed(switcher, x: 0, width: corner, row: 2))
        keys.append(placed(Key(.backspace, symbol: "delete.left"), x: width - corner, width: corner, row: 2))

        let wide = (width - 3 * gap) / 4
        let space = Key(.insert(" "), title: "space", look: .letter)
        let between: [Key] =
            switch request.keys {
            case .email: [space, Key("@"), Key(".")]
            case .url: [Key("."), Key("/"), Key(".com")]
            default: [space]
            }
        let share = (2 * wide + gap + gap) / CGFloat(between.count) - gap
        let pager = page == .letters ? Key(.page(.numbers), title: "123") : Key(.page(.letters), title: "ABC")
        let enter = Key(.return, title: request.returnTitle ?? "return")
        return keys + centred([(pager, wide)] + between.map { ($0, share) } + [(enter, wide)], row: 3)
    }

    private func padKeys() -> [Key] {
        let captions = ["", "ABC", "DEF", "GHI", "JKL", "MNO", "PQRS", "TUV", "WXYZ"]
        let width = (metrics.keysFrame.width - 2 * metrics.gap) / 3
        var keys: [Key?] = captions.enumerated().map { index, caption in
            var key = Key(String(index + 1))
            key.caption = caption
            return key
        }
        let extra: [KeyboardRequest.Keys: Key] = [
            .decimalPad: Key(.insert("."), title: ".", look: .bare),
            .phonePad: Key(.insert("+"), title: "+", look: .bare),
        ]
        keys += [extra[request.keys], Key("0"), Key(.backspace, symbol: "delete.left", look: .bare)]
        return keys.enumerated().compactMap { index, key in
            key.map { placed($0, x: CGFloat(index % 3) * (width + metrics.gap), width: width, row: index / 3) }
        }
    }

    private func centred(_ keys: [(key: Key, width: CGFloat)], row: Int) -> [Key] {
        var x =
            (metrics.keysFrame.width - keys.reduce(-metrics.gap) { $0 + $1.width + metrics.gap }) / 2
        return keys.map { key, width in
            defer { x += width + metrics.gap }
            return placed(key, x: x, width: width, row: row)
        }
    }

    private func placed(_ key: Key, x: CGFloat, width: CGFloat, row: Int) -> Key {
        var key = key
        key.frame = CGRect(
            x: metrics.keysFrame.minX + x,
            y: metrics.keysFrame.minY + CGFloat(row) * (metrics.keyHeight + metrics.rowGap),
            width: max(0, width), height: metrics.keyHeight)
        return key
    }
}
