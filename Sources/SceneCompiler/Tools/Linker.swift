/// Joins objects into a library. What they use of SwiftUI and Foundation is found in the scene process.
final class Linker {
    private static let output = "linked.so"

    private let toolchain: Toolchain
    private let folder: WorkFolder
    private var waiting: ToolProcess?

    init(toolchain: Toolchain, folder: WorkFolder) {
        self.toolchain = toolchain
        self.folder = folder
    }

    func startAhead() {
        if waiting == nil { waiting = try? start() }
    }

    func link(objects: [Digest], imports: Set<String>, cancellation: Cancellation) throws -> [UInt8] {
        let inputs = objects.map { "\($0).o" } + toolchain.libraries(for: imports)
        try folder.write(Array("INPUT(\(inputs.map { "\"\($0)\"" }.joined(separator: " ")))".utf8), as: "scene-inputs")
        let tool = try waiting.take().flatMap { $0.isWaiting ? $0 : nil } ?? start()
        tool.begin("INPUT(-l:scene-inputs)")
        let outcome = try ToolProcess.finish([tool], within: toolchain.timeLimit, cancellation: cancellation)[0]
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
