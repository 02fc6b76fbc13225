import Foundation
import Support

/// Where `-o` points. What can be known to be wrong with it is reported before the scene is built.
enum Destination {
    case standardOutput
    case file(URL)

    init(_ path: String) throws {
        guard path != "-" else {
            guard isatty(STDOUT_FILENO) == 0 else {
                throw UsageError("standard output is a terminal; redirect it, or name a file with -o")
            }
            self = .standardOutput
            return
        }
        let url = URL(fileURLWithPath: path)
        guard !url.isFolder else { throw UsageError("cannot write \(path): it is a folder") }
        let folder = url.deletingLastPathComponent()
        guard folder.isFolder else {
            throw UsageError("cannot write \(path): there is no folder \(folder.relativePath)")
        }
        self = .file(url)
    }

    func write(_ data: Data) throws(WholeFile.Failure) {
        switch self {
        case .standardOutput: try Terminal.output.write(data)
        case .file(let url): try WholeFile.write(data, to: url)
        }
    }

    static func makeFolder(_ folder: URL) throws(UsageError) {
        if folder.isFolder { return }
        if folder.path != "/" { try makeFolder(folder.standardizedFileURL.deletingLastPathComponent()) }
        guard mkdir(folder.path, 0o777) != 0 else { return }
        let reason = errno == EEXIST ? "a file has that name" : String(cString: strerror(errno))
        guard folder.isFolder else { throw UsageError("cannot make the folder \(folder.relativePath): \(reason)") }
    }
}
