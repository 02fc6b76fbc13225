import Foundation
import SceneCompiler

/// Builds a file now and after every save. A newer save cancels the build before it.
@MainActor
final class SourceFollower {
    enum Event {
        /// A build has been running for long enough to be noticed.
        case building
        case progress(BuildProgress)
        case built(Result<BuildResult, SceneFailure>, savedAt: ContinuousClock.Instant)
        case resourceChanged(savedAt: ContinuousClock.Instant)
        case polling(reason: String)
    }

    /// An edit of a literal is done sooner than this, and is spared the drawing of a progress sign.
    private static let quietPeriod = 0.04

    let file: URL
    private let builder: SceneBuilder
    private let handler: (Event) -> Void
    private var watcher: FileWatcher?
    private var build: Task<Void, Never>?
    private var sources: [URL]
    private var resources: Set<URL> = []
    private var (started, finished) = (0, 0)

    init(file: URL, options: SceneOptions, handler: @escaping (Event) -> Void) {
        self.file = file
        self.handler = handler
        sources = [file]
        builder = options.builder(for: file, isLive: true)
        watcher = FileWatcher { [weak self] event in
            let time = ContinuousClock.now
            DispatchQueue.main.async { self?.notice(event, at: time) }
        }
        watcher?.watch(sources)
        rebuild(savedAt: .now)
    }

    /// Adds files whose change needs a reload but no build. None is ever dropped, since a broken one may go unread.
    func watch(resources paths: [String]) {
        let urls = paths.map { URL(fileURLWithPath: $0) }
        guard !resources.isSuperset(of: urls) else { return }
        resources.formUnion(urls)
        watcher?.watch(sources + resources)
    }

    /// The returned task ends when the compiler has stopped and its files are gone.
    @discardableResult
    func stop() -> Task<Void, Never> {
        watcher?.stop()
        watcher = nil
        build?.cancel()
        return Task.detached { [builder] in await builder.close() }
    }

    private func notice(_ event: FileWatcher.Event, at time: ContinuousClock.Instant) {
        guard watcher != nil else { return }
        switch event {
        case .changed(let paths):
            if !paths.isSubset(of: resources.subtracting(sources)) { rebuild(savedAt: time) }
            if !paths.isDisjoint(with: resources) { handler(.resourceChanged(savedAt: time)) }
        case .polling(let reason): handler(.polling(reason: reason))
        }
    }

    private func rebuild(savedAt: ContinuousClock.Instant) {
        started += 1
        build?.cancel()
        let report: @Sendable (BuildProgress) -> Void = { [weak self, number = started] progress in
            DispatchQueue.main.async {
                guard let self, self.watcher != nil, self.finished < number else { return }
                // A small build is over too soon for its stages to be read.
                if .now - savedAt > .milliseconds(500) { self.handler(.progress(progress)) }
            }
        }
        // Detached, so that the first build runs while the main thread is still opening the window.
        build = Task.detached { [weak self, builder, previous = build, number = started] in
            // Each result is relative to the one before, so they must be delivered in order.
            await previous?.value
            guard !Task.isCancelled else { return }
            let result: Result<BuildResult, SceneFailure>
            do {
                result = .success(try await builder.build(progress: report))
            } catch is CancellationError {
                return
            } catch {
                await builder.forgetPreviousResult()
                result = .failure(SceneFailure(error))
            }
            await self?.finish(number, with: result, savedAt: savedAt, dependencies: builder.dependencies)
        }
        DispatchQueue.main.asyncAfter(deadline: .now() + Self.quietPeriod) { [weak self, number = started] in
            guard let self, watcher != nil, finished < number else { return }
            handler(.building)
        }
    }

    private func finish(
        _ number: Int, with result: Result<BuildResult, SceneFailure>, savedAt: ContinuousClock.Instant,
        dependencies: [URL]
    ) {
        guard let watcher else { return }
        finished = number
        handler(.built(result, savedAt: savedAt))
        if finished < started { handler(.building) }
        sources = dependencies
        watcher.watch(sources + resources)
    }
}
