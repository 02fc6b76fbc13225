import SourceTables

/// What is known of one top-level declaration. Offsets count bytes from the start of its chunk.
final class Declaration: Codable {
    enum Kind: Int, Codable {
        /// A structure, class, enumeration or actor.
        case nominal
        case `protocol`
        case `extension`
        /// A function, variable, type alias or operator.
        case global
        /// A `#Preview`, or the loose statements of a snippet.
        case preview
        /// Loose code, which only the compiler can judge.
        case other
    }

    /// A stretch of code that is compiled or left out as a whole: a member, or all that is not a member.
    struct Part: Codable {
        var range: Range<Int>
        var names: [String] = []
        /// Whether the type needs it even if nothing names it: a stored property, a case, an initialiser.
        var isEssential = false
        /// The first argument label of an initialiser or subscript.
        var label: String?
        /// Tells a member from its overloads.
        var signature = ""
        /// Whether its value is worked out once for each loaded library.
        var isLazyGlobal = false
        /// Whether it is a `var`.
        var isVariable = false
        var isPrivate = false
        var isOverride = false
        var isType = false
        var isMarkedMainActor = false
        /// For a member that gives `some View` and nothing else: its full name, and where the first word of that is.
        var replaceableName: Mention<Range<Int>>?
        var hasSyntaxError = false
        /// The names that it mentions. Members are prefixed with `.` and argument labels with `:`, those of `.init` also
        /// with `:init:`.
        var references: Set<String> = []
        /// Those of the references that stand outside function bodies.
        var interfaceReferences: Set<String> = []
        var literals: [Literal] = []
        var restrictedUses: [RestrictedUse] = []
    }

    /// A name, at a range or on a line.
    struct Mention<Place: Codable>: Codable {
        let name: String
        let place: Place
    }

    let text: ChunkText
    var range: Range<Int>
    var kind: Kind
    /// What it declares. For an extension, the path of the extended type.
    var names: [String] = []
    var inheritedNames: [String] = []
    /// The first name of each of those that is written as a path, by its last.
    var inheritedRoots: [String: String] = [:]
    /// What it and the types within it inherit from, or could through an alias.
    var supertypesWithin: Set<String> = []
    var attributes: [String] = []
    /// Whether it is `private` or `fileprivate`.
    var isFileScoped = false
    var hasFileScopedMembers = false
    /// Whether it is a `var` or a `let`.
    var isVariable = false
    var isReferenceType = false
    var isFinal = false
    /// For a class that could be marked `final`, where the word would go.
    var finalOffset: Int?
    /// The version of iOS that its `@available` names.
    var availableSince: [Int] = []
    /// The types and generic parameters that it declares, at any depth.
    var innerTypeNames: [String] = []
    /// Whether `Name()` makes one.
    var needsNoArguments = false
    /// Whether other modules can name it.
    var isExported = false
    /// What starts another extension whose members mean what this declaration's do.
    var extensionHead = ""
    var previewName: String?
    /// The functions that register the previews among its members.
    var memberPreviews: [String] = []
    /// The paths of the preview providers among its members, at any depth.
    var nestedProviders: [String] = []

    var header: Part
    var members: [Part] = []
    /// What makes it compile here.
    var edits: [TextEdit] = []
    /// What only a scene needs, and not a package, which may not see SwiftUI.
    var sceneEdits: [TextEdit] = []
    /// What spares a scene the toolchain's `@Observable`, for as long as it compiles.
    var observableEdits: [TextEdit] = []
    /// By the path of each type in it, the names that only that type's own code may call.
    var privateCalls: [String: Set<String>] = [:]
    /// The function bodies, which no other declaration's machine code depends on.
    var bodies: [Range<Int>] = []
    /// What marks each opaque result as `dynamic`. Otherwise code compiled alongside would build in its real type.
    var opaqueEdits: [TextEdit] = []
    /// Each `A.b` by its `A`: the stretch up to `b`, and `b`.
    var qualifiers: [String: [Mention<Range<Int>>]] = [:]
    /// By the statement's line. Lines count from 0 at the start of the chunk.
    var modifierChains: [Int: [Mention<Int>]] = [:]

    init(text: ChunkText, range: Range<Int>, kind: Kind) {
        self.text = text
        self.range = range
        self.kind = kind
        header = Part(range: range)
    }

    /// Of its text.
    private(set) lazy var digest: Digest = {
        var digest = text.digest
        digest.add(String(range.lowerBound))
        return digest
    }()

    func member(at offset: Int) -> Int? {
        members.firstIndex { $0.range.contains(offset) }
    }

    var name: String { names.first ?? "" }
    var isType: Bool { kind == .nominal || kind == .protocol }
    /// A function at the top level whose name is an operator.
    var isOperator: Bool { kind == .global && header.isEssential && !header.isLazyGlobal }
}

/// A declaration at its place in a file.
struct PlacedDeclaration {
    struct Identity: Hashable {
        let declaration: ObjectIdentifier
        let file: ObjectIdentifier
        let chunkLine: Int
    }

    let declaration: Declaration
    let file: SourceFile
    let chunkLine: Int

    init(_ declaration: Declaration, in file: SourceFile, chunkLine: Int) {
        self.declaration = declaration
        self.file = file
        self.chunkLine = chunkLine
    }

    var identity: Identity {
        Identity(declaration: ObjectIdentifier(declaration), file: ObjectIdentifier(file), chunkLine: chunkLine)
    }

    var line: Int { chunkLine + declaration.text.position(of: declaration.range.lowerBound).line }

    func diagnostic(at offset: Int, _ severity: Diagnostic.Severity, _ message: String) -> Diagnostic {
        let position = declaration.text.position(of: offset)
        return Diagnostic(
            file: file.path, line: chunkLine + position.line, column: position.column, severity: severity,
            message: message)
    }
}

/// Text that knows where its lines start.
final class ChunkText: Codable {
    let bytes: [UInt8]
    private(set) lazy var lineStarts: [Int] = [0] + bytes.indices.filter { bytes[$0] == .newline }.map { $0 + 1 }
    private(set) lazy var digest = Digest(bytes)

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    /// Its bytes are stored beside the declarations, which share them.
    convenience init(from decoder: any Decoder) throws { self.init(decoder.userInfo[.chunkBytes] as? [UInt8] ?? []) }

    func encode(to encoder: any Encoder) throws {}

    /// The line counts from 0, and the column from 1.
    func position(of offset: Int) -> (line: Int, column: Int) {
        var lines = 0..<lineStarts.count
        while lines.count > 1 {
            let middle = lines.lowerBound + lines.count / 2
            lines = lineStarts[middle] <= offset ? middle..<lines.upperBound : lines.lowerBound..<middle
        }
        return (lines.lowerBound, offset - lineStarts[lines.lowerBound] + 1)
    }
}
