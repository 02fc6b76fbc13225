/// The compiles that are done between saves, one at a time, so that a later save needs less.
struct Chores {
    /// How long the user must have paused before a core is spent on what the very next save will not need.
    private static let pause = Duration.seconds(2)

    var current: Compiler.Run?
    private var begun: Set<Digest> = []
    private var lastCompile = ContinuousClock.now

    /// The interface of the scene's own module, which only a replacement needs, and the fragments that an edit would
    /// leave as they are. Then the units that run with members replaced, which the next start or the next change of an
    /// interface would have to wait for.
    static func jobs(for plan: CompilationPlan) -> [CompileJob] {
        guard plan.allowsReplacements, let scene = plan.firstSceneUnit else { return [] }
        return [CompileJob(module: scene.module)]
            + Dictionary(grouping: plan.units.filter(\.isAhead), by: \.module).sorted { $0.key < $1.key }
            .map { CompileJob(module: $0, units: $1) }
            + plan.outdatedUnits.sorted { $0.key < $1.key }.map { index, key in
                var unit = plan.units[index]
                unit.key = key
                return CompileJob(module: unit.module, units: [unit])
            }
    }

    /// One that has failed is not tried again.
    func hasBegun(_ job: CompileJob, of plan: CompilationPlan) -> Bool { begun.contains(Self.key(of: job, in: plan)) }

    func isTime(for job: CompileJob) -> Bool { job.units.allSatisfy(\.isAhead) || .now - lastCompile >= Self.pause }

    mutating func begin(_ run: Compiler.Run) {
        current = run
        begun.insert(Self.key(of: run.job, in: run.plan))
    }

    /// Hands over a unit's compile that a build needs. Any other gives way to the build.
    mutating func takeUnit(ifAmong units: [CompilationUnit]) -> [Compiler.Run] {
        (lastCompile, begun) = (.now, [])
        guard current?.job.isInterface == false, let run = current.take() else { return [] }
        return run.job.units.count == 1 && units.contains { $0.key == run.job.units[0].key } ? [run] : []
    }

    /// Hands over an interface's compile that a build needs. It is stopped for any other, which may write the same file.
    mutating func takeInterface(ifAmong modules: Set<Int>, of plan: CompilationPlan) -> [Compiler.Run] {
        guard !modules.isEmpty, let run = current.take(), modules.contains(run.job.module) else { return [] }
        return Self.key(of: run.job, in: run.plan) == Self.key(of: run.job, in: plan) ? [run] : []
    }

    private static func key(of job: CompileJob, in plan: CompilationPlan) -> Digest {
        job.units.reduce(into: plan.modules[job.module].interfaceKey) { $0.add($1.key) }
    }
}
