import Foundation
import SceneCompiler
import Support

/// The scene did not compile.
package struct CompileError: Error {
    package let failure: BuildFailure
}

/// A file that is built and run without a window. Every command gets its scene from one.
@MainActor
package final class SimulatedSession {
    /// Told when a build has ended. Nil is one that failed.
    package var onBuild: (SceneBuild?) -> Void = { _ in }
    package var onProgress: (BuildProgress) -> Void = { _ in }

    private let file: URL
    private let options: SceneOptions
    private let timeout: Double
    private let builder: RemoteBuilder
    private let staysWarm: Bool
    /// The last result that said more than that nothing had changed.
    private var known: BuildResult?
    private var spare: SimulatedRun?
    /// The last run of a session that stays warm, until the caller has had time to pass its result on.
    private var used: SimulatedRun?
    private let renewalDelay = Delay()
    /// Ends the wait for the builder or for the scene.
    private var interrupt: () -> Void = {}

    /// - Parameter staysWarm: It will run again after edits, so the compiler and a scene process wait for that.
    package init(file: URL, options: SceneOptions, timeout: Double, staysWarm: Bool = false) {
        (self.file, self.options, self.timeout, self.staysWarm) = (file, options, timeout, staysWarm)
        builder = RemoteBuilder(file: file, options: options, isLive: staysWarm)
        builder.onProgress = { [weak self] in self?.onProgress($0) }
    }

    package func close() {
        renewalDelay.cancel()
        for run in [used.take(), spare.take()] { run?.stop() }
        builder.close()
        known = nil
    }

    /// Builds and loads the file, runs `body`, and ends the scene process. If the scene reaches a member that cannot
    /// run here, all of that is done again without the member.
    package func run<Result>(_ body: (SimulatedRun, SceneBuild) async throws -> Result) async throws -> Result {
        if renewalDelay.isRunning { renewProcess() }
        defer {
            interrupt = {}
            if staysWarm { renewalDelay.start(after: .milliseconds(10)) { [weak self] in self?.renewProcess() } }
        }
        return try await withTaskCancellationHandler {
            var deadEnd: String?
            while true {
                try Task.checkCancellation()
                used.take()?.stop()
                let run = try spare.take() ?? makeRun()
                defer { if staysWarm { used = run } else { run.stop() } }
                let build = try await build(avoiding: deadEnd)
                interrupt = run.stop
                do {
                    try Task.checkCancellation()
                    try await run.load(build)
                    return try await body(run, build)
                } catch let failure as SceneFailure {
                    try Task.checkCancellation()
                    deadEnd = build.deadEnd(namedIn: failure.message)
                    if deadEnd == nil { throw failure }
                }
            }
        } onCancel: {
            Task { @MainActor in interrupt() }
        }
    }

    private func renewProcess() {
        renewalDelay.cancel()
        used.take()?.stop()
        spare = try? makeRun()
    }

    private func makeRun() throws -> SimulatedRun { try SimulatedRun(file: file, options: options, timeout: timeout) }

    private func build(avoiding deadEnd: String?) async throws -> SceneBuild {
        var built: SceneBuild?
        defer { onBuild(built) }
        var reason = BuildReason(avoiding: deadEnd)
        // Nothing watches the files.
        reason.needsSurvey = staysWarm
        let outcome: RemoteBuilder.Outcome = await withCheckedContinuation { continuation in
            interrupt = { [self] in
                interrupt = {}
                close()
                continuation.resume(returning: nil)
            }
            builder.build(reason) { [self] outcome in
                interrupt = {}
                continuation.resume(returning: outcome)
            }
        }
        guard let result = try outcome?.get() else { throw CancellationError() }
        if case .unchanged = result {} else { known = result }
        switch known {
        case .library(let build), .literals(let build):
            built = build
            return build
        case .failed(let failure): throw CompileError(failure: failure)
        case .unchanged, nil: preconditionFailure("a builder's first result is relative to no other")
        }
    }
}
