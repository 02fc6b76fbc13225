import Foundation
import Support

/// Compiled objects and libraries, by a digest of all that went into them. Several processes may share it.
package struct BuildCache: Sendable {
    package static let sizeLimit: Int = 1 << 30

    package let folder: String
    /// Where the compiler keeps the C modules beneath Foundation.
    var moduleCache: String { folder + "/modules" }
    var workFolders: String { folder + "/work" }
    private var entries: String { folder + "/entries" }

    package static var defaultFolder: URL {
        let environment = ProcessInfo.processInfo.environment
        let stated = environment["XDG_CACHE_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
        return URL(
            fileURLWithPath: (stated ?? (environment["HOME"] ?? NSHomeDirectory()) + "/.cache") + "/swift-preview")
    }

    /// Makes the folder if need be, and refuses one in which another user could plant a library.
    package init(folder url: URL = BuildCache.defaultFolder) throws(BuildError) {
        let advice = "set XDG_CACHE_HOME to a folder of your own"
        var path = ""
        for component in url.pathComponents.dropFirst() {
            path += "/" + component
            guard FileStamp(path) != nil || mkdir(path, 0o700) == 0 || errno == EEXIST else {
                throw BuildError(.environment, "cannot make \(path): \(String(cString: strerror(errno))); \(advice)")
            }
        }
        folder = url.resolvingSymlinksInPath().path
        for path in sequence(first: folder, next: { $0 == "/" ? nil : $0.parentPath }) {
            guard Self.isPrivate(path, isAncestor: path != folder) else {
                throw BuildError(.environment, "the build cache is not private: others can write to \(path); \(advice)")
            }
        }
        chmod(folder, 0o700)
        for path in [entries, workFolders] where mkdir(path, 0o700) != 0 && errno != EEXIST {
            throw BuildError(.environment, "cannot make \(path): \(String(cString: strerror(errno))); \(advice)")
        }
    }

    /// Whoever can write to a folder above the cache can put another cache in its place.
    private static func isPrivate(_ path: String, isAncestor: Bool) -> Bool {
        var (status, top) = (stat(), stat())
        guard stat(path, &status) == 0, stat("/", &top) == 0 else { return false }
        guard isAncestor else { return status.st_uid == geteuid() && status.st_mode & (S_IWGRP | S_IWOTH) == 0 }
        // In a container, root may go by another number. A user's primary group is by custom theirs alone.
        let strangers = status.st_gid == getegid() ? S_IWOTH : S_IWGRP | S_IWOTH
        return [0, top.st_uid, geteuid()].contains(status.st_uid)
            && (status.st_mode & strangers == 0 || status.st_mode & S_ISVTX != 0)
    }

    /// An entry that is cut short or damaged counts as absent.
    func load(_ key: Digest) -> [UInt8]? {
        let path = "\(entries)/\(key)"
        guard var bytes = [UInt8](contentsOfFile: path), bytes.count >= 32 else { return nil }
        let seal = Array(bytes.suffix(32))
        bytes.removeLast(32)
        guard seal == Self.seal(bytes, key) else { return nil }
        utimes(path, nil)
        return bytes
    }

    /// A failure, such as a full disk, only costs a compile later.
    func store(_ bytes: [UInt8], as key: Digest) {
        try? WholeFile.write(Data(bytes + Self.seal(bytes, key)), to: URL(fileURLWithPath: "\(entries)/\(key)"))
    }

    func value<Value: Decodable>(for key: Digest) -> Value? {
        load(key).flatMap { try? JSONDecoder().decode(Value.self, from: Data($0)) }
    }

    func store(value: some Encodable, as key: Digest) {
        if let data = try? JSONEncoder().encode(value) { store(Array(data), as: key) }
    }

    private static func seal(_ bytes: [UInt8], _ key: Digest) -> [UInt8] {
        var digest = key
        digest.add(bytes)
        return Array(digest.description.utf8)
    }

    /// Deletes the entries that were used longest ago, leaving a tenth of the limit for modules and new work.
    func trim(to limit: Int = BuildCache.sizeLimit) {
        let stamps = FolderEntry.list(entries).compactMap { entry in FileStamp(entry.path).map { (entry.path, $0) } }
        // Small entries count for more, which keeps the folder quick to list.
        func weight(_ stamp: FileStamp) -> Int { max(stamp.size, limit / 40_000) }
        var excess = stamps.reduce(0) { $0 + weight($1.1) } - limit / 10 * 9
        for (path, stamp) in excess > 0 ? stamps.sorted(by: { $0.1.modified < $1.1.modified }) : [] where excess > 0 {
            unlink(path)
            excess -= weight(stamp)
        }
    }
}
