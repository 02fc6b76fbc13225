import Foundation

/// Turns a file as it was saved or pasted into plain UTF-8 with line feeds. Every line keeps its number.
enum SourceDecoder {
    enum Failure: Error, Equatable {
        case binary
        case foreignEncoding(line: Int, column: Int)
    }

    /// What web pages and word processors put in place of a space, or hide between words.
    private static let strayScalars: [Unicode.Scalar: String] = [
        "\u{A0}": " ", "\u{2002}": " ", "\u{2003}": " ", "\u{2007}": " ", "\u{2009}": " ", "\u{202F}": " ",
        "\u{3000}": " ", "\u{200B}": "", "\u{2060}": "", "\u{FEFF}": "",
    ]

    static func decode(_ saved: [UInt8]) throws(Failure) -> [UInt8] {
        var bytes = try transcodingUTF16(saved)
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes.removeFirst(3) }
        if bytes.holds([0]) { throw .binary }
        if bytes.holds([.carriageReturn]) { bytes = unifyingLineEnds(bytes) }
        guard let text = String(validating: bytes, as: UTF8.self) else { throw firstInvalidByte(in: bytes) }
        if bytes.starts(with: "#!".utf8) { bytes.blank(0..<(bytes.firstIndex(of: .newline) ?? bytes.count)) }
        if bytes.holds(Array("```".utf8)) { keepFencedCode(in: &bytes) }
        return text.utf16.count == bytes.count ? bytes : replacingStraySpaces(bytes)
    }

    private static func transcodingUTF16(_ bytes: [UInt8]) throws(Failure) -> [UInt8] {
        guard bytes.count >= 2, bytes.count.isMultiple(of: 2) else { return bytes }
        let isLittleEndian: Bool
        switch (bytes[0], bytes[1]) {
        case (0xFF, 0xFE), (0x09..<0x7F, 0): isLittleEndian = true
        case (0xFE, 0xFF), (0, 0x09..<0x7F): isLittleEndian = false
        default: return bytes
        }
        let units = stride(from: 0, to: bytes.count, by: 2).map { index in
            let unit = UInt16(bytes[index]) | UInt16(bytes[index + 1]) << 8
            return isLittleEndian ? unit : unit.byteSwapped
        }
        guard let text = String(validating: units, as: UTF16.self) else { throw .binary }
        return Array(text.utf8)
    }

    private static func unifyingLineEnds(_ bytes: [UInt8]) -> [UInt8] {
        bytes.indices.compactMap { index in
            guard bytes[index] == .carriageReturn else { return bytes[index] }
            return index + 1 < bytes.count && bytes[index + 1] == .newline ? nil : .newline
        }
    }

    private static func firstInvalidByte(in bytes: [UInt8]) -> Failure {
        let controls = bytes.count { $0 < .space && !(0x09...0x0D).contains($0) }
        if controls * 50 > bytes.count { return .binary }
        let offset = zip(bytes, String(decoding: bytes, as: UTF8.self).utf8).prefix { $0 == $1 }.count { _ in true }
        return .foreignEncoding(
            line: bytes.newlineCount(in: 0..<offset) + 1, column: offset - bytes.startOfLine(containing: offset) + 1)
    }

    /// Blanks the fences of Markdown, the prose around them and blocks of other languages. Fences in comments and
    /// strings do not count.
    private static func keepFencedCode(in bytes: inout [UInt8]) {
        var fences: [Range<Int>] = []
        var lexer = Lexer(bytes)
        while let token = lexer.next() {
            let start = token.range.lowerBound
            guard start >= fences.last?.upperBound ?? 0, bytes[start...].starts(with: "```".utf8) else { continue }
            fences.append(start..<(bytes[start...].firstIndex(of: .newline) ?? bytes.count))
        }
        // A lone fence is what remains when only one end of a block was selected.
        if fences.count == 1 { return bytes.blank(fences[0]) }
        let blocks = stride(from: 0, to: fences.count, by: 2).map { index in
            let end = index + 1 < fences.count ? fences[index + 1].lowerBound : bytes.count
            return (label: bytes.string(fences[index]).lowercased(), code: fences[index].upperBound..<end)
        }
        let labelled = blocks.filter { $0.label.contains("swift") }
        var proseStart = 0
        for block in labelled.isEmpty ? blocks : labelled {
            bytes.blank(proseStart..<block.code.lowerBound)
            proseStart = block.code.upperBound
        }
        if !blocks.isEmpty { bytes.blank(proseStart..<bytes.count) }
    }

    /// Replaces stray spaces in code. Those in strings are meant.
    private static func replacingStraySpaces(_ bytes: [UInt8]) -> [UInt8] {
        var result: [UInt8] = []
        var copied = 0
        var lexer = Lexer(bytes)
        while let token = lexer.next() {
            guard token.kind == .word, bytes[token.range].contains(where: { $0 >= 0x80 }) else { continue }
            result += bytes[copied..<token.range.lowerBound]
            result += bytes.string(token.range).unicodeScalars.flatMap { (strayScalars[$0] ?? String($0)).utf8 }
            copied = token.range.upperBound
        }
        return result + bytes[copied...]
    }
}

extension [UInt8] {
    /// Like `contains`, at the speed of the C library.
    func holds(_ needle: [UInt8]) -> Bool {
        guard let first = needle.first else { return true }
        return withUnsafeBytes { haystack in
            guard var cursor = haystack.baseAddress, haystack.count >= needle.count else { return false }
            let end = cursor + (haystack.count - needle.count + 1)
            while let found = memchr(cursor, Int32(first), end - cursor) {
                if memcmp(found, needle, needle.count) == 0 { return true }
                cursor = UnsafeRawPointer(found) + 1
            }
            return false
        }
    }
}
