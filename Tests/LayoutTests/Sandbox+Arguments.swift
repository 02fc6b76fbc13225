import TestSupport
import Testing

extension Sandbox {
    /// The standard output of a command that must succeed.
    static func output(of arguments: [String]) async throws -> Data {
        let sandbox = try Sandbox()
        let process = try sandbox.start(arguments + ["--no-project", "--timeout", "100"])
        try #require(try await process.finish() == 0, "\(process.errors)")
        return withExtendedLifetime(sandbox) { process.outputData }
    }
}
