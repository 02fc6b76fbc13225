import Foundation

/// What `resolve` has built for one project. Builds of scenes only read it.
struct ResolvedPackages: Codable, Sendable {
    struct Module: Codable, Sendable {
        var name: String
        /// What a compile needs in order to import it, or to expand its macros.
        var arguments: [String]
        /// Nil for a macro, or where there are only headers.
        var library: String?
        var isMacro = false
        var usesNetworking = false
        /// The types and members that were taken out of it.
        var lostNames: Set<String> = []
        /// Its public types that share a name with one of Apple's, and whether each is a protocol.
        var namesakes: [String: Bool] = [:]
        /// Its cases and statics that share a name with one of `SwappableMembers`.
        var namedValues: Set<String> = []
    }

    /// The toolchain's fingerprint.
    var toolchain: String
    /// The digest of each file that decided what was built, by its path.
    var inputs: [String: String]
    var modules: [Module]
    /// Why each of the project's other products and modules is not there, by its name.
    var absent: [String: String]

    var moduleNames: Set<String> { Set(modules.filter { !$0.isMacro }.map(\.name)) }
    var lostNames: Set<String> { Set(modules.flatMap(\.lostNames)) }
    var arguments: [String] { modules.flatMap(\.arguments) }

    /// Those that these imports need. Each library leads to its own dependencies.
    func modules(for imports: Set<String>) -> [Module] { modules.filter { imports.contains($0.name) } }

    static func digest(ofFile path: String) -> String {
        var digest = Digest()
        digest.add(FileStamp(path)?.isRegular == true ? [UInt8](contentsOfFile: path) ?? [] : [])
        return digest.description
    }

    static func path(forProject root: String, options: BuildOptions) -> String {
        (options.cacheFolder ?? BuildCache.defaultFolder).path
            + "/packages/projects/\(Digest("\(root) \(options.systemVersion)")).json"
    }

    /// That of the nearest project around `folder` that has been resolved and has not changed since.
    /// - Returns: Also the files whose change may give another answer.
    static func find(around folder: String, options: BuildOptions) -> (packages: ResolvedPackages?, paths: [String]) {
        let roots = sequence(first: folder) { $0 == "/" || FileStamp($0 + "/.git") != nil ? nil : $0.parentPath }
        var paths: [String] = []
        for path in roots.map({ Self.path(forProject: $0, options: options) }) {
            paths.append(path)
            guard let bytes = [UInt8](contentsOfFile: path),
                let packages = try? JSONDecoder().decode(Self.self, from: Data(bytes))
            else { continue }
            paths += packages.inputs.keys
            if packages.inputs.allSatisfy({ digest(ofFile: $0) == $1 }),
                packages.modules.compactMap(\.library).allSatisfy({ FileStamp($0) != nil })
            {
                return (packages, paths)
            }
        }
        return (nil, paths)
    }
}
