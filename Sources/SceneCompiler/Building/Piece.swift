/// A selected declaration on its way to the compiler.
struct Piece {
    let item: Selection.Item
    /// Names the declaration from one edit to the next.
    let identity: String
    /// Unique in a build, and nearly always the same in the next.
    let number: Int
    let preview: SceneSource.Preview?
    let parts: [Declaration.Part]
    /// The file's path, as far as `#sourceLocation` can spell it.
    let fileName: String

    var text = EditedText()
    /// The number that its first line has in compiled code.
    var firstLine = 0
    var slots: [(slot: Int, literal: Literal, part: Int)] = []

    var declaration: Declaration { item.declaration }
    var indentation: Int { declaration.text.position(of: declaration.range.lowerBound).column - 1 }
    var registrar: String { "_preview\(number)" }

    /// The numbers whose bands lie above every real line, and below the compiler's limit.
    static let bands = 100..<20_000

    static func pieces(for selection: Selection, scene: SceneSource) -> [Piece] {
        let previews = Dictionary(scene.previews.map { ($0.anchor.identity, $0) }) { first, _ in first }
        var counts: [String: Int] = [:]
        var numbers: Set<Int> = []
        var fileNames: [String: String] = [:]
        return selection.items.map { item in
            let path = item.placed.file.path
            let name = "\(path) \(item.declaration.kind == .extension) \(item.declaration.name)"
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
