import Foundation

extension URL {
    /// Whether a folder, or a link to one, is at this path.
    package var isFolder: Bool {
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    }
}
