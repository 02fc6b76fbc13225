import Support

/// The code that Xcode and the package manager write for a target: the names of its assets, and `Bundle.module`.
enum GeneratedSource {
    static let fileName = "GeneratedSymbols.swift"

    static func files(for project: Project, besides written: [SourceFile]) -> [SourceFile] {
        let owners: Set<String?> = ["Color", "UIColor", "UIImage", "ShapeStyle"]
        let declared = Set(written.flatMap { $0.chunks.filter { owners.contains($0.extendedName) }.flatMap(\.names) })
        return project.modules.compactMap { module in
            var text =
                module.catalogs.isEmpty ? "" : AssetSymbols.source(forCatalogs: module.catalogs, declared: declared)
            if module.flags.contains("SWIFT_PACKAGE") {
                text += "extension Bundle { static var module: Bundle { .main } }\n"
            }
            let path = "\(project.root)/.\(module.name)/\(fileName)"
            return text.isEmpty ? nil : SourceFile(path: path, saved: Array(text.utf8), module: module.name)
        }
    }
}
