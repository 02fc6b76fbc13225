/// Compares two versions of a file without parsing them, to see whether only comments, white space and slots differ.
struct TokenComparison {
    /// What stands now in the place of each slot whose text has changed, by the slot's index.
    private(set) var replacements: [Int: [UInt8]] = [:]
    /// The new line for each old one, from line 0 on.
    private(set) var lines: [Int] = [0]
    private(set) var hasMovedLines = false
    private(set) var hasMovedColumns = false
    /// The new offset for each mark that is within a token.
    private(set) var marks: [Int: Int] = [:]

    /// - Parameters:
    ///   - slots: Their places in the old text, in order.
    ///   - marks: Offsets in the old text to follow into the new.
    init?(old: [UInt8], new: [UInt8], slots: [Range<Int>], marks: [Int] = []) {
        var pending = marks.sorted()[...]
        // A comment that is left open swallows the last mark.
        var (old, new) = (Cursor(old + "\n;".utf8), Cursor(new + "\n;".utf8))
        var nextSlot = 0
        while old.advance() {
            guard new.advance(), old.canBeSpaced(as: new) else { return nil }
            while lines.count <= old.line {
                lines.append(max(lines[lines.count - 1], new.line - old.line + lines.count))
            }
            hasMovedLines = hasMovedLines || old.line != new.line
            hasMovedColumns = hasMovedColumns || old.gap.count != new.gap.count
            while nextSlot < slots.count, slots[nextSlot].lowerBound < old.token.lowerBound { nextSlot += 1 }
            let isSlot = nextSlot < slots.count && slots[nextSlot].lowerBound == old.token.lowerBound
            if isSlot {
                old.extendOverNumber()
                new.extendOverNumber()
            }
            while let mark = pending.first, mark < old.token.upperBound {
                pending.removeFirst()
                guard old.token.contains(mark) else { continue }
                self.marks[mark] = new.token.lowerBound + min(mark - old.token.lowerBound, new.token.count - 1)
            }
            guard old.text != new.text else { continue }
            guard isSlot, old.token == slots[nextSlot] else { return nil }
            replacements[nextSlot] = Array(new.text)
        }
        guard !new.advance() else { return nil }
    }
}

/// A token, and what lies between it and the one before.
private struct Cursor {
    private static let openers = Set("([{,".utf8)
    private static let closers = Set(")]},".utf8)

    private let bytes: [UInt8]
    private var lexer: Lexer
    private(set) var token = 0..<0
    private(set) var line = 1
    private var previous = 0..<0
    /// The line has had a slash or a backtick, after which a space may be part of a pattern or a name.
    private var isSpaceSignificant = false
    /// The line began with a directive such as `#if`, which its end ends.
    private var isInDirective = false

    init(_ bytes: [UInt8]) {
        (self.bytes, lexer) = (bytes, Lexer(bytes))
    }

    var text: ArraySlice<UInt8> { bytes[token] }
    var gap: ArraySlice<UInt8> { bytes[previous.upperBound..<token.lowerBound] }
    private var startsLine: Bool { gap.contains(.newline) }

    mutating func advance() -> Bool {
        guard let next = lexer.next() else { return false }
        if startsLine { (isSpaceSignificant, isInDirective) = (false, false) }
        if let first = text.first {
            isSpaceSignificant = isSpaceSignificant || first == .slash || first == .backtick
            isInDirective = isInDirective || first == .hash
        }
        line += bytes.newlineCount(in: token.lowerBound..<next.range.lowerBound)
        (previous, token) = (token, next.range)
        return true
    }

    /// The lexer cuts a number at its sign and its point.
    mutating func extendOverNumber() {
        func isDigit(at index: Int) -> Bool { index < bytes.count && (0x30...0x39).contains(bytes[index]) }
        if bytes[token.lowerBound] == UInt8(ascii: "-"), isDigit(at: token.upperBound) {
            extend()
        } else if !isDigit(at: token.lowerBound) {
            return
        }
        while isDigit(at: token.upperBound + 1),
            bytes[token.upperBound] == UInt8(ascii: ".")
                || "+-".utf8.contains(bytes[token.upperBound])
                    && bytes[token.upperBound - 1] | 0x20 == UInt8(ascii: "e")
        {
            extend()
            extend()
        }
    }

    private mutating func extend() {
        token = token.lowerBound..<(lexer.next()?.range.upperBound ?? token.upperBound)
    }

    /// Whether Swift reads the other's gap as it reads this one.
    func canBeSpaced(as other: Cursor) -> Bool {
        guard gap != other.gap else { return true }
        guard !other.gap.contains(where: { $0 < .space && ![.newline, .carriageReturn, 0x09].contains($0) }),
            !isSpaceSignificant || startsLine && other.startsLine && gap.first == other.gap.first
        else { return false }
        guard let before = bytes[previous].last, let after = text.first else { return true }
        if startsLine == other.startsLine, gap.isEmpty == other.gap.isEmpty { return true }
        guard !isInDirective, after != .hash else { return false }
        if Self.openers.contains(before) || Self.closers.contains(after) { return true }
        if after == UInt8(ascii: "."), Self.closers.contains(before), bytes[token.upperBound] != after { return true }
        return startsLine == other.startsLine
            && (before == UInt8(ascii: ":") || after == UInt8(ascii: "{") && before == .closeParenthesis)
    }
}
