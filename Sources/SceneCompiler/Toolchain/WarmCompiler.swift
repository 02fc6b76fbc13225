import Foundation

/// A compiler that has loaded SwiftUI already, and waits to compile the next version of one unit.
///
/// The compiler maps its source files when it starts, but parses each only once the imports of the one before are
/// loaded. So the unit comes last, as a blank file to be filled in, after a file that asks about a module which is
/// really a named pipe. A compiler that did otherwise would see the blank file's `#error`, and never stale code.
final class WarmCompiler {
    /// The compiler maps a file only if it has at least 16 KB and does not end with a page.
    private static let smallestBlank = 16_385
    private static let gate = "PreviewGate.swiftmodule"

    private let folder: WorkFolder
    private let tool: ToolProcess
    /// A folder of its own within that, with a slash.
    private let home: String
    private let name: String
    /// Its name in the work folder.
    let object: String
    private let capacity: Int
    private let context: Digest

    /// - Parameter arguments: All but the unit itself and its object.
    init(
        for unit: CompilationUnit, of plan: CompilationPlan, frontend: [String], arguments: [String], folder: WorkFolder
    )
        throws(BuildError)
    {
        self.folder = folder
        (home, name) = (unit.isReplacement ? "warm-replacing/" : "warm/", unit.name)
        object = home.dropLast() + ".o"
        capacity = (Self.smallestBlank + (unit.original.map { plan.units[$0] } ?? unit).source.count * 2) | 1
        context = Self.context(of: unit, in: plan)
        mkdir(folder.path(of: home), 0o700)
        mkfifo(folder.path(of: home + Self.gate), 0o600)
        let stale = Array("#error(\"not filled in\")".utf8)
        let command =
            frontend + [
                "-frontend", "-c", "-I", folder.path(of: home),
                try folder.write(Array(plan.modules[unit.module].neighbours.utf8), as: home + "imports.swift"),
                try folder.write(
                    Array("#if canImport(PreviewGate, _version: 1)\n#endif\n".utf8), as: home + "gate.swift"),
                "-primary-file",
                try folder.write(stale + repeatElement(.space, count: capacity - stale.count), as: home + name),
                "-o", folder.path(of: object),
            ]
        tool = try ToolProcess("compiler", command: command + arguments)
    }

    /// What else the compiler was given when it started.
    private static func context(of unit: CompilationUnit, in plan: CompilationPlan) -> Digest {
        let module = plan.modules[unit.module]
        let others = unit.visibleUnits.map { plan.units[$0] }.filter {
            $0.module == unit.module && $0.name != unit.name
        }
        return (others.map(\.sourceDigest) + module.dependencies.map { plan.modules[$0].interfaceKey })
            .reduce(into: Digest(module.arguments.joined() + module.neighbours)) { $0.add($1) }
    }

    func suits(_ unit: CompilationUnit, of plan: CompilationPlan) -> Bool {
        (unit.name == name || unit.isReplacement) && unit.source.count <= capacity
            && Self.context(of: unit, in: plan) == context
    }

    /// - Returns: Nil if the compiler has not got as far as waiting.
    func compile(_ unit: CompilationUnit, within seconds: Double, cancellation: Cancellation) throws
        -> ToolProcess.Outcome?
    {
        try begin(unit)?.finish(making: object, in: folder, within: seconds, cancellation: cancellation)
    }

    /// Lets it go on with the unit, whose object it writes to `object`.
    /// - Returns: Nil if the compiler has not got as far as waiting.
    func begin(_ unit: CompilationUnit) -> ToolProcess? {
        let blank = open(folder.path(of: home + name), O_WRONLY | O_CLOEXEC)
        let written = write(blank, unit.source, unit.source.count)
        close(blank)
        guard written == unit.source.count else { return nil }
        let gate = open(folder.path(of: home + Self.gate), O_WRONLY | O_NONBLOCK | O_CLOEXEC)
        guard gate >= 0 else { return nil }
        folder.remove(home + Self.gate)
        folder.remove(object)
        close(gate)
        return tool
    }
}
