/// What a `Package.resolved` says, in any of its three formats.
struct Pins {
    struct Pin {
        let url: String
        let revision: String
        let version: Version?
    }

    /// By identity.
    private(set) var pins: [String: Pin] = [:]

    /// Where a project in this folder may keep the file, the one that counts first.
    static func places(in root: String) -> [String] {
        let entries = FolderEntry.list(root).map(\.path)
        let workspaces =
            entries.filter { $0.hasSuffix(".xcworkspace") }
            + entries.filter { $0.hasSuffix(".xcodeproj") }.map { $0 + "/project.xcworkspace" }
        return workspaces.map { $0 + "/xcshareddata/swiftpm/Package.resolved" } + [
            root + "/Package.resolved", root + "/Tuist/Package.resolved",
        ]
    }

    init(in root: String) throws(BuildError) {
        for path in Self.places(in: root) where FileStamp(path) != nil {
            guard let file = JSONValue(contentsOfFile: path) else {
                throw BuildError(.environment, "\(path) is not JSON: mend it, or delete it")
            }
            for pin in file["pins"].array + file["object"]["pins"].array {
                guard let url = pin["location"].string ?? pin["repositoryURL"].string,
                    let revision = pin["state"]["revision"].string
                else { continue }
                let identity = PackageReference.identity(of: url)
                pins[identity] =
                    pins[identity]
                    ?? Pin(url: url, revision: revision, version: pin["state"]["version"].string.flatMap(Version.init))
            }
        }
    }
}
