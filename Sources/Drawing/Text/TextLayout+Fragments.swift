/// A stretch of one line that has one span and one face.
package struct TextFragment {
    package let span: Int
    /// As wide as its advances and as tall as its span's font or attachment.
    package let frame: CGRect
    package let baseline: CGFloat
    /// Nil where there are no glyphs, as for an attachment.
    package let run: GlyphRun?
}

extension TextLayout {
    /// The text in pieces to draw, measured from its top left. Blanks at which a line wrapped are left out.
    package func fragments(width: CGFloat, alignment: CGFloat = 0) -> [TextFragment] {
        lines.flatMap { line in
            let end = line.hangingWidth > 0 ? text.trimmed(line.range).upperBound : line.range.upperBound
            var slots = line.slots(in: text, width: width, alignment: alignment).filter {
                $0.index < end || $0.isEllipsis
            }[...]
            var fragments: [TextFragment] = []
            while let first = slots.first {
                let cell = text.cells[first.index]
                let count =
                    first.isEllipsis
                    ? 1
                    : slots.prefix {
                        !$0.isEllipsis && text.cells[$0.index].span == cell.span
                            && text.cells[$0.index].face == cell.face
                    }.count
                fragments.append(fragment(slots.prefix(count), in: line))
                slots = slots.dropFirst(count)
            }
            return fragments
        }
    }

    /// The whole text in one paint, with its top left at `origin`.
    package func displayList(at origin: CGPoint, width: CGFloat, alignment: CGFloat = 0, paint: Paint) -> DisplayList {
        fragments(width: width, alignment: alignment).compactMap(\.run).map { .glyphs($0, at: origin, paint) }
    }

    private func fragment(_ slots: ArraySlice<TextLine.Slot>, in line: TextLine) -> TextFragment {
        let (first, last) = (slots[slots.startIndex], slots[slots.endIndex - 1])
        let index = text.cells[first.index].span
        let (span, metrics) = (text.source.spans[index], text.metrics[index])
        let baseline = baseline(of: line) - span.baselineOffset
        let attachment = first.isEllipsis ? nil : span.attachment
        let (ascent, descent) = (attachment?.ascent ?? metrics.ascent, attachment?.descent ?? metrics.descent)
        let frame = CGRect(
            x: first.x, y: baseline - ascent, width: last.x + last.width - first.x, height: ascent + descent)
        let source = first.isEllipsis ? line.ellipsis ?? text : text
        let cells = slots.map { source.cells[$0.isEllipsis ? 0 : $0.index] }
        let glyphs = zip(slots, cells).flatMap { slot, cell in
            source.glyphs[cell.glyphs].map {
                GlyphRun.Glyph(
                    index: $0.index, position: CGPoint(x: slot.x + $0.position.x, y: baseline + $0.position.y))
            }
        }
        // Accents, swashes and italics reach outside the frame.
        let bounds = frame.insetBy(dx: -span.font.size * 0.75 - abs(span.tracking), dy: -span.font.size * 0.4)
        let run = glyphs.isEmpty ? nil : GlyphRun(face: source.faces[cells[0].face], glyphs: glyphs, bounds: bounds)
        return TextFragment(span: index, frame: frame, baseline: baseline, run: run)
    }
}
