import Drawing
import Support

/// What was read from a project's files, kept from one reload to the next for as long as the files stay the same.
final class ResourceCache {
    private struct Key: Hashable {
        let path: String
        let stamp: ResourceStamp
        var device = ""
    }

    private static let sizeLimit = 256 << 20

    private var walked: [String: (scene: String, index: ResourceIndex)] = [:]
    private var tables: RecentValues<Key, Result<StringTable, ResourceError>> = RecentValues(capacity: 64)
    private var sets: RecentValues<Key, Result<AssetContents, ResourceError>> = RecentValues(capacity: 2000)
    private var pictures: RecentValues<AnyHashable, Result<Picture, ResourceError>> = RecentValues(capacity: 128 << 20)
    private var fonts: (keys: [Key], index: FontIndex)?

    func index(of folder: String, near scene: String) -> ResourceIndex {
        if let walked = walked[folder], walked.scene == scene, walked.index.isCurrent { return walked.index }
        let index = ResourceIndex(folder: folder, near: scene)
        walked[folder] = (scene, index)
        return index
    }

    func table(at path: String, device: String) throws(ResourceError) -> StringTable {
        var key = try key(path)
        key.device = device
        return try tables.value(for: key) { Self.read(path) { try StringTable($0, path: path, device: device) } }.get()
    }

    func contents(at path: String) throws(ResourceError) -> AssetContents {
        let key = try key(path)
        return try sets.value(for: key) { Self.read(path, AssetContents.init) }.get()
    }

    func picture(at path: String) throws(ResourceError) -> Picture {
        try picture(for: key(path)) {
            Self.read(path) { data in
                path.contains(".symbolset/")
                    ? try PictureDecoder.customSymbol(data)
                    : try PictureDecoder.decode(data) { FileManager.default.contents(atPath: path) }
            }
        }
    }

    func picture(from data: Data) throws(ResourceError) -> Picture {
        try picture(for: data) { Result { try PictureDecoder.decode(data) }.mapError { .broken("\($0)") } }
    }

    func fontIndex(of paths: [String]) -> FontIndex {
        let keys = paths.compactMap { try? key($0) }
        if let fonts, fonts.keys == keys { return fonts.index }
        let index = FontIndex(files: keys.map(\.path))
        fonts = (keys, index)
        return index
    }

    private func picture(for key: some Hashable, make: () -> Result<Picture, ResourceError>) throws(ResourceError)
        -> Picture
    {
        try pictures.value(for: key, cost: { (try? $0.get().byteCount) ?? 1000 }, make: make).get()
    }

    /// Anything but a regular file could block for ever, as a pipe does.
    private func key(_ path: String) throws(ResourceError) -> Key {
        guard let stamp = ResourceStamp(of: path), stamp.isRegularFile else {
            throw .broken("\(path): there is no such file")
        }
        guard stamp.size <= Self.sizeLimit else { throw .broken("\(path): the file is larger than 256 MB") }
        return Key(path: path, stamp: stamp)
    }

    private static func read<Value>(_ path: String, _ parse: (Data) throws -> Value) -> Result<Value, ResourceError> {
        Result { try parse(Data(contentsOf: URL(fileURLWithPath: path))) }.mapError { error in
            switch error {
            case ResourceError.broken(let reason): .broken("\(path): \(reason)")
            case is DecodingError: .broken("\(path): not valid for an asset catalog")
            case is RenderError: .broken("\(path): \(error)")
            default: .broken("\(path): the file cannot be read")
            }
        }
    }
}
