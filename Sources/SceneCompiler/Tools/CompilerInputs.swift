import Foundation

/// Writes into the work folder the files that a compile reads, and says how to ask for it.
final class CompilerInputs {
    private let toolchain: Toolchain
    private let cache: BuildCache
    private let folder: WorkFolder
    /// Each file has a folder named after its contents, so that no job sees a later version than it was started for.
    private var written: Set<Digest> = []

    init(toolchain: Toolchain, cache: BuildCache, folder: WorkFolder) {
        (self.toolchain, self.cache, self.folder) = (toolchain, cache, folder)
    }

    static func objectName(of unit: CompilationUnit) -> String { "\(unit.key).o" }

    /// Under another name until it is known to be whole and right.
    static func draftName(of module: PlannedModule) -> String { "drafts/\(module.name).swiftmodule" }

    func hasInterface(of module: PlannedModule) -> Bool { written.contains(module.interfaceKey) }

    func install(_ interface: [UInt8], of module: PlannedModule) throws(BuildError) {
        try write(interface, as: module.name + ".swiftmodule", digest: module.interfaceKey)
    }

    /// Deletes what the plan does not use. No compiler that was started for another may be used after this.
    func keepOnly(those plan: CompilationPlan) {
        let kept =
            plan.units.map(\.inputDigest) + plan.modules.flatMap { [$0.interfaceKey, Digest($0.name + $0.neighbours)] }
        for digest in written.subtracting(kept) {
            try? FileManager.default.removeItem(atPath: folder.path(of: digest.description))
            written.remove(digest)
        }
    }

    func arguments(for job: CompileJob, of plan: CompilationPlan, by route: Toolchain.Route) throws -> [String] {
        let module = plan.modules[job.module]
        let common = try settings(of: module, in: plan, by: route) + [writeNeighbours(of: module)]
        guard !job.isInterface else {
            mkdir(folder.path(of: "drafts"), 0o700)
            return try common + module.units.map { try write(plan.units[$0]) }
                + Toolchain.interfaceArguments(writing: folder.path(of: Self.draftName(of: module)), by: route)
        }
        let others = try companions(of: job.units, in: plan)
        let outputs = try job.units.map { (source: try write($0), object: folder.path(of: Self.objectName(of: $0))) }
        guard route != .frontend else {
            return ["-c"] + common + others + outputs.flatMap { ["-primary-file", $0.source, "-o", $0.object] }
        }
        // The driver compiles every file that it is given, so the objects of those that are only looked at are dropped.
        let tag = job.units[0].name
        let all = outputs + (others + common.suffix(1)).map { ($0, "\($0)-\(tag).o") }
        let map = try JSONEncoder().encode(
            Dictionary(uniqueKeysWithValues: all.map { ($0.source, ["object": $0.object]) }))
        return try ["-c", "-output-file-map", folder.write(Array(map), as: tag + ".json")] + common + others
            + outputs.map(\.source)
    }

    /// All but the unit itself, its object and its module's imports.
    func arguments(around unit: CompilationUnit, of plan: CompilationPlan) throws(BuildError) -> [String] {
        try settings(of: plan.modules[unit.module], in: plan, by: .frontend) + companions(of: [unit], in: plan)
    }

    private func settings(of module: PlannedModule, in plan: CompilationPlan, by route: Toolchain.Route) -> [String] {
        module.dependencies.flatMap { ["-I", folder.path(of: plan.modules[$0].interfaceKey.description)] }
            + toolchain.arguments(by: route, adding: module.arguments) + ["-module-cache-path", cache.moduleCache]
    }

    /// The paths of the other units of their module that these can use.
    private func companions(of units: [CompilationUnit], in plan: CompilationPlan) throws(BuildError) -> [String] {
        let names = Set(units.map(\.name))
        return try Set(units.flatMap(\.visibleUnits)).sorted().map { plan.units[$0] }
            .filter { $0.module == units[0].module && !names.contains($0.name) }.map(write)
    }

    private func writeNeighbours(of module: PlannedModule) throws(BuildError) -> String {
        try write(
            Array(module.neighbours.utf8), as: module.name + "-imports.swift",
            digest: Digest(module.name + module.neighbours))
    }

    private func write(_ unit: CompilationUnit) throws(BuildError) -> String {
        try write(unit.source, as: unit.name, digest: unit.inputDigest)
    }

    @discardableResult
    private func write(_ bytes: [UInt8], as name: String, digest: Digest) throws(BuildError) -> String {
        if !written.contains(digest) {
            mkdir(folder.path(of: digest.description), 0o700)
            try folder.write(bytes, as: "\(digest)/\(name)")
            written.insert(digest)
        }
        return folder.path(of: "\(digest)/\(name)")
    }
}

extension CompilationUnit {
    fileprivate var inputDigest: Digest {
        var digest = sourceDigest
        digest.add(name)
        return digest
    }
}
