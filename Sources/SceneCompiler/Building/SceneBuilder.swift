import Foundation
import Synchronization

/// Builds one scene file, again and again, doing as little as each edit allows.
package final class SceneBuilder: Sendable {
    package typealias Progress = @Sendable (BuildProgress) -> Void

    package let file: URL
    let worker: BuildThread
    private let running = Mutex<Cancellation?>(nil)
    private let watched: Mutex<[String]>

    /// The files and folders whose change calls for another build. It is known after a failed build too.
    package var dependencies: [String] { watched.withLock { $0 } }

    package convenience init(file: URL, options: BuildOptions = BuildOptions()) {
        self.init(file: file, options: options) { try Toolchain.find() }
    }

    init(file: URL, options: BuildOptions, toolchain: @escaping @Sendable () throws -> Toolchain) {
        self.file = file
        worker = BuildThread { BuildSession(file: file, options: options, makeToolchain: toolchain) }
        watched = Mutex([file.path])
    }

    deinit {
        worker.stop()
    }

    /// Builds the sources as they are now, and cancels the build before.
    ///
    /// Results come in order, on the builder's thread. Each must be used, since the next one is relative to it.
    /// An error is a `BuildError` or a `CancellationError`.
    package func build(
        _ reason: BuildReason = BuildReason(), progress: @escaping Progress,
        completion: @escaping @Sendable (Result<BuildResult, any Error>) -> Void
    ) {
        let cancellation = Cancellation()
        running.withLock { exchange(&$0, with: cancellation) }?.cancel()
        worker.enqueue { [self] session in
            let result = Result { try session.build(reason, cancellation: cancellation, progress: progress) }
            let dependencies = session.dependencies
            watched.withLock { $0 = dependencies }
            completion(result)
        }
    }

    /// The same for a task, whose cancellation stops the compiler.
    package func build(_ reason: BuildReason = BuildReason(), progress: @escaping Progress = { _ in }) async throws
        -> BuildResult
    {
        try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                build(reason, progress: progress) { continuation.resume(with: $0) }
                if Task.isCancelled { cancel() }
            }
        } onCancel: {
            cancel()
        }
    }

    /// Stops the compilers and deletes the libraries that were handed out.
    package func close(completion: @escaping @Sendable () -> Void) {
        cancel()
        worker.enqueue { session in
            session.close()
            completion()
        }
    }

    package func close() async {
        await withCheckedContinuation { continuation in close { continuation.resume() } }
    }

    private func cancel() {
        running.withLock { $0?.cancel() }
    }
}
