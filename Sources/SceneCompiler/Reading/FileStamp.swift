import Foundation

/// What `stat` says of a file's identity and last change, following symbolic links.
struct FileStamp: Hashable, Sendable {
    var inode: UInt64
    var size: Int
    /// Nanoseconds since 1970.
    var modified: Int
    /// Unlike `modified`, this cannot be set back.
    var changed: Int
    var isFolder: Bool
    var isRegular: Bool

    init?(_ path: String) {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        inode = UInt64(status.st_ino)
        size = Int(status.st_size)
        modified = status.st_mtim.tv_sec &* 1_000_000_000 &+ status.st_mtim.tv_nsec
        changed = status.st_ctim.tv_sec &* 1_000_000_000 &+ status.st_ctim.tv_nsec
        isFolder = status.st_mode & S_IFMT == S_IFDIR
        isRegular = status.st_mode & S_IFMT == S_IFREG
    }

    /// Whether another write could still come within the same tick of the file system's clock, and look the same.
    var isFresh: Bool {
        abs(Date().timeIntervalSince1970 - Double(changed) / 1e9) < 2
    }
}
