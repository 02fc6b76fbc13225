/// Compiles a selection, amending it after each round of errors for as long as that may help.
struct BuildRounds {
    enum Outcome {
        case compiled(LoadedBuild)
        case failed(BuildFailure)
    }

    /// Each round of repairs costs a compile.
    private static let mostRounds = 100

    let scene: SceneSource
    let selection: Selection
    let index: ProjectIndex
    let sources: SceneSources
    let tools: BuildTools
    let options: BuildOptions

    /// - Returns: Nil if more of the project has come into view, so that the scene must be looked at again.
    func run(_ amendments: inout Amendments, cancellation: Cancellation, progress: (BuildProgress) -> Void) throws
        -> Outcome?
    {
        let refusals = SDKCheck(selection: selection, index: index).errors
        let memory = RepairMemory(tools: tools, index: index, systemVersion: options.systemVersion)
        let shared = selection.items.filter { $0.placed.file !== scene.file }
        carryRepairs(&amendments)
        let known = Set(tools.lastPlan?.pieces.map(\.declaration.digest) ?? [])
        memory.recall(shared.filter { !known.contains($0.declaration.digest) }, into: &amendments)
        if options.isLive, tools.lastPlan == nil {
            memory.recallIntegerRanges(
                of: Piece.pieces(for: selection, scene: scene, in: index.project), into: &amendments)
        }
        amendments.keepRepairs(
            of: selection.items.map(\.declaration), in: index, lost: tools.toolchain.packages?.lostNames ?? [])

        let advice = selection.adviceOnPackages(in: index.project, toolchain: tools.toolchain)
        let settings = CompilationPlan.Settings(
            toolchain: tools.fingerprint, importable: tools.importable, project: index.project,
            packages: tools.toolchain.packages, isLive: options.isLive)
        defer { tools.compiler.abandonJobs() }
        var (trial, mayReplace) = (amendments, true)
        for round in 1... {
            var plan = CompilationPlan(selection: selection, scene: scene, amendments: trial, settings: settings)
            let errors = try tools.compile(
                &plan, in: index, mayReplace: mayReplace, cancellation: cancellation, progress: progress)
            var review = Review(
                plan: plan, selection: selection, scene: scene, index: index, toolchain: tools.toolchain,
                edited: sources.edited)
            if errors.isEmpty {
                let products = try plan.units.compactMap(tools.compiler.knownProduct)
                if review.pinOverflowingIntegers(products, in: &trial) {
                    memory.keepIntegerRanges(trial, of: plan.pieces)
                    continue
                }
                amendments = trial
                // What one scene did about its dead ends is not for others.
                if round > 1, !trial.hasRemovedDeadEnds { memory.keep(trial, of: shared) }
                let messages = products.flatMap(\.messages)
                if case let errors = refusals + review.concurrencyErrors(messages), !errors.isEmpty {
                    // Another module may use less without a hop between actors.
                    if exchange(&mayReplace, with: false), !plan.replacements.isEmpty { continue }
                    return .failed(BuildFailure(diagnostics: errors))
                }
                let warnings = advice + review.warnings(messages, amendments: trial)
                let build = SceneBuild(plan: plan, scene: scene, warnings: warnings, project: index.project)
                return .compiled(LoadedBuild(build, of: plan, sceneFile: scene.file.path, products: products))
            }
            review.read(errors)
            if try sources.widen(progress: progress) { return nil }
            guard round < Self.mostRounds, review.amend(&trial) else {
                if try tools.compiler.finishRound(cancellation: cancellation) { continue }
                amendments.adoptRepairs(of: trial)
                var failure = review.failure
                failure.diagnostics.removeAll { error in
                    refusals.contains { ($0.file, $0.line) == (error.file, error.line) }
                }
                failure.diagnostics = refusals + failure.diagnostics + advice
                return .failed(failure)
            }
        }
        return nil
    }

    private func carryRepairs(_ amendments: inout Amendments) {
        let repaired = tools.lastPlan?.pieces.filter { !amendments.repairs(of: $0.declaration).isEmpty } ?? []
        guard !repaired.isEmpty else { return }
        let old = Dictionary(repaired.map { ($0.identity, $0.declaration) }) { first, _ in first }
        for piece in Piece.pieces(for: selection, scene: scene, in: index.project) {
            if let old = old[piece.identity] { amendments.carryRepairs(from: old, to: piece.declaration) }
        }
    }
}
