import Foundation

/// One version of a Swift file. Its chunks are parsed when first asked for.
final class SourceFile {
    static let sizeLimit = 2 << 20

    let path: String
    let module: String
    let chunks: [Chunk]
    /// Why the file could not be decoded. It then has no chunks.
    let failure: SourceDecoder.Failure?
    let digest: Digest

    /// Whether any of its declarations has been asked for.
    private(set) var isConsulted = false
    private let conditions: BuildConditions
    /// Nil where the file had only just been written, so that its stamp proves nothing.
    private var stamp: FileStamp?
    private var parsedByIndex: [Int: ParsedChunk] = [:]
    private var parsedByText: [Digest: ParsedChunk] = [:]
    /// What the previous version had parsed.
    private var inherited: [Digest: ParsedChunk] = [:]
    /// Only a file's first version has one: an edit should not wait for the cache.
    private var memory: ParseMemory?

    init(path: String, saved: [UInt8], module: String = "", conditions: BuildConditions = BuildConditions()) {
        self.path = path
        self.module = module
        self.conditions = conditions
        digest = Digest(saved)
        do {
            chunks = Chunk.split(try SourceDecoder.decode(saved))
            failure = nil
        } catch {
            chunks = []
            failure = error
        }
    }

    /// Reads a file, answering with `previous` itself if the bytes are the same.
    static func read(
        _ path: String, module: String = "", conditions: BuildConditions = BuildConditions(),
        previous: SourceFile? = nil, memory: ParseMemory? = nil
    ) throws(BuildError) -> SourceFile {
        guard let stamp = FileStamp(path) else { throw unreadable(path) }
        let previous = previous?.module == module && previous?.conditions == conditions ? previous : nil
        if let previous, previous.stamp == stamp { return previous }
        guard stamp.isRegular else { throw BuildError(.missingFile, "\(path) is not a regular file") }
        guard stamp.size <= sizeLimit else {
            throw BuildError(.limit, "\(path) is larger than the limit of 2 MB for a source file")
        }
        let trustedStamp = stamp.isFresh ? nil : stamp
        guard let saved = [UInt8](contentsOfFile: path) else { throw unreadable(path) }
        if let previous, previous.digest == Digest(saved) {
            previous.stamp = trustedStamp
            return previous
        }
        let file = SourceFile(path: path, saved: saved, module: module, conditions: conditions)
        file.stamp = trustedStamp
        file.inherited = previous.map { $0.parsedByText.isEmpty ? $0.inherited : $0.parsedByText } ?? [:]
        file.memory = previous == nil ? memory : nil
        return file
    }

    private static func unreadable(_ path: String) -> BuildError {
        BuildError(.missingFile, "cannot read \(path): \(String(cString: strerror(errno)))")
    }

    /// The modules that the file imports in an iOS build.
    private(set) lazy var imports: Set<String> = Set(importStatements.map(\.module))
    private(set) lazy var importStatements: [Import] = chunks.indices.filter { chunks[$0].hasImport }.flatMap {
        parsed(chunk: $0).imports
    }

    func parsed(chunk index: Int) -> ParsedChunk {
        if let known = parsedByIndex[index] { return known }
        let parsed = parse(chunks[index].text, at: chunks[index].line, asSnippet: false)
        parsedByIndex[index] = parsed
        return parsed
    }

    func declarations(inChunk index: Int) -> [PlacedDeclaration] {
        isConsulted = true
        return parsed(chunk: index).declarations.map { PlacedDeclaration($0, in: self, chunkLine: chunks[index].line) }
    }

    /// The file in one piece, with its loose statements wrapped as a preview if `asSnippet`.
    func parsedWhole(asSnippet: Bool) -> ParsedChunk {
        parse(chunks.flatMap(\.text), at: 1, asSnippet: asSnippet)
    }

    private func parse(_ text: [UInt8], at line: Int, asSnippet: Bool) -> ParsedChunk {
        let key = Digest(text + [asSnippet ? 1 : 0])
        func parse() -> ParsedChunk {
            ParseGuard.parsing(text.count, of: path, line: line) {
                ParsedChunk(text, conditions: conditions, asSnippet: asSnippet)
            }
        }
        let parsed =
            parsedByText[key] ?? inherited[key] ?? (asSnippet ? nil : memory)?.chunk(
                text, conditions: conditions, parse: parse) ?? parse()
        parsedByText[key] = parsed
        return parsed
    }
}

extension [UInt8] {
    /// Leaves the cause of a failure in `errno`.
    init?(contentsOfFile path: String) {
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { return nil }
        defer { close(descriptor) }
        self.init()
        reserveCapacity(FileStamp(path)?.size ?? 0)
        var buffer = [UInt8](repeating: 0, count: 1 << 16)
        while case let count = read(descriptor, &buffer, buffer.count), count != 0 {
            if count > 0 { self += buffer[..<count] } else if errno != EINTR { return nil }
        }
    }
}
