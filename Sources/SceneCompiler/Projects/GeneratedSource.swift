/// The code that Xcode and the package manager write for a target.
enum GeneratedSource {
    static let fileName = "GeneratedSymbols.swift"

    static func files(for project: Project) -> [SourceFile] {
        project.modules.compactMap { module in
            guard module.flags.contains("SWIFT_PACKAGE") else { return nil }
            let text = "extension Bundle { static var module: Bundle { .main } }\n"
            return SourceFile(
                path: "\(project.root)/.\(module.name)/\(fileName)", saved: Array(text.utf8), module: module.name)
        }
    }
}
