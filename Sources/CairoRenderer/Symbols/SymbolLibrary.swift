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
            let plainFrame = catalog.unmarkedFrame(of: name)
            let figure = (known ?? composer.placeholder).filling(plainFrame)
            let recorded = catalog.frame(of: name) ?? plainFrame.map(figure.makingRoomForMarks)
            // Lines keep to the text's weight, and grow only a little with the image scale.
            let line = SanFrancisco.interpolate(Self.lineWidths, at: CGFloat(weight)) / pow(scale, 0.7)
            let (ink, em) = (figure.bounds(line: line), size * scale)
            // A badge hangs over the side of the frame.
            let plain = figure.unmarked.bounds(line: line)
            let sides = (0.74 - plain.width).clamped(to: 0.16...0.25)
            // Heavier lines widen a frame as they widen its ink.
            let growth = (line * pow(scale, 0.7) - Figure.regularLine) * 0.8
            let frame =
                recorded.map { CGSize(width: ($0.size.width + growth) * em, height: $0.height(at: em) + growth * em) }
                ?? CGSize(width: plain.width * em + sides * size, height: ink.height * em + 0.11 * size)
            let middle = plainFrame.map { plain.midY + (recorded ?? $0).drop(from: $0) } ?? ink.midY
            let transform = CGAffineTransform(translationX: frame.width / 2, y: frame.height / 2).scaledBy(x: em, y: em)
                .translatedBy(x: -plain.midX, y: -middle)
            func stencil(_ figure: Figure) -> Stencil {
                Stencil(parts: figure.parts(line: line, transform), bounds: ink.applying(transform))
            }
            let layers = (0...1).map { layer in Figure(elements: figure.elements.filter { $0.layer == layer }) }
                .filter { !$0.elements.isEmpty }.map { $0.elements[0].erases ? $0.inverted : $0 }
            // A symbol is centred on the middle of the capitals.
            let capHeight = FontMetrics(system: FontSpec(size: size)).capHeight
            let baseline =
                recorded.map { frame.height / 2 + $0.rise * size }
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
        guard let frame, case let ink = unmarked.bounds(), ink.width > 0.3, ink.height > 0.3 else { return self }
        let factor = min((frame.size.width - 0.18) / ink.width, (frame.size.height - 0.135) / ink.height)
        // An icon of another shape is not shrunk out of sight, and one of nearly the size is left as it was drawn.
        guard !(0.96...1.1).contains(factor) else { return self }
        let whole = bounds()
        return fitted(to: max(whole.width, whole.height) * max(factor, 0.8))
    }

    /// In the recorded frames, a badge adds to the height on its own side and leaves the width alone.
    fileprivate func makingRoomForMarks(in frame: SymbolCatalog.Frame) -> SymbolCatalog.Frame {
        let (whole, plain) = (bounds(), unmarked.bounds())
        return SymbolCatalog.Frame(
            size: CGSize(width: frame.size.width, height: frame.size.height + whole.height - plain.height),
            descent: frame.descent + whole.maxY - plain.maxY)
    }
}
