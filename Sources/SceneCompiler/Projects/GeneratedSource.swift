import SourceTables
import Support

/// The code that Xcode and the package manager write for a target: the names of its assets, strings and Core Data
/// entities, and `Bundle.module`.
enum GeneratedSource {
    static let fileName = "GeneratedSymbols.swift"

    static func files(for project: Project, besides written: [SourceFile]) -> [SourceFile] {
        let owners: Set<String?> = ["Color", "UIColor", "UIImage", "ShapeStyle"]

        let declared = Set(written.flatMap { $0.chunks.filter { owners.contains($0.extendedName) }.flatMap(\.names) })
        return project.modules.compactMap { module in
            var text =
                module.catalogs.isEmpty ? "" : AssetSymbols.source(forCatalogs: module.catalogs, declared: declared)
            let strings = written.filter { $0.module == module.name }.flatMap(\.chunks).filter {
                $0.extendedName == "LocalizedStringResource"
            }
            text += StringSymbols.source(forCatalogs: module.stringCatalogs, declared: Set(strings.flatMap(\.names)))
            if module.flags.contains("SWIFT_PACKAGE") {
                text += "extension Bundle { nonisolated static var module: Bundle { ._own(in: #fileID) } }\n"
            }
            for entity in module.dataModels.sorted().compactMap(DataModelFile.contents).flatMap(DataModelFile.entities)
            {
                text += EntityClass.source(
                    for: entity,
                    isDeclared: written.contains {
                        $0.module == module.name && $0.chunks.contains { $0.typeNames.contains(entity.className) }
                    })
            }
            let path = "\(project.root)/.\(module.name)/\(fileName)"
            return text.isEmpty ? nil : SourceFile(path: path, saved: Array(text.utf8), module: module.name)
        }
    }

}
