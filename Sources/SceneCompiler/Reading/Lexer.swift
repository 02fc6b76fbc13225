/// Steps through the words and punctuation of Swift source, skipping comments and strings.
///
/// It is a hundred times faster than the parser, and only decides which stretches of a file are worth parsing.
struct Lexer {
    struct Token {
        enum Kind {
            /// An identifier, keyword or number, with any leading `@` or `#`.
            case word
            case string
            /// Any other single byte.
            case mark
        }

        var kind: Kind
        var range: Range<Int>
    }

    private static let deepestInterpolation = 64

    private let bytes: [UInt8]
    private var position = 0

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    mutating func next() -> Token? { next(interpolationDepth: 0) }

    private mutating func next(interpolationDepth: Int) -> Token? {
        skipTrivia()
        guard position < bytes.count else { return nil }
        let start = position
        var hashes = 0
        while peek(hashes) == .hash, hashes < 16 { hashes += 1 }
        if peek(hashes) == .quote {
            position += hashes
            skipString(hashes: hashes, interpolationDepth: interpolationDepth)
            return Token(kind: .string, range: start..<min(position, bytes.count))
        }
        let first = bytes[start]
        position += 1
        guard first.isWordByte || first == .hash || first == .at else {
            return Token(kind: .mark, range: start..<position)
        }
        while peek().isWordByte { position += 1 }
        return Token(kind: .word, range: start..<position)
    }

    private func peek(_ distance: Int = 0) -> UInt8 {
        position + distance < bytes.count ? bytes[position + distance] : 0
    }

    private mutating func skipTrivia() {
        while position < bytes.count {
            let byte = bytes[position]
            if byte <= .space {
                position += 1
            } else if byte == .slash, peek(1) == .slash {
                while position < bytes.count, bytes[position] != .newline { position += 1 }
            } else if byte == .slash, peek(1) == .star {
                skipBlockComment()
            } else {
                return
            }
        }
    }

    private mutating func skipBlockComment() {
        var depth = 0
        repeat {
            if peek() == .slash, peek(1) == .star {
                depth += 1
                position += 2
            } else if peek() == .star, peek(1) == .slash {
                depth -= 1
                position += 2
            } else {
                position += 1
            }
        } while depth > 0 && position < bytes.count
    }

    private mutating func skipString(hashes: Int, interpolationDepth: Int) {
        let quotes = isRun(of: .quote, count: 3, at: 0) ? 3 : 1
        position += quotes
        while position < bytes.count {
            let byte = bytes[position]
            if byte == .quote, isRun(of: .quote, count: quotes, at: 0), isRun(of: .hash, count: hashes, at: quotes) {
                position += quotes + hashes
                return
            } else if byte == .backslash, isRun(of: .hash, count: hashes, at: 1) {
                let opensInterpolation = peek(hashes + 1) == .openParenthesis
                position += hashes + 2
                if opensInterpolation, interpolationDepth < Self.deepestInterpolation {
                    skipInterpolation(depth: interpolationDepth + 1)
                }
            } else if byte == .newline, quotes == 1 {
                return
            } else {
                position += 1
            }
        }
    }

    private mutating func skipInterpolation(depth: Int) {
        var open = 1
        while open > 0, let token = next(interpolationDepth: depth) {
            guard token.kind == .mark else { continue }
            if bytes[token.range.lowerBound] == .openParenthesis { open += 1 }
            if bytes[token.range.lowerBound] == .closeParenthesis { open -= 1 }
        }
    }

    private func isRun(of byte: UInt8, count: Int, at distance: Int) -> Bool {
        var index = 0
        while index < count, peek(distance + index) == byte { index += 1 }
        return index == count
    }
}

extension UInt8 {
    static var newline: UInt8 { 0x0A }
    static var carriageReturn: UInt8 { 0x0D }
    static var space: UInt8 { 0x20 }
    static var quote: UInt8 { 0x22 }
    static var hash: UInt8 { 0x23 }
    static var openParenthesis: UInt8 { 0x28 }
    static var closeParenthesis: UInt8 { 0x29 }
    static var star: UInt8 { 0x2A }
    static var slash: UInt8 { 0x2F }
    static var at: UInt8 { 0x40 }
    static var backslash: UInt8 { 0x5C }
    static var backtick: UInt8 { 0x60 }

    fileprivate var isWordByte: Bool {
        let lowercased = self | 0x20
        return lowercased >= 0x61 && lowercased <= 0x7A || self >= 0x30 && self <= 0x39 || self == 0x5F || self >= 0x80
    }
}

extension [UInt8] {
    func string(_ range: Range<Int>) -> String {
        String(decoding: self[range], as: UTF8.self)
    }

    func newlineCount(in range: Range<Int>) -> Int {
        var count = 0
        var index = range.lowerBound
        while index < range.upperBound {
            if self[index] == .newline { count += 1 }
            index += 1
        }
        return count
    }

    /// Overwrites a stretch with spaces, so that everything else keeps its line and column.
    mutating func blank(_ range: Range<Int>) {
        for index in range where self[index] != .newline { self[index] = .space }
    }

    func startOfLine(containing offset: Int) -> Int {
        self[..<offset].lastIndex(of: .newline).map { $0 + 1 } ?? 0
    }
}
