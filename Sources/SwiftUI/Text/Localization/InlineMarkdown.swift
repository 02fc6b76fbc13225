/// What Markdown says about a stretch of text. Foundation has this type on iOS only.
public struct InlinePresentationIntent: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public static let emphasized: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1)
    public static let stronglyEmphasized: InlinePresentationIntent = InlinePresentationIntent(rawValue: 2)
    public static let code: InlinePresentationIntent = InlinePresentationIntent(rawValue: 4)
    public static let strikethrough: InlinePresentationIntent = InlinePresentationIntent(rawValue: 32)

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

/// Reads the inline Markdown that `Text` knows: emphasis, strikethrough, code, links and escapes.
struct InlineMarkdown {
    struct Run: Equatable {
        var text: String
        var intent: InlinePresentationIntent = []
        var link: String?
        /// Marked `^[...](inflect: true)`.
        var inflects: Bool = false
    }

    /// A run of delimiters or a bracket that something later may close.
    private struct Opener {
        let run: Int
        let character: Character
    }

    private let characters: [Character]
    private var position = 0
    private var runs: [Run] = []
    private var openers: [Opener] = []

    static func mayApply(to string: String) -> Bool {
        string.utf8.contains { "*_~`[\\@/".utf8.contains($0) }
    }

    static func runs(of string: String) -> [Run] {
        var parser = InlineMarkdown(characters: Array(string))
        while parser.position < parser.characters.count { parser.step() }
        return parser.runs.filter { !$0.text.isEmpty }.reduce(into: []) { merged, run in
            if let last = merged.last, (last.intent, last.link, last.inflects) == (run.intent, run.link, run.inflects) {
                merged[merged.count - 1].text += run.text
            } else {
                merged.append(run)
            }
        }
    }

    private mutating func step() {
        let rest = characters[position...]
        switch characters[position] {
        case "\\" where rest.dropFirst().first.map({ $0.isASCII && Self.isPunctuation($0) }) == true:
            position += 1
            take(1)
        case "`": readCode()
        case "*", "_", "~": readDelimiters()
        case "[":
            openers.append(Opener(run: runs.count, character: "["))
            take(1)
        case "]": readLinkEnd()
        default: readWord()
        }
    }

    private mutating func take(_ count: Int, link: String? = nil) {
        runs.append(Run(text: String(characters[position..<position + count]), link: link))
        position += count
    }

    /// As on iOS, a bare web or mail address is a link.
    private mutating func readWord() {
        let rest = characters[position...]
        guard rest.first?.isLetter == true || rest.first?.isNumber == true else { return take(1) }
        let candidate = rest.prefix(300).prefix { !$0.isWhitespace && !"<>[]()*`".contains($0) }
        let word = String(candidate.dropLast(candidate.reversed().prefix { ".,:;!?_~\"'".contains($0) }.count))
        let halves = word.split(separator: "@")
        if word.hasPrefix("https://") || word.hasPrefix("http://") { return take(word.count, link: word) }
        if halves.count == 2, halves[1].contains("."),
            word.allSatisfy({ $0.isLetter || $0.isNumber || "@.-_+".contains($0) })
        {
            return take(word.count, link: "mailto:" + word)
        }
        take(rest.prefix { $0.isLetter || $0.isNumber }.count)
    }

    private mutating func readCode() {
        let count = characters[position...].prefix { $0 == "`" }.count
        var search = position + count
        while let start = characters[search...].firstIndex(of: "`") {
            search = start + characters[start...].prefix { $0 == "`" }.count
            guard search - start == count else { continue }
            runs.append(Run(text: String(characters[position + count..<start]), intent: .code))
            position = search
            return
        }
        take(count)
    }

    /// CommonMark's flanking rules decide whether the delimiters open, close, or are plain characters.
    private mutating func readDelimiters() {
        let character = characters[position]
        let count = characters[position...].prefix { $0 == character }.count
        let before = position > 0 ? characters[position - 1] : " "
        let after = position + count < characters.count ? characters[position + count] : " "
        func flanks(_ inner: Character, _ outer: Character) -> Bool {
            !inner.isWhitespace && (!Self.isPunctuation(inner) || outer.isWhitespace || Self.isPunctuation(outer))
        }
        let (left, right) = (flanks(after, before), flanks(before, after))
        let opens = left && (character != "_" || !right || Self.isPunctuation(before))
        let closes = right && (character != "_" || !left || Self.isPunctuation(after))
        var remaining = count
        while closes, remaining > 0, let index = openers.lastIndex(where: { $0.character == character }) {
            let start = openers[index].run
            let used = min(remaining, runs[start].text.count, 2)
            let intent: InlinePresentationIntent =
                character == "~" ? .strikethrough : used == 2 ? .stronglyEmphasized : .emphasized
            for inside in runs.indices.dropFirst(start + 1) { runs[inside].intent.insert(intent) }
            runs[start].text.removeLast(used)
            openers.removeSubrange((runs[start].text.isEmpty ? index : index + 1)...)
            remaining -= used
        }
        position += count - remaining
        if opens, remaining > 0 { openers.append(Opener(run: runs.count, character: character)) }
        take(remaining)
    }

    private mutating func readLinkEnd() {
        guard let index = openers.lastIndex(where: { $0.character == "[" }) else { return take(1) }
        let start = openers.remove(at: index).run
        guard characters[position...].dropFirst().first == "(", let end = characters[position...].firstIndex(of: ")")
        else { return take(1) }
        let target = String(characters[position + 2..<end])
        let isAttribute = start > 0 && runs[start - 1].text == "^"
        guard isAttribute || !target.prefix(while: { $0 != "\"" }).dropLast().contains(" ") else { return take(1) }
        for inside in runs.indices.dropFirst(start + 1) {
            if isAttribute {
                runs[inside].inflects = target.contains("inflect")
            } else {
                runs[inside].link = String(target.prefix { $0 != " " })
            }
        }
        for mark in (isAttribute ? start - 1 : start)...start { runs[mark].text = "" }
        openers.removeSubrange(index...)
        position = end + 1
    }

    private static func isPunctuation(_ character: Character) -> Bool {
        character.isPunctuation || (character.isASCII && character.isSymbol)
    }
}
