import Drawing
import Support

/// A project's resources as they are during one load of a scene. The folder is walked when first something is wanted.
final class ProjectResources: ResourceProvider, @unchecked Sendable {
    private struct Choice: Hashable {
        let name: String
        let isDark: Bool
        let scale: CGFloat
    }

    /// One lock for all, because successive loads share a cache.
    private static let lock = NSRecursiveLock()

    let folder: String
    private let scene: String
    private let cache: ResourceCache
    private lazy var index: ResourceIndex = cache.index(of: folder, near: scene)
    private lazy var fonts: FontIndex? = {
        let paths = index.files.filter { [".ttf", ".otf", ".ttc"].contains(where: $0.lowercased().hasSuffix) }
        return paths.isEmpty ? nil : cache.fontIndex(of: paths)
    }()
    private var report: @Sendable (String, Bool) -> Void = { _, _ in }
    private var used: Set<String> = []
    private var pictureFiles:
        [Choice: Result<(path: String, scale: CGFloat, isTemplate: Bool, isSliced: Bool), ResourceError>] = [:]
    private var colors: [Choice: RGBA?] = [:]
    /// By table and locale, best first.
    private var strings: [[String]: [[String: Translation]]] = [:]

    init(folder: String, scene: String, cache: ResourceCache) {
        (self.folder, self.scene, self.cache) = (folder, scene, cache)
    }

    /// The files that were read, so that saving one can reload the scene.
    var usedFiles: [String] { locked { used.sorted() } }

    var fontIndex: FontIndex? { locked { fonts } }

    func reportProblems(to handler: @escaping @Sendable (String, Bool) -> Void) {
        locked { report = handler }
    }

    func picture(_ source: PictureSource, isDark: Bool, scale: CGFloat) throws(ResourceError) -> Picture {
        Self.lock.lock()
        defer { Self.lock.unlock() }
        switch source {
        case .data(let data): return try cache.picture(from: data)
        case .file(let path): return try cache.picture(at: use(path))
        case .named(let name):
            let choice = Choice(name: name, isDark: isDark, scale: scale)
            let found = pictureFiles[choice] ?? Result { () throws(ResourceError) in try pictureFile(for: choice) }
            pictureFiles[choice] = found
            let file = try found.get()
            var picture = try cache.picture(at: use(file.path))
            picture.size = CGSize(width: picture.size.width / file.scale, height: picture.size.height / file.scale)
            (picture.isTemplate, picture.isSliced) = (file.isTemplate, file.isSliced)
            return picture
        }
    }

    func color(named name: String, isDark: Bool) -> RGBA? {
        locked {
            let choice = Choice(name: name, isDark: isDark, scale: 1)
            if let known = colors[choice] { return known }
            colors[choice] = .some(nil)
            guard let path = asset(named: name, kind: "colorset").map({ use($0 + "/Contents.json") }) else {
                return nil
            }
            do throws(ResourceError) {
                colors[choice] = .some(try cache.contents(at: path).color(isDark: isDark))
            } catch {
                if case .broken(let reason) = error {
                    report("broken colour set \(reason.hasPrefix(path) ? "" : path + ": ")\(reason)", true)
                }
            }
            return colors[choice] ?? nil
        }
    }

    func translation(of key: String, table: String?, locale: String) -> Translation? {
        locked {
            let choice = [table ?? "Localizable", locale]
            if strings[choice] == nil { strings[choice] = entries(ofTable: choice[0], locale: locale) }
            return strings[choice]?.lazy.compactMap { $0[key] }.first
        }
    }

    func paths(ofFile name: String, extension suffix: String) -> [String] {
        locked {
            let ending =
                (name.isEmpty ? "" : "/" + name) + (suffix.isEmpty || suffix.hasPrefix(".") ? "" : ".") + suffix
            let exact = index.files.filter { $0.hasSuffix(ending) }
            guard exact.isEmpty,
                let other = index.files.first(where: { $0.lowercased().hasSuffix(ending.lowercased()) })
            else {
                return name.isEmpty ? exact : exact.map(use)
            }
            warnOfCase(String(ending.drop { $0 == "/" }), other)
            return [use(other)]
        }
    }

    private func locked<Value>(_ body: () -> Value) -> Value {
        Self.lock.withLock(body)
    }

    private func use(_ path: String) -> String {
        used.insert(path)
        return path
    }

    private func warnOfCase(_ name: String, _ path: String) {
        report("\"\(name)\" differs in letter case from \(path), so an iPhone may not find it.", false)
    }

    private func asset(named name: String, kind: Substring) -> String? {
        if let exact = index.assets.first(where: { $0.name == name && $0.kind == kind }) { return exact.path }
        guard let other = index.assets.first(where: { $0.name.lowercased() == name.lowercased() && $0.kind == kind })
        else { return nil }
        warnOfCase(name, other.path)
        return other.path
    }

    private func pictureFile(for choice: Choice) throws(ResourceError) -> (
        path: String, scale: CGFloat, isTemplate: Bool, isSliced: Bool
    ) {
        guard let set = asset(named: choice.name, kind: "imageset") else {
            if let symbol = asset(named: choice.name, kind: "symbolset") {
                throw .broken("\(symbol): custom symbols are not drawn")
            }
            for (ending, scale) in [("@3x.png", 3), ("@2x.png", 2), (".png", 1), ("", 1), (".jpg", 1)]
            where !choice.name.isEmpty {
                if let path = paths(ofFile: choice.name + ending, extension: "").first {
                    return (path, CGFloat(scale), false, false)
                }
            }
            throw .missing
        }
        let contents = try cache.contents(at: use(set + "/Contents.json"))
        guard let variant = contents.image(isDark: choice.isDark, scale: choice.scale), let name = variant.filename
        else {
            throw .broken("\(set): the image set is empty")
        }
        var path = set + "/" + name
        if ResourceStamp(of: path) == nil,
            let other = try? FileManager.default.contentsOfDirectory(atPath: set).first(where: {
                $0.lowercased() == name.lowercased()
            })
        {
            path = set + "/" + other
            warnOfCase(name, path)
        }
        let isVector = [".pdf", ".svg"].contains(where: name.lowercased().hasSuffix)
        return (path, isVector ? 1 : variant.pixelsPerPoint ?? 1, contents.isTemplate, variant.isSliced)
    }

    /// The locale's languages, then the one that the project was written in.
    private func entries(ofTable name: String, locale: String) -> [[String: Translation]] {
        let wanted = StringTable.languages(for: locale)
        let files = [".xcstrings", ".stringsdict", ".strings"].flatMap { suffix in
            index.files.filter { $0.hasSuffix("/" + name + suffix) }
        }
        func speaks(_ language: String) -> Bool { language.prefix(while: \.isLetter) == wanted.last?[...] }
        let tables = files.compactMap { path -> StringTable? in
            let language = StringTable.language(ofFile: path)
            guard speaks(language) || language == "Base" || language == "en" else { return nil }
            do throws(ResourceError) {
                return try cache.table(at: use(path))
            } catch {
                if case .broken(let reason) = error { report("broken string table \(reason)", true) }
                return nil
            }
        }
        let present = Set(tables.flatMap(\.entries.keys))
        let related = wanted.contains(where: present.contains) ? [] : present.filter(speaks).sorted()
        return (wanted + related + tables.compactMap(\.sourceLanguage) + ["Base", "en"]).flatMap { language in
            tables.compactMap { $0.entries[language] }
        }
    }
}
