// Offsets count `Character`s, and points count from the text's top left.
extension TextLayout {
    /// The line that shows a caret at `offset`. At a wrap that is the lower one.
    package func lineIndex(at offset: Int) -> Int {
        lines.lastIndex { $0.range.lowerBound <= offset } ?? 0
    }

    /// The caret before the character at `offset`: no width, and its line's height.
    package func caret(at offset: Int, width: CGFloat, alignment: CGFloat = 0) -> CGRect {
        let line = lines[lineIndex(at: offset)]
        let slots = line.slots(in: text, width: width, alignment: alignment)
        var x = width * alignment
        if let slot = slots.first(where: { $0.index == max(offset, 0) && !$0.isEllipsis }) {
            x = slot.x + (slot.level % 2 == 1 ? slot.width : 0)
        } else if let slot = slots.filter({ $0.index < offset }).max(by: { $0.index < $1.index }) {
            x = slot.x + (slot.level % 2 == 1 ? 0 : slot.width)
        }
        return box(of: line, from: x, to: x)
    }

    /// The offset of the caret nearest to a point.
    package func offset(at point: CGPoint, width: CGFloat, alignment: CGFloat = 0) -> Int {
        let index = lines.firstIndex { point.y < $0.baseline + $0.descent + $0.leading / 2 } ?? lines.count - 1
        let line = lines[index]
        let slots = line.slots(in: text, width: width, alignment: alignment)
        guard let slot = slots.first(where: { point.x < $0.x + $0.width }) ?? slots.last else {
            return line.range.lowerBound
        }
        let isAfter = (point.x >= slot.x + slot.width / 2) == (slot.level % 2 == 0)
        // The offset after a line's last character belongs to the next line.
        return min(slot.index + (isAfter ? 1 : 0), line.range.upperBound - (index < lines.count - 1 ? 1 : 0))
    }

    /// The boxes that cover a range of characters, as for a selection.
    package func boxes(of range: Range<Int>, width: CGFloat, alignment: CGFloat = 0) -> [CGRect] {
        lines.filter { $0.range.overlaps(range) }.flatMap { line in
            line.slots(in: text, width: width, alignment: alignment).split { !range.contains($0.index) }.map { slots in
                let last = slots[slots.endIndex - 1]
                return box(of: line, from: slots[slots.startIndex].x, to: last.x + last.width)
            }
        }
    }

    private func box(of line: TextLine, from left: CGFloat, to right: CGFloat) -> CGRect {
        CGRect(x: left, y: line.baseline - line.ascent, width: right - left, height: line.ascent + line.descent)
    }
}
