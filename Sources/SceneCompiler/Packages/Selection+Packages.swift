extension Selection {
    /// A warning for each module that the selected files import in vain, saying what would help.
    func adviceOnPackages(in project: Project, toolchain: Toolchain) -> [Diagnostic] {
        let unread = project.unreadPackages.map { Diagnostic(file: files[0].path, severity: .warning, message: $0) }
        guard project.needsResolving else { return unread }
        var seen = toolchain.importableModules.union(project.modules.filter { !$0.files.isEmpty }.map(\.name)).union(
            AppleAPI.frameworks)
        return unread
            + files.flatMap { file in
                file.imports.sorted().filter { seen.insert($0).inserted }.map { name in
                    let advice =
                        toolchain.packages?.absent[name].map { "cannot be built here: " + $0 }
                        ?? "has not been built: run `swift-preview resolve` at the top of the project, with the same `--os`"
                    return Diagnostic(file: file.path, severity: .warning, message: "the module '\(name)' \(advice)")
                }
            }
    }
}
