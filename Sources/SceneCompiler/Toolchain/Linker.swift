/// Joins objects into a library. What they use of SwiftUI and Foundation is found in the scene process.
final class Linker {
    private static let output = "linked.so"

    private let toolchain: Toolchain
    private let folder: WorkFolder
    private var waiting: ToolProcess?
    /// Why the linker is run through `swiftc`, if it is.
    private(set) var refusal: BuildError?
    /// One that has done its job, and may still be ending.
    private var spent: ToolProcess?

    init(toolchain: Toolchain, folder: WorkFolder) {
        self.toolchain = toolchain
        self.folder = folder
    }

    func startAhead() {
        spent = nil
        if waiting == nil, refusal == nil { waiting = try? start() }
    }

    /// - Parameters:
    ///   - aliases: Symbols that the objects lack, each with the one that it stands for.
    ///   - waitsForEnd: Whether to do without `Arrivals`, which pays only over many links.
    func link(
        objects: [Digest], aliases: [String: String], imports: Set<String>, waitsForEnd: Bool,
        cancellation: Cancellation
    ) throws -> [UInt8] {
        var inputs = objects.map { "\($0).o" } + toolchain.libraries(for: imports)
        if !aliases.isEmpty {
            let script = aliases.sorted(by: <).map { "HIDDEN(\($0) = \($1));\n" }.joined()
            inputs.append(try folder.write(Array(script.utf8), as: "aliases.lds"))
        }
        guard refusal == nil else { return try linkByDriver(inputs, cancellation: cancellation) }
        try folder.write(Array("INPUT(\(inputs.map { "\"\($0)\"" }.joined(separator: " ")))".utf8), as: "scene-inputs")
        let tool = try waiting.take().flatMap { $0.isWaiting ? $0 : nil } ?? start()
        folder.remove(Self.output)
        tool.begin("INPUT(-l:scene-inputs)")
        let outcome =
            try waitsForEnd
            ? tool.finish(within: toolchain.timeLimit, cancellation: cancellation)
            : tool.finish(making: Self.output, in: folder, within: toolchain.timeLimit, cancellation: cancellation)
        spent = tool
        defer { folder.remove(Self.output) }
        guard outcome.succeeded, let library = [UInt8](contentsOfFile: folder.path(of: Self.output)) else {
            let failure = ToolFailure(tool: "linker", outcome)
            guard outcome.signal == nil, let library = try? linkByDriver(inputs, cancellation: cancellation) else {
                throw failure
            }
            refusal = failure.error
            return library
        }
        return library
    }

    private func linkByDriver(_ inputs: [String], cancellation: Cancellation) throws -> [UInt8] {
        let paths = inputs.flatMap { $0.hasPrefix("/") ? ["-Xlinker", $0] : [folder.path(of: $0)] }
        let tool = try ToolProcess(
            "linker",
            command: [toolchain.driver, "-emit-library", "-Xlinker", "-Bsymbolic", "-o", folder.path(of: Self.output)]
                + paths)
        let outcome = try tool.finish(within: toolchain.timeLimit, cancellation: cancellation)
        defer { folder.remove(Self.output) }
        guard outcome.succeeded, let library = [UInt8](contentsOfFile: folder.path(of: Self.output)) else {
            throw ToolFailure(tool: "linker", outcome)
        }
        return library
    }

    /// The objects come as a linker script on standard input. `-Bsymbolic` keeps each library to its own code.
    private func start() throws(BuildError) -> ToolProcess {
        try ToolProcess(
            "linker",
            command: [
                toolchain.linker, "-shared", "-Bsymbolic", "--eh-frame-hdr", "--threads=1", "-O0",
                "--no-mmap-output-file",
                "-rpath", toolchain.root + "/lib/swift/linux", "-L", folder.path,
                "-o", folder.path(of: Self.output), toolchain.registrar, "/dev/stdin",
            ])
    }
}
