import Drawing

/// Sizes symbols for a font, and gives them their frames and baselines.
final class SymbolLibrary {
    private struct Key: Hashable {
        let name: String
        let size: CGFloat
        let weight: Int
        let scale: CGFloat
    }

    /// The width of a line in ems, by weight: that of San Francisco's stems.
    private static let lineWidths: [(CGFloat, CGFloat)] = [
        (100, 0.024), (200, 0.038), (300, 0.064), (400, Figure.regularLine), (500, 0.098), (600, 0.11), (700, 0.126),
        (900, 0.16),
    ]

    let composer: SymbolComposer = SymbolComposer()
    let catalog: SymbolCatalog = SymbolCatalog()
    private var figures: RecentValues<String, Figure?> = RecentValues(capacity: 500)
    private var symbols: RecentValues<Key, Symbol> = RecentValues(capacity: 500)

    func symbol(named name: String, size: CGFloat, weight: Int, scale: CGFloat) -> Symbol {
        symbols.value(for: Key(name: name, size: size, weight: weight, scale: scale)) {
            let known = figures.value(for: name) { composer.figure(named: name) }
            let recorded = catalog.frame(of: name)
            let figure = (known ?? composer.placeholder).filling(recorded)
            // Lines keep to the text's weight, and grow only a little with the image scale.
            let line = SanFrancisco.interpolate(Self.lineWidths, at: CGFloat(weight)) / pow(scale, 0.7)
            let (ink, em) = (figure.bounds(line: line), size * scale)
            let sides = (0.74 - ink.width).clamped(to: 0.16...0.25)
            // Heavier lines widen a frame as they widen its ink.
            let growth = (line * pow(scale, 0.7) - Figure.regularLine) * 0.8
            let frame =
                recorded.map { CGSize(width: ($0.size.width + growth) * em, height: ($0.size.height + growth) * em) }
                ?? CGSize(width: ink.width * em + sides * size, height: ink.height * em + 0.11 * size)
            let transform = CGAffineTransform(translationX: frame.width / 2, y: frame.height / 2).scaledBy(x: em, y: em)
                .translatedBy(x: -ink.midX, y: -ink.midY)
            func stencil(_ figure: Figure) -> Stencil {
                Stencil(parts: figure.parts(line: line, transform), bounds: ink.applying(transform))
            }
            let layers = (0...1).map { layer in Figure(elements: figure.elements.filter { $0.layer == layer }) }
                .filter { !$0.elements.isEmpty }.map { $0.elements[0].erases ? $0.inverted : $0 }
            // A symbol is centred on the middle of the capitals.
            let capHeight = FontMetrics(system: FontSpec(size: size)).capHeight
            let baseline =
                recorded.map { frame.height / 2 + ($0.size.height / 2 - $0.descent) * size }
                ?? CGPoint.zero.applying(transform).y + capHeight / 2
            return Symbol(
                size: frame, baseline: baseline, stencil: stencil(figure), layers: layers.map(stencil),
                isPlaceholder: known == nil)
        }
    }
}

extension Figure {
    /// As large as the margins of a recorded frame let it be.
    fileprivate func filling(_ frame: SymbolCatalog.Frame?) -> Figure {
        guard let frame, case let ink = bounds(), ink.width > 0.3, ink.height > 0.3 else { return self }
        let factor = min((frame.size.width - 0.18) / ink.width, (frame.size.height - 0.135) / ink.height)
        // An icon of another shape is not shrunk out of sight, and one of nearly the size is left as it was drawn.
        return (0.96...1.1).contains(factor) ? self : fitted(to: max(ink.width, ink.height) * max(factor, 0.8))
    }
}
