/// Breaks shaped text into lines and truncates the last, as iOS does.
struct LineBreaker {
    private let text: ShapedText
    private let typesetter: any Typesetter
    private let options: TextLayoutOptions
    /// The width on offer, with slack for rounding errors.
    private let limit: CGFloat
    private(set) var lines: [TextLine] = []
    private(set) var isTruncated: Bool = false
    /// Whether a word was too long for a line of its own.
    private var splitsWord: Bool = false

    init(_ text: ShapedText, _ options: TextLayoutOptions, _ typesetter: any Typesetter) {
        (self.text, self.typesetter, self.options, limit) = (text, typesetter, options, options.width + 1e-3)
        var start = 0
        repeat {
            let line = line(start..<lineEnd(from: start))
            let fits = options.roundedUp(line.baseline + line.descent) <= options.height + 1e-3
            guard lines.isEmpty || (fits && lines.count < options.lineLimit ?? .max) else {
                // A final line break that has no room left hides nothing.
                if start < text.cells.count { truncateLastLine() }
                return
            }
            lines.append(line)
            start = line.range.upperBound
        } while start < text.cells.count || endsParagraph(lines[lines.count - 1].range)
        if options.avoidsOrphans { avoidOrphan() }
    }

    /// Whether the text is cut short, or even its first line is too tall.
    var overflows: Bool {
        isTruncated || options.roundedUp(lines[0].baseline + lines[0].descent) > options.height + 1e-3
    }

    private func endsParagraph(_ range: Range<Int>) -> Bool {
        text.cells[range].last?.kind == .newline
    }

    /// Blanks may hang over the edge. A line takes at least one character.
    private mutating func lineEnd(from start: Int) -> Int {
        var x: CGFloat = 0
        for index in start..<text.cells.count {
            let cell = text.cells[index]
            if cell.kind == .newline { return index + 1 }
            x += text.advance(of: index, at: x)
            guard x > limit, index > start, cell.kind == .visible else { continue }
            // A stack asks every text for its least width, which is not worth finding the breaks for.
            if options.width == 0 { return index }
            if let opportunity = (start + 1...index).last(where: { text.breaks[$0] }) { return opportunity }
            splitsWord = true
            return index
        }
        return text.cells.count
    }

    /// The next line, as tall as its tallest span.
    private func line(_ range: Range<Int>, elided: Range<Int>? = nil) -> TextLine {
        var line = TextLine(range: range, elided: elided)
        let cells = text.cells
        let first = cells.isEmpty ? 0 : cells[min(range.lowerBound, cells.count - 1)].span
        var leading = -CGFloat.infinity
        for index in first...(cells[range].last?.span ?? first) {
            let (span, metrics) = (text.source.spans[index], text.metrics[index])
            if span.text.isEmpty, index != first { continue }
            line.ascent = max(
                line.ascent, max(metrics.ascent, span.attachment?.ascent ?? 0) + max(span.baselineOffset, 0))
            line.descent = max(
                line.descent, max(metrics.descent, span.attachment?.descent ?? 0) - min(span.baselineOffset, 0))
            leading = max(leading, metrics.leading)
        }
        if let height = options.lineHeight {
            let half = (height - line.ascent - line.descent) / 2
            (line.ascent, line.descent, leading) = (line.ascent + half, line.descent + half, 0)
        }
        line.leading = leading + options.lineSpacing
        line.paragraph = lines.last.map { $0.paragraph + (endsParagraph($0.range) ? 1 : 0) } ?? 0
        if let own = options.paragraphs.dropFirst(line.paragraph).first {
            line.ascent += own.rise(forLineOf: line.ascent + line.descent)
            line.leading += own.betweenLines + (endsParagraph(range) ? own.after : 0)
        }
        line.baseline = (lines.last.map { $0.baseline + $0.descent + $0.leading } ?? 0) + line.ascent
        if let elided {
            let ellipsis = ellipsis(at: elided.lowerBound)
            line.ellipsis = ellipsis
            line.width =
                text.width(of: range.lowerBound..<elided.lowerBound) + ellipsis.cells[0].advance
                + text.width(of: elided.upperBound..<range.upperBound)
        } else {
            line.width = text.width(of: range)
            let isWrapped = range.upperBound < cells.count && !endsParagraph(range)
            if isWrapped { line.hangingWidth = line.width - text.width(of: text.trimmed(range)) }
        }
        return line
    }

    /// It is in the font of the character that it follows, which makes it an em wide in Chinese and Japanese.
    private func ellipsis(at index: Int) -> ShapedText {
        var span = StyledText.Span("…", font: text.source.spans[text.cells[min(index, text.cells.count - 1)].span].font)
        let plain = typesetter.shape(StyledText(spans: [span]))
        guard index > 0, text.cells[index - 1].isFullWidth else { return plain }
        span.tracking = span.font.size - plain.cells[0].advance
        return typesetter.shape(StyledText(spans: [span]))
    }

    /// The last line takes the rest of its paragraph, and gives up characters for an ellipsis until it fits.
    private mutating func truncateLastLine() {
        isTruncated = true
        let start = lines.removeLast().range.lowerBound
        let end = text.cells[start...].firstIndex { $0.kind == .newline } ?? text.cells.count
        let room = limit - ellipsis(at: start).cells[0].advance
        let truncation = text.width(of: start..<end) <= limit ? .tail : options.truncation
        var (head, tail, used) = (start, end, CGFloat(0))
        while truncation != .tail, tail > head,
            used + text.cells[tail - 1].advance <= room / (truncation == .head ? 1 : 2)
        {
            tail -= 1
            used += text.cells[tail].advance
        }
        while truncation != .head, head < tail, used + text.advance(of: head, at: used) <= room {
            used += text.advance(of: head, at: used)
            head += 1
        }
        while head > start, used + ellipsis(at: head).cells[0].advance > limit {
            head -= 1
            used -= text.cells[head].advance
        }
        while head > start, head < end, text.cells[head].kind == .continuation { head -= 1 }
        while tail < end, text.cells[tail].kind != .visible { tail += 1 }
        lines.append(line(start..<end, elided: text.trimmed(start..<head).upperBound..<tail))
    }

    /// UIKit's standard line-break strategy: a short word is not left alone on the second of two lines.
    private mutating func avoidOrphan() {
        guard lines.count == 2, !splitsWord, lines[0].hangingWidth > 0 else { return }
        let (first, second) = (lines[0].range, lines[1].range)
        guard second.count <= 10, !second.dropFirst().contains(where: { text.breaks[$0] }),
            let split = first.dropFirst().last(where: { text.breaks[$0] }),
            text.width(of: split..<second.upperBound) <= text.width(of: first.lowerBound..<split)
        else { return }
        lines = []
        lines.append(line(first.lowerBound..<split))
        lines.append(line(split..<second.upperBound))
    }
}
