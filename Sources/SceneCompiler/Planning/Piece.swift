/// A selected declaration on its way to the compiler.
struct Piece {
    let item: Selection.Item
    /// Names the declaration from one edit to the next.
    let identity: String
    /// Unique in a build, and nearly always the same in the next.
    let number: Int
    let preview: SceneSource.Preview?
    let parts: [Declaration.Part]
    /// The file's path within the project, so that checkouts share objects, as far as `#sourceLocation` can spell it.
    let fileName: String

    var edits: [TextEdit] = []
    var text = EditedText()
    /// Whether it is a class that nothing can inherit from.
    var isFinal = false
    var isBanded = false
    /// The number that its first line has in compiled code.
    var firstLine = 0
    var slots: [(slot: Int, literal: Literal, part: Int)] = []

    var declaration: Declaration { item.declaration }
    var indentation: Int { declaration.text.position(of: declaration.range.lowerBound).column - 1 }
    var registrar: String { "_preview\(number)" }
    var lineCount: Int {
        declaration.text.position(of: declaration.range.upperBound).line
            - declaration.text.position(of: declaration.range.lowerBound).line
    }
    /// For each part, a digest of all but its function bodies.
    var interfaces: [Digest] { ([0] + item.keptMembers.sorted().map { $0 + 1 }).map { text.interfaces[$0] } }

    /// Where an offset of the declaration is in the edited text. The line counts from 0, and the column from 1.
    func position(ofSource offset: Int) -> (line: Int, column: Int) {
        let line =
            declaration.text.position(of: offset).line
            - declaration.text.position(of: declaration.range.lowerBound).line
        return (line, text.column(ofSource: offset) + (line == 0 ? indentation : 0))
    }

    func part(at offset: Int) -> Int { parts.lastIndex { $0.range.contains(offset) } ?? 0 }
    func identity(ofPart part: Int) -> String { "\(identity) \(parts[part].signature)" }

    /// The numbers whose bands lie above every real line, and below the compiler's limit.
    static let bands = 100..<20_000

    static func pieces(for selection: Selection, scene: SceneSource, in project: Project) -> [Piece] {
        let previews = Dictionary(scene.previews.map { ($0.anchor.identity, $0) }) { first, _ in first }
        var counts: [String: Int] = [:]
        var numbers: Set<Int> = []
        var fileNames: [String: String] = [:]
        let spellsPaths = !selection.mentions.isDisjoint(with: ["#file", "#filePath"])
        return selection.items.map { item in
            let file = item.placed.file
            let path = spellsPaths ? file.path : project.relativePath(file.path)
            // Counted among all of the file's extensions, so that it does not depend on which are selected.
            let earlier =
                item.declaration.kind != .extension
                ? -1
                : file.chunks.prefix { $0.line < item.placed.chunkLine }.count {
                    $0.extendedName == item.declaration.name
                }
            let name = "\(path) \(earlier) \(item.declaration.name)"
            counts[name, default: 0] += 1
            let identity = "\(name) \(counts[name, default: 0])"
            var number = bands.lowerBound + Int(Digest(identity).low % UInt64(bands.count / 2))
            while !numbers.insert(number).inserted { number += 1 }
            let fileName = fileNames[path] ?? String(decoding: path.utf8.map(spellable), as: UTF8.self)
            fileNames[path] = fileName
            return Piece(
                item: item, identity: identity, number: number, preview: previews[item.placed.identity],
                parts: item.keptParts, fileName: fileName)
        }
    }

    private static func spellable(_ byte: UInt8) -> UInt8 {
        byte < .space || byte == 0x7F || byte == .quote || byte == .backslash ? UInt8(ascii: "_") : byte
    }
}
