import SourceTables
import SwiftSyntax

/// One Swift file of a package, as it is given to the compiler. Its code keeps its lines.
struct PackageSource {
    /// What stands here for a module that only Apple's systems have.
    private static let substitutes = [
        "Darwin": "Glibc", "os": "OSLog", "QuartzCore": "UIKit", "CoreText": "SwiftUI", "CoreGraphics": "UIKit",
    ]
    /// Our `SwiftUI` gives these whole, and its additions to Foundation hide Linux's only when reached through it.
    private static let partsOfSwiftUI: Set<String> = ["Foundation", "UIKit", "Combine"]
    /// What comes with Foundation on iOS, by the names that show a need for it.
    private static let companions: [(module: String, names: [String])] =
        FoundationCompanion.all.map { ($0.module, $0.names.map { String($0.trimmingPrefix(":")) }) } + [
            ("Combine", ["ObservableObject", "@Published"]),
            (
                "UIKit",
                [
                    "CGFloat", "CGSize", "CGRect", "CGImage", "CFString", "CFDictionary", "CFData", "os_unfair_lock",
                    "CFAbsoluteTime", "AssociatedObject", "NSInteger", "O_EVTONLY", "networkUnavailableReason",
                    "Progress()", "dynamic var", "kCFBundle",
                ]

            ),

            ("ImageIO", ["CGImageSource"]),
        ]

    let path: String
    private let original: [UInt8]
    private(set) var conditions: BuildConditions
    /// The packages' modules that it can import.
    private let packages: Set<String>
    var text: [UInt8] = []
    private(set) var imports: Set<String> = []
    /// Its public types that share a name with one of Apple's, and whether each is a protocol.
    private(set) var namesakes: [String: Bool] = [:]
    private var seesSwiftUI = false

    init(path: String, text: [UInt8], conditions: BuildConditions, packages: Set<String> = []) {
        (self.path, original, self.conditions, self.packages) = (path, text, conditions, packages)
        // A scene's defaults and bundles are those of our SwiftUI.
        seesSwiftUI =
            ["UserDefaults", "Bundle.main", "CTFontManager", "NSDataAsset"].contains { text.holds(Array($0.utf8)) }
            && conditions.realModules?.contains("SwiftUI") == true
        prepare()
    }

    /// The cases and statics of a file with views that share a name with one of `SwappableMembers`.
    var namedValues: Set<String> {
        guard imports.contains("SwiftUI") else { return [] }
        var (lexer, words): (Lexer, [String]) = (Lexer(text), [])
        while let token = lexer.next() { words.append(text.string(token.range)) }
        let named = words.indices.dropFirst(2).filter {
            words[$0 - 2] == "static" || ["case", ","].contains(words[$0 - 1]) && words.dropFirst($0 + 1).first != ":"
        }
        return Set(named.map { words[$0] }).intersection(SwappableMembers.heads.keys)
    }

    func mentions(_ name: String) -> Bool { text.holds(Array(name.utf8)) }

    /// Takes the branches that the file has for Linux, if it has any and has not taken them yet.
    mutating func switchToLinux() -> Bool {
        guard conditions.platform != "Linux",
            original.holds(Array("os(Linux)".utf8))
                || !imports.contains("SwiftUI") && original.holds(Array("os(iOS)".utf8))
        else { return false }
        conditions.platform = "Linux"
        prepare()
        return true
    }

    /// Ends the ambiguity between Foundation's members and ours, which another file's import has brought into sight.
    mutating func switchToSwiftUI() -> Bool {
        guard !seesSwiftUI, !imports.contains("SwiftUI"), conditions.realModules?.contains("SwiftUI") == true else {
            return false
        }
        seesSwiftUI = true
        prepare()
        return true
    }

    private mutating func prepare() {
        let chunk = ParsedChunk(original, conditions: conditions, asSnippet: false)
        let (bytes, importable) = (chunk.text.bytes, conditions.realModules ?? [])
        func mentions(_ names: [String]) -> Bool { names.contains { bytes.holds(Array($0.utf8)) } }
        var edits = chunk.declarations.flatMap { $0.kind == .preview ? [TextEdit($0.range)] : $0.edits }
        namesakes = chunk.declarations.filter { $0.isType && $0.isExported && AppleAPI.knows($0.name) }.reduce(into: [:]
        ) { $0[$1.name] = $1.kind == .protocol }
        let isForViews = seesSwiftUI || chunk.imports.contains { ["SwiftUI", "UIKit"].contains($0.module) }
        func module(for written: String) -> String {
            // Each of Apple's frameworks brings Foundation with it.
            let isAbsent = AppleAPI.frameworks.contains(written) && !importable.contains(written)
            let name = Self.substitutes[written] ?? (isAbsent ? "Foundation" : written)
            return isForViews && Self.partsOfSwiftUI.contains(name) ? "SwiftUI" : name
        }
        imports = []
        for statement in chunk.isMalformed
            ? [] : SourceFileSyntax(parsing: bytes).statements.compactMap({ $0.item.as(ImportDeclSyntax.self) })
        {
            let written = Import(statement).module
            let name = packages.contains(written) ? Toolchain.moduleName(for: written) : module(for: written)
            guard importable.contains(name) || packages.contains(written) else {
                edits.append(TextEdit(statement.byteRange))
                continue
            }
            imports.insert(name)
            // The imports that are added here have no access level, and a module's must all agree.
            edits.append(TextEdit(statement.modifiers.byteRange))
            // A submodule or a single declaration of Apple's may lie elsewhere here.
            if name != written || AppleAPI.frameworks.contains(name) {
                edits.append(
                    TextEdit(
                        statement.importKeyword.byteRange.lowerBound..<statement.byteRange.upperBound, "import " + name)
                )
            }
        }
        let added = Set(Self.companions.filter { mentions($0.names) }.map { module(for: $0.module) }).intersection(
            importable
        ).subtracting(imports)
        imports.formUnion(added)

        text =
            bytes.applying(edits) + added.sorted().map { "\nimport " + $0 }.joined().utf8 + [.newline]

    }
}
