/// What a generated file starts with, so that it sees what a file on iOS would.
struct Prelude {
    /// SwiftUI re-exports these. Its own `Bundle.main` shadows Foundation's only while they are reached through it.
    private static let reexported: Set<String> = ["Foundation", "UIKit", "Combine", "CoreGraphics"]

    let modules: Set<String>
    let imports: String
    /// The imports, and declarations that are private to the file.
    let text: String
    let lacksImports: Bool

    /// - Parameters:
    ///   - targets: The names of the project's modules and packages among the imports, as they are compiled.
    ///   - preferred: Imports of single types, which hide others of their names.
    ///   - conformsSession: Whether this is the first file of its module to conform `URLSession` to a protocol.
    init(
        imports: Set<String>, of file: SourceFile, parts: [Declaration.Part], importable: Set<String>,
        targets: [String: String], preferred: [String], conformsSession: Bool
    ) {
        func mentions(_ names: Set<String>) -> Bool { parts.contains { !$0.references.isDisjoint(with: names) } }
        var wanted = imports.subtracting(targets.keys).union(["SwiftUI"])
        if wanted.contains("os") { wanted.insert("OSLog") }
        // On iOS an extension is in sight wherever any file of the module imports it.
        if mentions(["PersistentModel", ".modelContainer", ".modelContext"]) { wanted.insert("SwiftData") }
        wanted.formUnion(FoundationCompanion.all.filter { mentions($0.names) }.map(\.module))
        // A framework in Objective-C is in sight of all the files of a module.
        wanted.formUnion(PartialFramework.providing(parts.lazy.flatMap(\.references)).subtracting(targets.keys))
        if wanted.contains("AVFAudio") || wanted.contains("CoreMedia") { wanted.insert("AVFoundation") }
        let additions = Addition.all.filter {
            $0.imports.contains(OfflineLoading.module) && mentions(Set($0.names.flatMap { [$0, "." + $0] }))
        }
        if !additions.isEmpty { wanted.insert("FoundationNetworking") }
        lacksImports =
            !wanted.subtracting(["os"]).isSubset(of: importable) || !imports.isDisjoint(with: PartialFramework.names)
        modules = wanted.intersection(importable).subtracting(Self.reexported)
        let testable = file.importStatements.filter(\.isTestable).map(\.module)
        self.imports =
            (modules.sorted() + preferred).map { "import \($0)\n" }.joined()
            + targets.sorted(by: <).map { "\(testable.contains($0) ? "@testable " : "")import \($1)\n" }.joined()
        text =
            self.imports + additions.map { $0.source(access: "fileprivate", seeing: Self.reexported) }.joined()
            + (conformsSession ? Addition.sessionWitnesses.source(access: "public", seeing: modules) : "")
    }
}
