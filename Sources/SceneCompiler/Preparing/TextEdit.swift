/// A change to source text. The lines of what is replaced stay, so all code keeps its line number.
struct TextEdit: Codable, Hashable {
    var range: Range<Int>
    /// Holds no line break.
    var replacement: String
    /// For an insertion, where the code starts that it belongs to. It is cut with that code, and blamed on it.
    private(set) var owner: Int?

    init(_ range: Range<Int>, _ replacement: String = "") {
        self.range = range
        self.replacement = replacement
    }

    init(inserting text: String, at offset: Int) {
        self.init(offset..<offset, text)
    }

    init(appending text: String, to code: Range<Int>) {
        self.init(inserting: text, at: code.upperBound)
        owner = code.lowerBound
    }

    func shifted(by distance: Int) -> TextEdit {
        var edit = TextEdit(range.lowerBound + distance..<range.upperBound + distance, replacement)
        edit.owner = owner.map { $0 + distance }
        return edit
    }

    /// By place, and the outer before the inner. Insertions at one place keep their order.
    static func ordered(_ edits: [TextEdit]) -> [TextEdit] {
        let cuts = Set(edits.lazy.filter(\.replacement.isEmpty).map(\.range))
        let kept = edits.filter { edit in edit.owner.map { !cuts.contains($0..<edit.range.upperBound) } ?? true }
        return kept.enumerated().sorted { first, second in
            let (a, b) = (first.element.range, second.element.range)
            return (a.lowerBound, a.isEmpty ? 0 : 1, -a.count, first.offset) < (
                b.lowerBound, b.isEmpty ? 0 : 1, -b.count, second.offset
            )
        }.map(\.element)
    }
}

/// A declaration's text after edits, with the way back to the original.
struct EditedText {
    private struct Run {
        var start: Int
        var sourceStart: Int
        var isCopied: Bool
        var isAppended = false
    }

    private(set) var bytes: [UInt8] = []
    /// Of the text outside function bodies: for the declaration's head, and then for each member.
    private(set) var interfaces: [Digest] = []
    private var runs: [Run] = []

    init() {}

    /// An edit that lies within another is dropped. Insertions at one place keep their order.
    init(_ declaration: Declaration, edits: [TextEdit]) {
        let source = declaration.text.bytes
        // No other declaration's code depends on a literal's value, or on whether it has a slot.
        let parts = [declaration.header] + declaration.members
        let literals = parts.flatMap(\.literals).filter { !$0.isInBody }.map(\.range)
        var bodies = (declaration.bodies + literals).sorted { $0.lowerBound < $1.lowerBound }[...]
        var cursor = declaration.range.lowerBound
        let members = declaration.members.map(\.range)
        var member = 0
        interfaces = parts.map { part in
            part.literals.reduce(into: Digest()) { if !$1.isInBody { $0.add($1.kind.type) } }
        }

        func copy(upTo end: Int) {
            runs.append(Run(start: bytes.count, sourceStart: cursor, isCopied: true))
            bytes += source[cursor..<end]
            while cursor < end {
                while let body = bodies.first, body.upperBound <= cursor { bodies.removeFirst() }
                while member < members.count, members[member].upperBound <= cursor { member += 1 }
                let body = bodies.first ?? end..<end
                let next = member < members.count ? members[member] : end..<end
                let stop = min(end, next.contains(cursor) ? next.upperBound : next.lowerBound)
                // What stands between members says nothing.
                if body.lowerBound > cursor, next.contains(cursor) || member == 0 {
                    interfaces[next.contains(cursor) ? member + 1 : 0].add(
                        Array(source[cursor..<min(body.lowerBound, stop)]))
                }
                cursor = body.lowerBound > cursor ? min(body.lowerBound, stop) : min(body.upperBound, end)
            }
        }

        for edit in TextEdit.ordered(edits) where edit.range.lowerBound >= cursor {
            // The parser places a missing token after any comment that follows the declaration.
            let range = edit.range.clamped(to: declaration.range)
            copy(upTo: range.lowerBound)
            runs.append(
                Run(
                    start: bytes.count, sourceStart: edit.owner ?? cursor, isCopied: false,
                    isAppended: edit.owner != nil))
            bytes += edit.replacement.utf8
            bytes += repeatElement(.newline, count: source.newlineCount(in: range))
            let body = bodies.first { $0.upperBound >= range.upperBound }
            if body.map({ $0.lowerBound > range.lowerBound }) ?? true {
                while member < members.count, members[member].upperBound <= range.lowerBound { member += 1 }
                let isInMember = member < members.count && members[member].contains(range.lowerBound)
                // An insertion at a member's end belongs to it.
                let owner =
                    isInMember
                    ? member + 1 : member > 0 && members[member - 1].upperBound == range.lowerBound ? member : 0
                interfaces[owner].add(edit.replacement)
            }
            cursor = range.upperBound
        }
        copy(upTo: declaration.range.upperBound)
    }

    /// The column, from 1, of code that was copied.
    func column(ofSource offset: Int) -> Int {
        let run = runs.last { $0.isCopied && $0.sourceStart <= offset } ?? runs[0]
        let place = min(run.start + offset - run.sourceStart, bytes.count)
        return place - (bytes[..<place].lastIndex(of: .newline) ?? -1)
    }

    /// Where the text at a line (from 0) and column (from 1) came from.
    func source(line: Int, column: Int) -> (offset: Int, isAppended: Bool) {
        let starts = ChunkText(bytes).lineStarts
        let offset = min(starts[min(line, starts.count - 1)] + max(column - 1, 0), bytes.count)
        let run = runs.last { $0.start <= offset } ?? runs[0]
        return (run.isCopied ? run.sourceStart + offset - run.start : run.sourceStart, run.isAppended)
    }
}

extension [UInt8] {
    /// An edit that lies within another is dropped, and the lines of what is replaced stay.
    func applying(_ edits: [TextEdit]) -> [UInt8] {
        var (result, cursor): ([UInt8], Int) = ([], 0)
        for edit in TextEdit.ordered(edits) where edit.range.lowerBound >= cursor {
            result +=
                self[cursor..<edit.range.lowerBound] + edit.replacement.utf8
                + repeatElement(.newline, count: newlineCount(in: edit.range))
            cursor = edit.range.upperBound
        }
        return result + self[cursor...]
    }
}
