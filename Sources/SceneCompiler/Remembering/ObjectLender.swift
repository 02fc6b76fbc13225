/// Finds a unit's object among those that were compiled for other previews.
///
/// A unit's key covers all the selected declarations that it could use, and each preview selects others. But every
/// selection has all that its code does use. So the same source means the same in two of them, if they agree on the
/// declarations that both have, and those that only one has are in files that have not changed between them.
struct ObjectLender {
    /// What a unit was compiled with.
    private struct Record: Codable {
        let object: Digest
        /// The key of the versions of all the project's files.
        let files: Digest
        /// For each declaration that it could use: its identity, its interface and its file's version.
        let declarations: [UInt64]
    }

    private let plan: CompilationPlan
    private let cache: BuildCache
    private let project: Project
    private let files: [String: SourceFile]
    private lazy var settings = Dictionary(project.modules.map { ($0.name, $0.settings) }) { first, _ in first }
    private lazy var versions: [String: UInt64] = files.mapValues { [project, settings] file in
        var digest = file.digest
        digest.add(project.relativePath(file.path) + settings[file.module, default: ""])
        return digest.low
    }
    private lazy var presentVersions = Set(versions.values)
    private lazy var declarations = plan.used.declarations(of: plan.pieces)
    private lazy var identities = Set(declarations.map(\.identity))
    private lazy var interfaces = Set(declarations.map(\.interface))
    private var pastVersions: [Digest: Set<UInt64>] = [:]

    init(for plan: CompilationPlan, in index: ProjectIndex, cache: BuildCache) {
        (self.plan, self.cache, project, files) = (plan, cache, index.project, index.files)
    }

    /// Puts such an object into the cache under the unit's own key, if there is one.
    mutating func borrow(for unit: Int) {
        guard files.count > 1, let record: Record = cache.value(for: plan.sourceKey(of: unit)),
            record.object != plan.units[unit].key
        else { return }
        var known: Set<UInt64> = []
        for start in stride(from: 0, to: record.declarations.count - 2, by: 3) {
            let (identity, interface, file) = (
                record.declarations[start], record.declarations[start + 1], record.declarations[start + 2]
            )
            guard interfaces.contains(interface) || !identities.contains(identity) && presentVersions.contains(file)
            else { return }
            known.insert(interface)
        }
        let past = pastVersions[record.files] ?? cache.value(for: record.files) ?? []
        pastVersions[record.files] = past
        for declaration in usable(by: unit) where !known.contains(declaration.interface) {
            guard versions[declaration.path].map(past.contains) == true else { return }
        }
        if let object = cache.load(record.object) { cache.store(object, as: plan.units[unit].key) }
    }

    /// Offers the objects of these units, which have no errors.
    mutating func lend(_ units: [Int]) {
        guard files.count > 1, !units.isEmpty else { return }
        let all = presentVersions.sorted()
        let key = Digest("files " + all.withUnsafeBytes { Digest(Array($0)).description })
        cache.store(value: all, as: key)
        for unit in units {
            let versions = versions
            let used: [UInt64] = usable(by: unit).flatMap {
                [$0.identity, $0.interface, versions[$0.path, default: 0]]
            }
            cache.store(
                value: Record(object: plan.units[unit].key, files: key, declarations: used),
                as: plan.sourceKey(of: unit))
        }
    }

    private mutating func usable(by unit: Int) -> [UsedInterfaces.Summary] {
        plan.used.members(usableBy: unit, seeing: plan.visibility(from: plan.units[unit].module)).map {
            declarations[$0]
        }
    }
}
