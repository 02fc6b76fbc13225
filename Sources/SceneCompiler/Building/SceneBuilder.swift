import Foundation

/// Builds one scene file, again and again, doing as little as each edit allows.
package actor SceneBuilder {
    package nonisolated let file: URL
    private let options: BuildOptions

    /// The files and folders whose change calls for another build. It is known after a failed build too.
    package private(set) var dependencies: [URL]

    package init(file: URL, options: BuildOptions = BuildOptions()) {
        self.file = file
        self.options = options
        dependencies = [file]
    }

    /// Builds the sources as they are now.
    ///
    /// Cancelling the task stops the compiler, and so does a newer call. A result that is returned must be used,
    /// since the next one is relative to it.
    /// - Throws: `BuildError` or `CancellationError`.
    package func build(progress: @escaping @Sendable (BuildProgress) -> Void = { _ in }) async throws -> BuildResult {
        throw BuildError(.environment, "this build of swift-preview has no scene compiler")
    }

    /// Makes the next result a `library` or a failure, as after a reset of the scene's state.
    package func forgetPreviousResult() {}

    /// Stops the waiting compiler and deletes the libraries that were handed out.
    package func close() {}
}
