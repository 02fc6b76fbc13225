import Foundation
import Support

/// The compiler, the linker and the cache, working in one folder.
final class BuildTools {
    /// A scene process that restarts may still be asked to load one that is not the newest.
    private static let librariesKept = 4

    let toolchain: Toolchain
    let importable: Set<String>
    let compiler: Compiler
    private let cache: BuildCache
    private let folder: WorkFolder
    let linker: Linker
    let fingerprint: Digest
    private let programStamp = FileStamp(Installation.executable.path)?.modified ?? 0
    private var libraryCount = 0
    /// The newest library. It goes into the cache once its picture is up.
    private var library: (key: Digest, bytes: [UInt8], isStored: Bool)?
    /// A copy of it that no scene has been given yet.
    private var spare: (key: Digest, path: String)?
    private(set) var lastPlan: CompilationPlan?
    /// The name of a unit.
    private var lastEdited: String?
    /// Whether all its units have compiled.
    private var isLastPlanSound = false
    /// The units that had errors last time. They are compiled first, and apart from the others.
    private var suspects: Set<String> = []
    /// The units that have been compiled since the last sound plan, and those that wait for a pause to be offered.
    private var unlent: Set<Digest> = []
    private var loans: (lender: ObjectLender, units: [Int])?
    private var replacer: Replacer
    /// The last plan, with what is compiled ahead for the edits of some files.
    private var ahead: (paths: [String], plan: CompilationPlan)?

    init(toolchain: Toolchain, cacheFolder: URL) throws(BuildError) {
        self.toolchain = toolchain
        importable = toolchain.importableModules
        fingerprint = toolchain.fingerprint
        cache = try BuildCache(folder: cacheFolder)
        folder = try WorkFolder(in: cache)
        compiler = Compiler(toolchain: toolchain, cache: cache, folder: folder)
        linker = Linker(toolchain: toolchain, folder: folder)
        replacer = Replacer(compiler: compiler)
    }

    /// False once the cache was deleted or the toolchain replaced.
    var isUsable: Bool { folder.exists && toolchain.fingerprint == fingerprint }

    deinit {
        storePendingLibrary()
        storePendingLoans()
    }

    /// What is known of the units of the last plan.
    var products: [Compiler.Product] { (try? lastPlan?.units.compactMap(compiler.knownProduct)) ?? [] }

    /// - Parameter paths: The files that are likely to be edited.
    /// - Returns: Whether there will be more to do in a moment.
    func startAhead(forEditsOf paths: [String]) -> Bool {
        storePendingLibrary()
        storePendingLoans()
        if let library, spare?.key != library.key { spare = (try? writeNextLibrary()).map { (library.key, $0) } }
        linker.startAhead()
        if let lastPlan, isLastPlanSound, ahead?.paths != paths {
            ahead = (paths, (try? replacer.ahead(of: lastPlan, in: paths)) ?? lastPlan)
        }
        return compiler.startAhead(for: ahead?.plan ?? lastPlan, edited: lastEdited)
    }

    /// What this same program has stored with the same toolchain.
    func load<Value: Decodable>(_ key: Digest) -> Value? { cache.value(for: ownKey(key)) }

    func store(_ value: some Encodable, as key: Digest) { cache.store(value: value, as: ownKey(key)) }

    private func ownKey(_ key: Digest) -> Digest {
        var own = fingerprint
        own.add(key)
        own.add(String(programStamp))
        return own
    }

    /// Gives every unit an object. Where only the bodies of views are new, the plan is changed to compile those alone.
    /// - Returns: The errors that prevented that, and their notes.
    func compile(
        _ plan: inout CompilationPlan, in index: ProjectIndex, mayReplace: Bool, cancellation: Cancellation,
        progress: (BuildProgress) -> Void
    ) throws -> [CompilerMessage] {
        (ahead, isLastPlanSound) = (nil, false)
        lastEdited = lastPlan.flatMap(plan.firstEditedUnit) ?? lastEdited
        try compiler.collectChore()
        var lender = ObjectLender(for: plan, in: index, cache: cache)
        for unit in plan.groups.indices where try compiler.knownProduct(of: plan.units[unit]) == nil {
            lender.borrow(for: unit)
            unlent.insert(plan.units[unit].key)
        }
        defer { if isLastPlanSound { offer(objectsOf: plan, through: lender) } }
        let replacing = mayReplace ? try replacer.replacing(in: plan) : nil
        if let replacing {
            // What is wrong with a body is told by a compile of it in its own place.
            do {
                if try compileUnits(of: replacing, cancellation: cancellation, progress: progress).isEmpty {
                    plan = replacing
                    replacer.note(plan, after: nil)
                    return []
                }
            } catch is ToolFailure {}
            compiler.abandonJobs()
        }
        let errors = try compileUnits(of: plan, cancellation: cancellation, progress: progress)
        if errors.isEmpty { replacer.note(plan, after: replacing) }
        return errors
    }

    private func offer(objectsOf plan: CompilationPlan, through lender: ObjectLender) {
        let new = plan.groups.indices.filter { unlent.contains(plan.units[$0].key) }
        unlent = []
        guard !new.isEmpty else { return }
        storePendingLoans()
        loans = (lender, new)
    }

    private func storePendingLoans() {
        guard var loans = loans.take() else { return }
        loans.lender.lend(loans.units)
    }

    private func compileUnits(of plan: CompilationPlan, cancellation: Cancellation, progress: (BuildProgress) -> Void)
        throws -> [CompilerMessage]
    {
        (lastPlan, isLastPlanSound) = (plan, false)
        compiler.keepOnly(plan.units)
        let products = try plan.units.map(compiler.knownProduct)
        var errors = products.compactMap(\.self).filter(\.hasErrors).flatMap(\.messages)
        var unknown = zip(plan.units, products).filter { $1 == nil }.map(\.0)
        for index in unknown.indices where suspects.contains(unknown[index].name) { unknown[index].isDoubtful = true }
        if errors.isEmpty, !unknown.isEmpty {
            let known = plan.units.count - unknown.count
            progress(.compiling(module: nil, done: known, total: plan.units.count))
            linker.startAhead()
            errors = try compiler.compile(unknown, of: plan, cancellation: cancellation) {
                progress(.compiling(module: $0, done: known + $1, total: plan.units.count))
            }
        }
        suspects = Set(errors.filter { $0.severity == .error }.compactMap(plan.unit).map(\.name))
        isLastPlanSound = errors.isEmpty
        return errors
    }

    /// A copy of the plan's library at a new path, which the loader therefore initialises afresh.
    func freshLibrary(for plan: CompilationPlan, cancellation: Cancellation, progress: (BuildProgress) -> Void) throws
        -> String
    {
        if !hasLibrary(plan.libraryKey) {
            progress(.linking)
            let bytes = try linker.link(
                objects: plan.units.map(\.key), aliases: plan.aliases, imports: plan.imports,
                waitsForEnd: libraryCount == 0,
                cancellation: cancellation)
            storePendingLibrary()
            library = (plan.libraryKey, bytes, false)
        }
        try cancellation.check()
        return try copyLibrary()
    }

    /// Whether it needs no linking. It is then the newest.
    func hasLibrary(_ key: Digest) -> Bool {
        guard library?.key != key else { return true }
        guard let bytes = cache.load(key) else { return false }
        storePendingLibrary()
        library = (key, bytes, true)
        return true
    }

    /// Writes the newest library to a new path.
    func copyLibrary() throws(BuildError) -> String {
        defer { libraryCount += 1 }
        if let spare = spare.take(), spare.key == library?.key { return spare.path }
        return try writeNextLibrary()
    }

    private func writeNextLibrary() throws(BuildError) -> String {
        folder.remove("scene-\(libraryCount - Self.librariesKept).so")
        return try folder.write(library?.bytes ?? [], as: "scene-\(libraryCount + 1).so")
    }

    private func storePendingLibrary() {
        if let library, !library.isStored { cache.store(library.bytes, as: library.key) }
        library?.isStored = true
    }
}
