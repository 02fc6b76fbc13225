import SourceTables

extension SceneBuild {
    /// Everything but the library's path.
    init(plan: CompilationPlan, scene: SceneSource, warnings: [Diagnostic], project: Project) {
        self.init(
            lines: plan.lines, previews: scene.previews.map(\.summary), warnings: warnings,
            approximated: plan.silentLosses, deadEnds: plan.deadEnds,
            modules: plan.modules.filter { !$0.isReplacement }.map(\.name))
        takeResources(of: project)
        for piece in plan.pieces {
            let placed = piece.item.placed
            for (slot, literal, _) in piece.slots { literals.set(literal.value, for: slot) }
            modifiers[piece.fileName.lastPathName, default: ModifierChains()]
                .add(
                    piece.declaration.modifierChains.mapValues { $0.map { ($0.name, $0.place) } },
                    from: placed.chunkLine)
            if sources.last?.path != placed.file.path, placed.file.path.lastPathName != GeneratedSource.fileName {
                sources.append(TakenSource(path: placed.file.path, reason: piece.item.reason ?? ""))
            }
        }
    }

    /// Sets what comes from the project and not from its code.
    mutating func takeResources(of project: Project) {
        packages = project.packages?.modules.compactMap(\.library) ?? []
        (resourceFolder, developmentRegion) = (project.root, project.developmentRegion)
        accentColor = project.modules.lazy.compactMap(\.accentColor).first
        bundles = [:]
        for module in project.modules { bundles[Toolchain.moduleName(for: module.name)] = module.bundle }
    }

    func hasResources(of other: SceneBuild) -> Bool {
        (resourceFolder, bundles, developmentRegion, accentColor) == (
            other.resourceFolder, other.bundles, other.developmentRegion, other.accentColor
        )
    }
}
