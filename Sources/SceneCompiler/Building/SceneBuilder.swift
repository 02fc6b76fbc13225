import Foundation

/// Builds one scene file, again and again, doing as little as each edit allows.
package actor SceneBuilder {
    package nonisolated let file: URL
    private let worker: BuildThread
    private var running: Cancellation?

    /// The files and folders whose change calls for another build. It is known after a failed build too.
    package private(set) var dependencies: [URL]

    package init(file: URL, options: BuildOptions = BuildOptions()) {
        self.init(file: file, options: options) { try Toolchain.find() }
    }

    init(file: URL, options: BuildOptions, toolchain: @escaping @Sendable () throws -> Toolchain) {
        self.file = file
        worker = BuildThread { BuildSession(file: file, options: options, makeToolchain: toolchain) }
        dependencies = [file]
    }

    deinit {
        worker.stop()
    }

    /// Builds the sources as they are now.
    ///
    /// Cancelling the task stops the compiler, and so does a newer call. A result that is returned must be used,
    /// since the next one is relative to it.
    /// - Throws: `BuildError` or `CancellationError`.
    package func build(progress: @escaping @Sendable (BuildProgress) -> Void = { _ in }) async throws -> BuildResult {
        let cancellation = Cancellation()
        running?.cancel()
        running = cancellation
        let (result, paths) = await withTaskCancellationHandler {
            await withCheckedContinuation { continuation in
                worker.enqueue { session in
                    let result = Result { try session.build(cancellation: cancellation, progress: progress) }
                    continuation.resume(returning: (result, session.dependencies))
                }
            }
        } onCancel: {
            cancellation.cancel()
        }
        dependencies = paths
        return try result.get()
    }

    /// Makes the next result a `library` or a failure, as after a reset of the scene's state.
    package func forgetPreviousResult() {
        worker.enqueue { $0.forgetPreviousResult() }
    }

    /// Stops the waiting compiler and deletes the libraries that were handed out.
    package func close() async {
        running?.cancel()
        await withCheckedContinuation { continuation in
            worker.enqueue { session in
                session.close()
                continuation.resume()
            }
        }
    }
}
