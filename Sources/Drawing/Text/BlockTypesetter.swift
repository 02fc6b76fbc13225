/// Measures without any font: every character is half an em wide and draws nothing, and a symbol is a blank em square.
package final class BlockTypesetter: Typesetter {
    package let resources: (any ResourceProvider)? = nil

    package init() {}

    package func metrics(of font: FontSpec) -> FontMetrics {
        FontMetrics(system: font)
    }

    package func shape(_ text: StyledText) -> ShapedText {
        let cells = text.spans.enumerated().flatMap { index, span in
            span.text.map { character in
                var cell = ShapedText.Cell(kind: ShapedText.Cell.Kind(of: character), span: index)
                cell.advance = character.isNewline ? 0 : (span.attachment?.width ?? span.font.size / 2) + span.tracking
                return cell
            }
        }
        return ShapedText(
            source: text, cells: cells, glyphs: [], faces: [], metrics: text.spans.map { metrics(of: $0.font) },
            notices: []
        ) { cells.indices.map { $0 > 0 && cells[$0 - 1].isBlank } }
    }

    package func symbol(named name: String, font: FontSpec, scale: CGFloat) -> Symbol {
        let side = font.size * scale
        let stencil = Stencil(parts: [], bounds: CGRect(x: 0, y: 0, width: side, height: side))
        return Symbol(
            size: stencil.bounds.size, baseline: side, stencil: stencil, layers: [stencil], isPlaceholder: false)
    }

    package func firstVersion(ofSymbol name: String) -> Int? { 13 }

    package func nearestSymbol(to name: String) -> String? { nil }
}
