/// Colours a symbol's layers by its rendering mode.
@MainActor
struct SymbolPainter {
    /// The symbols that have one colour of their own, by their first word.
    private static let ownColors: [Substring: Color] = [
        "heart": .red, "star": .yellow, "sun": .yellow, "bolt": .yellow, "sparkles": .yellow, "lightbulb": .yellow,
        "flame": .orange, "flag": .orange, "pin": .orange, "leaf": .green, "phone": .green, "trash": .red,
        "bookmark": .red,
        "drop": .cyan, "folder": .cyan, "plus": .green, "checkmark": .green, "minus": .red, "xmark": .red,
        "exclamationmark": .yellow, "info": .blue,
    ]

    let symbol: Symbol
    let name: String
    let image: Image
    let environment: EnvironmentValues

    func paint(in rect: CGRect, into list: inout DisplayList) {
        let placement = placement(in: rect)
        func draw(_ stencil: Stencil, _ style: some ShapeStyle) {
            style.ink(in: rect, environment: environment).draw(into: &list, bounds: rect) {
                [.stencil(stencil, placement, $0)]
            }
        }
        if let value = image.variableValue, value < 1 {
            if let (lit, dim) = steps(upTo: value) {
                draw(lit, ForegroundStyle())
                return draw(dim, ForegroundStyle().opacity(0.3))
            }
            Fidelity.approximate("the variable value of \"\(name)\"")
        }
        switch mode {
        case .hierarchical, .palette:
            for (level, layer) in symbol.layers.enumerated().reversed() {
                let styles = environment.foregroundStyles.last ?? []
                let paint =
                    mode == .palette
                    ? environment.foregroundPaint(in: rect, level: styles.count > 1 ? level : 0)
                    : environment.foregroundPaint(in: rect).opacity(level == 0 ? 1 : 0.4)
                list.append(.stencil(layer, placement, paint))
            }
            if mode == .palette, symbol.layers.count == 1, name.contains("."), !name.hasSuffix(".fill") {
                Fidelity.approximate("palette layers of \"\(name)\"")
            }
        case .multicolor:
            guard let color = Self.ownColors[name.prefix { $0 != "." }] else {
                Fidelity.approximate("multicolor of \"\(name)\"")
                return draw(symbol.stencil, ForegroundStyle())
            }
            if symbol.layers.count > 1, name.hasSuffix(".fill") { draw(symbol.layers[0], Color.white) }
            draw(symbol.stencil, color)
        default: draw(symbol.stencil, ForegroundStyle())
        }
    }

    /// The symbol in two parts: its bars or waves that the value reaches, and the others. Nil where none are known.
    private func steps(upTo value: Double) -> (lit: Stencil, dim: Stencil)? {
        let waves = name.hasPrefix("speaker.wave.") ? name.split(separator: ".").lazy.compactMap { Int($0) }.first : nil
        guard
            let count = waves
                ?? ["wifi": 3, "cellularbars": 4, "chart.bar.fill": 3, "ellipsis": 3, "waveform": 6][name]
        else { return nil }
        let pieces = symbol.stencil.parts.flatMap { part in
            part.path.pieces.map { path in
                var piece = part
                piece.path = path
                return piece
            }
        }
        .sorted {
            name == "wifi"
                ? $0.path.boundingRect.minY > $1.path.boundingRect.minY
                : $0.path.boundingRect.maxX < $1.path.boundingRect.maxX
        }
        guard pieces.count >= count else { return nil }
        let dimCount = count - Int((max(0, value) * Double(count)).rounded(.up))
        let dim = pieces.suffix(dimCount)
        let lit = symbol.stencil.parts.map { part in
            var kept = part
            kept.path = Path(
                elements: part.path.pieces.filter { path in !dim.contains { $0.path == path } }.flatMap(\.elements))
            return kept
        }
        return (
            Stencil(parts: lit, bounds: symbol.stencil.bounds),
            Stencil(parts: Array(dim), bounds: symbol.stencil.bounds)
        )
    }

    /// Several foreground styles ask for a palette by themselves, and the original rendering for multicolour.
    private var mode: SymbolRenderingMode {
        if let mode = image.symbolRenderingMode ?? environment.symbolRenderingMode { return mode }
        if image.renderingMode == .original, image.tint == nil { return .multicolor }
        return environment.foregroundStyles.last?.count ?? 0 > 1 ? .palette : .monochrome
    }

    /// A resizable symbol's ink fills its frame; any other's own frame is centred in it.
    private func placement(in rect: CGRect) -> CGAffineTransform {
        let box = image.resizingMode == nil ? CGRect(origin: .zero, size: symbol.size) : symbol.stencil.bounds
        var transform = CGAffineTransform(translationX: rect.midX, y: rect.midY)
        if image.resizingMode != nil {
            transform = transform.scaledBy(x: rect.width / box.width, y: rect.height / box.height)
        }
        if environment.layoutDirection == .rightToLeft,
            ["forward", "backward", "leading", "trailing"].contains(where: { name.contains("." + $0) })
        {
            transform = transform.scaledBy(x: -1, y: 1)
        }
        return transform.translatedBy(x: -box.midX, y: -box.midY)
    }
}
