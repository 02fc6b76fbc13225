import Foundation

/// Writes files whole or not at all, so that a full disk or an interruption never damages a good one.
package enum WholeFile {
    package struct Failure: Error, CustomStringConvertible {
        package let path: String
        package let code: Int32

        package var description: String { "cannot write \(path): \(String(cString: strerror(code)))" }
    }

    /// Replaces the file. A symbolic link is written through, and a device or a pipe is written to directly.
    package static func write(_ data: Data, to url: URL) throws(Failure) {
        var status = stat()
        let exists = stat(url.path, &status) == 0
        if exists && status.st_mode & S_IFMT != S_IFREG {
            return try write(data, toPath: url.path, flags: O_WRONLY, reportedAs: url)
        }
        // Renaming would get round a file's being read-only.
        guard !exists || access(url.path, W_OK) == 0 || errno == ENOENT else { throw failure(url) }
        let target = url.resolvingSymlinksInPath()
        try stage(data, beside: target) { draft in
            if exists { chmod(draft, status.st_mode & 0o777) }
            return rename(draft, target.path)
        }
    }

    /// Creates the file, and fails with `EEXIST` if its name is taken.
    package static func writeNew(_ data: Data, to url: URL) throws(Failure) {
        try stage(data, beside: url) { draft in
            if link(draft, url.path) == 0 { return 0 }
            guard errno == EPERM || errno == EOPNOTSUPP else { return -1 }
            // The file system has no hard links: reserve the name, then fill it.
            let reservation = open(url.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
            guard reservation >= 0 else { return -1 }
            close(reservation)
            return rename(draft, url.path)
        }
    }

    /// Writes all of `data` to an open descriptor. Returns false with `errno` set when it cannot.
    package static func write(_ data: Data, toDescriptor descriptor: Int32) -> Bool {
        data.withUnsafeBytes { bytes in
            var done = 0
            while let start = bytes.baseAddress, done < bytes.count {
                let count = Glibc.write(descriptor, start + done, bytes.count - done)
                if count < 0 && errno != EINTR { return false }
                done += max(count, 0)
            }
            return true
        }
    }

    private static func stage(_ data: Data, beside url: URL, commit: (String) -> Int32) throws(Failure) {
        let draft = url.deletingLastPathComponent().appendingPathComponent(".\(UUID().uuidString).part").path
        defer { unlink(draft) }
        try write(data, toPath: draft, flags: O_WRONLY | O_CREAT | O_EXCL, reportedAs: url)
        guard commit(draft) == 0 else { throw failure(url) }
    }

    private static func write(_ data: Data, toPath path: String, flags: Int32, reportedAs url: URL) throws(Failure) {
        let descriptor = open(path, flags | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw failure(url) }
        let problem = write(data, toDescriptor: descriptor) ? nil : failure(url)
        let isClosed = close(descriptor) == 0
        if let problem { throw problem }
        guard isClosed else { throw failure(url) }
    }

    private static func failure(_ url: URL) -> Failure {
        let code = errno
        return Failure(path: url.relativePath, code: code)
    }
}
