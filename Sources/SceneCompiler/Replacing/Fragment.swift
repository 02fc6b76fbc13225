/// A member's code between its cuts. An edit compiles only the fragments whose text it changes.
///
/// Each cut leaves a hole: a call of a function that the linker makes stand for the fragment that was taken out. So a
/// fragment's code depends neither on those within it nor on the one around it.
struct Fragment {
    /// A line of generated code, and where it stands in its piece's text.
    struct Line {
        var bytes: [UInt8]
        var origin: Renumbering.Line?
    }

    /// The symbol of its code. It covers all that the code depends on, but for the interfaces of modules.
    let name: String
    /// Whether it is the outermost, which takes the place of the member that was compiled.
    let isRoot: Bool
    let lines: [Line]
    /// The symbol of each hole, and the name of the fragment for it.
    let holes: [(symbol: String, fragment: String)]
    /// The slots of its literals, by their numbers in the piece.
    let slots: [Int: Int]
}

/// Cuts one member of a piece into fragments.
struct FragmentMaker {
    private typealias Slot = (slot: Int, literal: Literal, part: Int)

    private let piece: Piece
    private let part: Declaration.Part
    private let identity: String
    /// Without those for slots.
    private let edits: [TextEdit]
    private let slots: [Slot]
    /// Whether a literal spans lines, whose white space then matters.
    private let keepsIndentation: Bool
    /// It is spelled out only where the member's is, since that makes the compiler stricter.
    private let isolation: String
    /// Whether the member is on the main actor only because it meets a requirement, which its replacement does not.
    private let isWitness: Bool
    private var cuts: ArraySlice<Cut> = []
    /// Two fragments with one text still have holes, slots and lines of their own.
    private var counts: [Digest: Int] = [:]
    private var fragments: [Fragment] = []

    /// - Parameter ownNames: Nil to leave the member whole.
    /// - Returns: The root last.
    static func fragments(ofMember member: Int, of piece: Piece, ownNames: Set<String>?) -> [Fragment] {
        var maker = FragmentMaker(member: member, piece: piece)
        let range = maker.part.range
        let found = ownNames.map { CutFinder.cuts(in: Array(piece.declaration.text.bytes[range]), ownNames: $0) } ?? []
        maker.cuts =
            found.map { cut in
                Cut(
                    range: range.lowerBound + cut.range.lowerBound..<range.lowerBound + cut.range.upperBound,
                    isBranch: cut.isBranch)
            }.filter { cut in !maker.edits.contains { $0.disturbs(cut.range) } }[...]
        _ = maker.make(nil)
        return maker.fragments
    }

    private init(member: Int, piece: Piece) {
        let part = piece.declaration.members[member]
        (self.piece, self.part, identity) = (piece, part, piece.identity(ofMember: member))
        slots = piece.slots.filter { part.range.contains($0.literal.range.lowerBound) }
        let omitted = Set(piece.declaration.opaqueEdits + slots.flatMap { $0.literal.lookup(slot: $0.slot) })
        edits = piece.edits.filter { part.range.contains($0.range.lowerBound) && !omitted.contains($0) }
        let text = Array(piece.declaration.text.bytes[part.range])
        let isMarked = part.isMarkedMainActor || piece.declaration.attributes.contains("MainActor")
        isWitness = !isMarked && part.isBody && piece.declaration.kind == .extension
        isolation = isMarked ? "@MainActor " : isWitness ? "@MainActor @preconcurrency " : ""
        keepsIndentation = text.holds(Array("\"\"\"".utf8)) || text.holds(Array("#/".utf8))
    }

    /// - Parameter cut: Nil for the root.
    /// - Returns: The fragment's name.
    private mutating func make(_ cut: Cut?) -> String {
        let range = cut?.range ?? part.range
        var (stretches, inner, start): ([Range<Int>], [String], Int) = ([], [], range.lowerBound)
        while let next = cuts.first, next.range.lowerBound < range.upperBound {
            cuts.removeFirst()
            stretches.append(start..<next.range.lowerBound)
            inner.append(make(next))
            start = next.range.upperBound
        }
        stretches.append(start..<range.upperBound)
        let own = slots.filter { slot in stretches.contains { $0.contains(slot.literal.range.lowerBound) } }

        var digest = Digest(isolation + identity)
        for line in lines(of: stretches, slots: own, isRoot: cut == nil, named: Digest()) { digest.add(line.bytes) }
        counts[digest, default: 0] += 1
        digest.add(String(counts[digest, default: 0]))

        let name = "_fragment_\(digest)"
        var lines = lines(of: stretches, slots: own, isRoot: cut == nil, named: digest)
        let opening =
            cut.map { cut in
                "\(isolation)@_silgen_name(\"\(name)\") func \(replacingName(digest))() -> _Fragment { _Fragment"
                    + (cut.isBranch ? " {" : "(")
            } ?? "\(isWitness ? isolation : "")@_dynamicReplacement(for: \(part.replaceableName?.name ?? ""))"
        let symbols = inner.indices.map { Self.hole($0, of: digest) }
        let closing =
            (cut.map { [$0.isBranch ? "} }" : ") }"] } ?? [])
            + symbols.map { "@MainActor @_silgen_name(\"\($0)\") func \($0)() -> _Fragment" }
        lines.insert(Fragment.Line(bytes: Array(opening.utf8), origin: lines.first?.origin), at: 0)
        lines += closing.map { Fragment.Line(bytes: Array($0.utf8)) }
        fragments.append(
            Fragment(
                name: name, isRoot: cut == nil, lines: lines, holes: Array(zip(symbols, inner)),
                slots: Dictionary(
                    uniqueKeysWithValues: own.enumerated().map { ($1.slot, SlotNumber.inFragment(digest, $0)) })))
        return name
    }

    /// The code with a hole after each stretch but the last. What follows a hole starts a line, to keep its columns.
    private func lines(of stretches: [Range<Int>], slots: [Slot], isRoot: Bool, named digest: Digest) -> [Fragment.Line]
    {
        var edits = edits + slots.enumerated().flatMap { $1.literal.lookup(slot: SlotNumber.inFragment(digest, $0)) }
        if isRoot, let name = part.replaceableName {
            edits.append(TextEdit(name.place, "`_replacing_\(part.names[0])`"))
        }
        return stretches.enumerated().flatMap { index, stretch in
            let within = edits.filter { stretch.contains($0.range.lowerBound) }
            let text = Array(piece.declaration.text.bytes[stretch]).applying(
                within.map { $0.shifted(by: -stretch.lowerBound) })
            let hole = index < stretches.count - 1 ? "self.\(Self.hole(index, of: digest))()" : ""
            let start = piece.position(ofSource: stretch.lowerBound)
            return (text + hole.utf8).split(separator: .newline, omittingEmptySubsequences: false).enumerated()
                .compactMap {
                    number, line -> Fragment.Line? in
                    let bytes = keepsIndentation ? line : line.drop { $0 <= .space }
                    guard keepsIndentation || !bytes.isEmpty else { return nil }
                    let shift = (number == 0 ? start.column - 1 : 0) + line.count - bytes.count
                    return Fragment.Line(
                        bytes: Array(bytes), origin: Renumbering.Line(number: start.line + number, shift: shift))
                }
        }
    }

    private func replacingName(_ digest: Digest) -> String { "`_replacing_\(part.names[0])_\(digest)`" }

    private static func hole(_ index: Int, of fragment: Digest) -> String { "_hole\(index)_\(fragment)" }
}

extension Declaration.Part {
    fileprivate var isBody: Bool {
        ["body", "body(content:)", "makeBody(configuration:)"].contains(replaceableName?.name)
    }
}

extension TextEdit {
    /// Whether it reaches over an end of the code, or adds something there.
    fileprivate func disturbs(_ code: Range<Int>) -> Bool {
        range.isEmpty
            ? range.lowerBound == code.lowerBound || range.lowerBound == code.upperBound
            : range.overlaps(code) && (range.lowerBound <= code.lowerBound || range.upperBound > code.upperBound)
    }
}
