import X11Window

/// What the toolbar and the keys can ask for. Buttons, tooltips and the help sheet are all made from this.
enum Command: CaseIterable {
    case previousPreview, nextPreview, browse, reset, network, appEnvironment
    case previousDevice, nextDevice, system, landscape, dark, keyboard, safeArea, guides
    case inspector, sideBySide, screenshot, copy, cut, paste, copyScreenshot
    case zoomOut, zoomIn, zoomToFit, help, quit

    /// The first is the one that is shown.
    private var keys: [Keystroke.Key] {
        switch self {
        case .previousPreview, .previousDevice: [.pageUp]
        case .nextPreview, .nextDevice: [.pageDown]
        case .browse: [.character("p")]
        case .reset: [.character("r")]
        case .landscape: [.character("l")]
        case .dark: [.character("d")]
        case .system: [.character("o")]
        case .keyboard: [.character("k")]
        case .safeArea: [.character("e")]
        case .guides: [.character("g")]
        case .inspector: [.character("i")]
        case .sideBySide: [.character("m")]
        case .screenshot: [.character("s")]
        case .copy, .copyScreenshot: [.character("c")]
        case .cut: [.character("x")]
        case .network: [.character("n")]
        case .appEnvironment: [.character("b")]
        case .paste: [.character("v")]
        case .zoomOut: [.character("-"), .character("_")]
        case .zoomIn: [.character("+"), .character("=")]
        case .zoomToFit: [.character("0")]
        case .help: [.function(1)]
        case .quit: [.character("q")]
        }
    }

    private var needsControl: Bool { ![.previousPreview, .nextPreview, .help].contains(self) }

    /// Shift is ignored, since layouts differ on whether plus and the digits need it.
    init?(_ keystroke: Keystroke) {
        guard let key = keystroke.key, !keystroke.modifiers.contains(.alt),
            let match = Self.allCases.first(where: {
                $0.keys.contains(key) && $0.needsControl == keystroke.modifiers.contains(.control)
            })
        else { return nil }
        self = match
    }

    var shortcut: String {
        let name =
            switch keys[0] {
            case .character("+"): "plus"
            case .character("-"): "minus"
            case .character(let character): character.uppercased()
            case .function(let number): "F\(number)"
            case .pageUp: "PageUp"
            default: "PageDown"
            }
        return needsControl ? "Ctrl+" + name : name
    }

    var label: (title: String, symbol: String, summary: String) {
        switch self {
        case .previousPreview: ("Previous", "chevron.left", "Previous preview or file")
        case .nextPreview: ("Next", "chevron.right", "Next preview or file")
        case .browse: ("Previews", "list.bullet", "List and search the previews")
        case .reset: ("Reset state", "arrow.counterclockwise", "Start the scene's state afresh")
        case .previousDevice: ("Previous device", "chevron.left", "Previous device")
        case .nextDevice: ("Next device", "chevron.right", "Next device")
        case .landscape: ("Landscape", "iphone.landscape", "Landscape or portrait")
        case .dark: ("Dark", "moon", "Dark or light appearance")
        case .system: ("iOS version", "iphone", "The next version of iOS")
        case .keyboard: ("Keyboard", "keyboard", "Slide the keyboard up or down")
        case .safeArea: ("Safe area", "viewfinder", "Safe-area insets on or off")
        case .guides: ("Guides", "ruler", "Show the safe-area bands")
        case .inspector: ("Inspector", "scope", "Explain the layout")
        case .sideBySide: ("Side by side", "rectangle.split.3x1", "Show several screens at once")
        case .screenshot: ("Screenshot", "camera", "Save a screenshot")
        case .copyScreenshot: ("Copy picture", "doc.on.doc", "With no text selected, copy a screenshot")
        case .copy: ("Copy", "doc.on.doc", "Copy the selected text")
        case .cut: ("Cut", "scissors", "Cut the selected text")
        case .appEnvironment: ("App's values", "shippingbox", "Borrow what the App puts into its environment")
        case .network: ("Network", "wifi", "Let the scene reach the network")
        case .paste: ("Paste", "clipboard", "Type the clipboard's text")
        case .zoomOut: ("Zoom out", "minus", "Zoom out")
        case .zoomIn: ("Zoom in", "plus", "Zoom in")
        case .zoomToFit: ("Fit", "viewfinder", "Zoom to fit the window")
        case .help: ("Help", "questionmark.circle", "Show the keys")
        case .quit: ("Quit", "power", "Quit")
        }
    }
}
