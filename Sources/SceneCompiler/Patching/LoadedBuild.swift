import SourceTables

/// A build that the scene process has, with what tells how little the next edit needs.
final class LoadedBuild {
    private typealias Slot = (number: Int, literal: Literal, piece: Int, part: Int)

    /// How a file differs from the version that was planned.
    private struct Patch {
        let digest: Digest
        var values: [Int: String] = [:]
        /// The new line for each old one, if any has moved.
        var lines: [Int]?
        /// Where the planned build's warnings are now, by their indices.
        var warnings: [Int: (line: Int, column: Int)] = [:]
    }

    let plan: CompilationPlan
    /// As it was planned.
    let planned: SceneBuild
    let sceneFile: String
    let libraryKey: Digest
    /// For each piece, the integers that its slots can hold without hiding an overflow.
    private let integerRanges: [Int: ClosedRange<Int>]
    private var patches: [String: Patch] = [:]

    private lazy var piecesByPath = Dictionary(grouping: plan.pieces.indices) { plan.pieces[$0].item.placed.file.path }
    private lazy var globals = GlobalReach(pieces: plan.pieces)

    init(_ build: SceneBuild, of plan: CompilationPlan, sceneFile: String, products: [Compiler.Product]) {
        (planned, self.plan, self.sceneFile) = (build, plan, sceneFile)
        libraryKey = plan.libraryKey
        integerRanges = plan.integerRanges(by: products)
    }

    /// The files that it took code from.
    private(set) lazy var paths: [String] = piecesByPath.keys.sorted()

    /// Does ahead of the next edit what does not depend on it.
    func prepare() {
        _ = (paths, globals)
    }

    /// Whether a global or a static may hold something else after the scene has run than before.
    var hasChangingGlobals: Bool { globals.areChanging }

    /// Whether making the views again is enough to show its literals, where the running scene has had these.
    func canChangeInPlace(from old: [Int: String]) -> Bool {
        plan.pieces.allSatisfy { piece in
            piece.slots.allSatisfy {
                old[$0.slot] == $0.literal.value || globals.spares($0.literal, in: piece.parts[$0.part])
            }
        }
    }

    /// Takes in new versions of files, if they need no compiler.
    /// - Returns: The build without its library's path, and whether making the views again is enough to show it.
    func patch(with files: [SourceFile]) -> (build: SceneBuild, isInPlace: Bool)? {
        var (patches, isInPlace) = (patches, true)
        for file in files {
            let pieces = piecesByPath[file.path, default: []]
            guard file.digest != patches[file.path]?.digest ?? plan.pieces[pieces[0]].item.placed.file.digest else {
                continue
            }
            guard let patch = patch(pieces, to: file) else { return nil }
            let before = patches.updateValue(patch, forKey: file.path)
            isInPlace =
                isInPlace
                && slots(of: pieces).allSatisfy { slot in
                    before?.values[slot.number] == patch.values[slot.number]
                        || globals.spares(slot.literal, in: plan.pieces[slot.piece].parts[slot.part])
                }
        }
        self.patches = patches
        var build = planned
        for (path, patch) in patches {
            for (slot, value) in patch.values { build.literals.set(value, for: slot) }
            if let lines = patch.lines { move(&build, in: path) { lines.indices.contains($0) ? lines[$0] : $0 } }
            for (index, place) in patch.warnings { (build.warnings[index].line, build.warnings[index].column) = place }
        }
        return (build, isInPlace)
    }

    private func slots(of pieces: [Int]) -> [Slot] {
        pieces.flatMap { piece in plan.pieces[piece].slots.map { ($0.slot, $0.literal, piece, $0.part) } }
    }

    private func patch(_ pieces: [Int], to file: SourceFile) -> Patch? {
        let old = plan.pieces[pieces[0]].item.placed.file
        guard file.failure == nil, file.module == old.module else { return nil }
        let text = ChunkText(old.chunks.flatMap(\.text))
        let slots = slots(of: pieces).map { slot in
            let origin = text.lineStarts[plan.pieces[slot.piece].item.placed.chunkLine - 1]
            return (slot: slot, range: origin + slot.literal.range.lowerBound..<origin + slot.literal.range.upperBound)
        }.sorted { $0.range.lowerBound < $1.range.lowerBound }
        let warnings = planned.warnings.enumerated().filter {
            $1.file == file.path && text.lineStarts.indices.contains($1.line - 1)
        }.map { (index: $0, offset: text.lineStarts[$1.line - 1] + $1.column - 1) }
        let new = ChunkText(file.chunks.flatMap(\.text))
        guard
            let comparison = TokenComparison(
                old: text.bytes, new: new.bytes, slots: slots.map(\.range), marks: warnings.map(\.offset)),
            !comparison.hasMovedLines || pieces.allSatisfy({ plan.pieces[$0].isBanded }),
            !plan.spellsColumns || !comparison.hasMovedColumns && comparison.replacements.isEmpty
        else { return nil }

        var patch = Patch(digest: file.digest, lines: comparison.hasMovedLines ? comparison.lines : nil)
        for (index, offset) in warnings {
            patch.warnings[index] = comparison.marks[offset].map(new.position).map { ($0.line + 1, $0.column) }
        }
        for (index, replacement) in comparison.replacements {
            let slot = slots[index].slot
            guard
                let literal = ParseGuard.parsing(
                    replacement.count, of: file.path, line: 1, { Literal(text: replacement, replacing: slot.literal) }),
                plan.slotPolicy?.admits(literal) == true,
                literal.kind != .integer || integerRanges[slot.piece]?.contains(Int(literal.value) ?? 0) != false
            else { return nil }
            patch.values[slot.number] = literal.value
        }
        return patch
    }

    private func move(_ build: inout SceneBuild, in path: String, by newLine: (Int) -> Int) {
        for piece in piecesByPath[path, default: []].map({ plan.pieces[$0] }) {
            let first = piece.item.placed.line
            build.lines.moves[piece.number] = (first...first + piece.lineCount).map(newLine)
        }
        for (band, renumbering) in plan.renumberings where plan.pieces[renumbering.piece].item.placed.file.path == path
        {
            build.lines.moves[band] = plan.lines.moves[band]?.map(newLine)
        }
        if let name = piecesByPath[path]?.first.map({ plan.pieces[$0].fileName.lastPathName }) {
            build.modifiers[name] = build.modifiers[name]?.moved(by: newLine)
        }
        for index in build.warnings.indices where build.warnings[index].file == path {
            build.warnings[index].line = newLine(build.warnings[index].line)
        }
        for index in build.previews.indices where path == sceneFile {
            build.previews[index].line = newLine(build.previews[index].line)
        }
    }
}
