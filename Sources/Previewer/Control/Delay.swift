/// Something to do after a while. Starting it again replaces what was to be done.
@MainActor
final class Delay {
    private var task: Task<Void, Never>?

    var isRunning: Bool { task != nil }

    func start(after duration: Duration, _ action: @escaping @MainActor () -> Void) {
        cancel()
        task = Task { [weak self] in
            try? await Task.sleep(for: duration)
            guard !Task.isCancelled else { return }
            self?.task = nil
            action()
        }
    }

    func cancel() {
        task?.cancel()
        task = nil
    }
}
