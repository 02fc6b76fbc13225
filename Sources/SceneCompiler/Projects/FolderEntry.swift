import Foundation

/// A name in a folder. Listing these is several times faster than `FileManager`, which matters at 5,000 files.
struct FolderEntry {
    var name: String
    var path: String
    /// A symbolic link to a folder is not one, so that no walk can loop.
    var isFolder: Bool

    var isSwiftFile: Bool { !isFolder && path.isSwiftPath && !name.hasPrefix(".") }

    /// Sorted by name. A folder that cannot be read is empty.
    static func list(_ folder: String) -> [FolderEntry] {
        guard let stream = opendir(folder) else { return [] }
        defer { closedir(stream) }
        var entries: [FolderEntry] = []
        while let entry = readdir(stream) {
            let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
            let name = String(
                cString: UnsafeRawPointer(entry).advanced(by: nameOffset).assumingMemoryBound(to: CChar.self))
            guard name != ".", name != ".." else { continue }
            let path = folder == "/" ? "/" + name : folder + "/" + name
            var isFolder = entry.pointee.d_type == DT_DIR
            if entry.pointee.d_type == DT_UNKNOWN {
                var status = stat()
                isFolder = lstat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
            }
            entries.append(FolderEntry(name: name, path: path, isFolder: isFolder))
        }
        return entries.sorted { $0.name < $1.name }
    }
}

extension String {
    var parentPath: String {
        guard let slash = utf8.lastIndex(of: .slash), slash != startIndex else { return "/" }
        return String(self[..<slash])
    }

    var lastPathName: String {
        utf8.lastIndex(of: .slash).map { String(self[utf8.index(after: $0)...]) } ?? self
    }

    var isSwiftPath: Bool { utf8.suffix(6).map { $0 | 0x20 } == Array(".swift".utf8) }

    /// Whether this path is the folder or lies beneath it.
    func isWithin(_ folder: String) -> Bool {
        self == folder || folder == "/" || utf8.starts(with: (folder + "/").utf8)
    }

    /// The path that `relative` names from this folder, with dots resolved.
    func appendingPath(_ relative: String) -> String {
        var names: [Substring] = []
        for name in (relative.hasPrefix("/") ? relative : self + "/" + relative).split(separator: "/") where name != "."
        {
            if name == ".." { _ = names.popLast() } else { names.append(name) }
        }
        return "/" + names.joined(separator: "/")
    }

    /// The file on disk that a Mac, which ignores letter case, would find at this path.
    var matchingCaseOnDisk: String {
        guard FileStamp(self) == nil, self != "/", utf8.count < PATH_MAX else { return self }
        let name = lastPathName.lowercased()
        return FolderEntry.list(parentPath.matchingCaseOnDisk).first { $0.name.lowercased() == name }?.path ?? self
    }
}
