import Foundation

/// A program that runs beside a test with its output in files, and is ended when the test lets go of it.
///
/// Foundation's `Process` is no use here: it sees an exit only once the program's children have gone too.
package final class BackgroundProcess {
    package let id: pid_t
    private let outputFile: URL
    private let errorFile: URL
    private var status: Int32?

    /// - Parameter environment: Added to this process's own.
    package init(_ command: [String], environment: [String: String] = [:], logFolder: URL) throws {
        let name = UUID().uuidString
        outputFile = logFolder.appendingPathComponent(name + ".out")
        errorFile = logFolder.appendingPathComponent(name + ".err")
        var files = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&files)
        defer { posix_spawn_file_actions_destroy(&files) }
        posix_spawn_file_actions_addopen(&files, 0, "/dev/null", O_RDONLY, 0)
        posix_spawn_file_actions_addopen(&files, 1, outputFile.path, O_WRONLY | O_CREAT | O_APPEND, 0o600)
        posix_spawn_file_actions_addopen(&files, 2, errorFile.path, O_WRONLY | O_CREAT | O_APPEND, 0o600)

        // The concurrency pool's threads block signals, and a child would inherit that.
        var attributes = posix_spawnattr_t()
        var noSignals = sigset_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        posix_spawnattr_setsigmask(&attributes, &noSignals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))

        let variables = ProcessInfo.processInfo.environment.merging(environment) { $1 }.map { "\($0)=\($1)" }
        let (arguments, assignments) = (command.map { strdup($0) }, variables.map { strdup($0) })
        defer { for string in arguments + assignments { free(string) } }
        var id: pid_t = 0
        let code = posix_spawnp(&id, command[0], &files, &attributes, arguments + [nil], assignments + [nil])
        guard code == 0 else { throw POSIXError(POSIXErrorCode(rawValue: code) ?? .EIO) }
        self.id = id
    }

    deinit {
        guard exitStatus == nil else { return }
        kill(id, SIGTERM)
        waitpid(id, nil, 0)
    }

    package var outputData: Data { (try? Data(contentsOf: outputFile)) ?? Data() }
    package var output: String { String(decoding: outputData, as: UTF8.self) }
    package var errors: String { (try? String(contentsOf: errorFile, encoding: .utf8)) ?? "" }

    /// As a shell gives it, or nil while the program runs.
    package var exitStatus: Int32? {
        var raw: Int32 = 0
        if status == nil, waitpid(id, &raw, WNOHANG) == id { status = raw & 0x7F == 0 ? raw >> 8 : 128 + raw & 0x7F }
        return status
    }

    @discardableResult
    package func finish(
        limit: Duration = .seconds(120), isolation: isolated (any Actor)? = #isolation
    ) async throws -> Int32 {
        try await waitFor("process \(id) to end", limit: limit, every: .milliseconds(2)) { exitStatus }
    }
}
