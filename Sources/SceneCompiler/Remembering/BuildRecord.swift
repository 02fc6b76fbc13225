/// A finished build in the cache, which shows an unchanged scene again without parsing its project.
struct BuildRecord: Codable {
    /// The digest of each file that was parsed, by its path. The others count only by the names that they declare.
    private let consulted: [String: Digest]
    let build: SceneBuild
    let libraryKey: Digest
    let sources: Digest
    let amendments: Amendments

    init(build: SceneBuild, libraryKey: Digest, sources: Digest, amendments: Amendments, index: ProjectIndex) {
        (self.build, self.libraryKey, self.sources, self.amendments) = (build, libraryKey, sources, amendments)
        consulted = index.files.filter(\.value.isConsulted).mapValues(\.digest)
    }

    func holds(in index: ProjectIndex) -> Bool {
        consulted.allSatisfy { index.files[$0]?.digest == $1 }
    }

    /// - Parameter deadEnds: Those that the scene has reached, in order.
    static func key(for file: String, avoiding deadEnds: [String], options: BuildOptions, index: ProjectIndex) -> Digest
    {
        var key = index.outline
        key.add("record \(file) \(deadEnds) \(options.isLive) \(options.systemVersion) \(options.borrowsEnvironment)")
        return key
    }
}
