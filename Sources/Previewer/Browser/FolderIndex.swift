import Foundation
import SceneCompiler

/// Keeps a folder's listing current as files come and go.
@MainActor
final class FolderIndex {
    var onChange: (SceneListing) -> Void = { _ in }

    private let folder: URL
    private var watcher: FileWatcher?
    private var refreshing: Task<Void, Never>?

    init(folder: URL, listing: SceneListing) {
        self.folder = folder
        watcher = FileWatcher { [weak self] event in
            guard case .changed = event else { return }
            Task { @MainActor in self?.refresh() }
        }
        watcher?.watch(listing.folders)
    }

    isolated deinit {
        refreshing?.cancel()
        watcher?.stop()
    }

    /// Most editors save by renaming, which changes the folder too. The wait leaves the cores to that reload.
    func refresh() {
        refreshing?.cancel()
        refreshing = Task { [weak self, folder] in
            guard (try? await Task.sleep(for: .milliseconds(500))) != nil else { return }
            let listing = await Task.detached(priority: .background) { try? SceneListing(folder: folder) }.value
            guard let listing, let self, !Task.isCancelled else { return }
            watcher?.watch(listing.folders)
            onChange(listing)
        }
    }
}
