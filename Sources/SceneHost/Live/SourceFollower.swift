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

    /// - Parameter completion: Called, on another thread, when the compiler has stopped and its files are gone.
    func stop(completion: @escaping @Sendable () -> Void = {}) {
        watcher?.stop()
        watcher = nil
        builder.close(completion: completion)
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

    /// - Parameter deadEnd: One of the last build's, which the scene has reached.
    func rebuild(savedAt: ContinuousClock.Instant, avoiding deadEnd: String? = nil) {
        started += 1
        builder.build(avoiding: deadEnd) { [weak self, number = started] progress in
            DispatchQueue.main.async {
                guard let self, self.watcher != nil, self.finished < number else { return }
                // A small build is over too soon for its stages to be read.
                if .now - savedAt > .milliseconds(500) { self.handler(.progress(progress)) }
            }
        } completion: { [weak self, number = started] result in
            if case .failure(is CancellationError) = result { return }
            let result = result.mapError { SceneFailure($0) }
            DispatchQueue.main.async { self?.finish(number, with: result, savedAt: savedAt) }
        }
        DispatchQueue.main.asyncAfter(deadline: .now() + Self.quietPeriod) { [weak self, number = started] in
            guard let self, watcher != nil, finished < number else { return }
            handler(.building)
        }
    }

    private func finish(
        _ number: Int, with result: Result<BuildResult, SceneFailure>, savedAt: ContinuousClock.Instant
    ) {
        guard let watcher else { return }
        finished = number
        handler(.built(result, savedAt: savedAt))
        if finished < started { handler(.building) }
        sources = builder.dependencies
        watcher.watch(sources + resources)
    }
}
