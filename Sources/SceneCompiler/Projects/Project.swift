import Support

/// The sources that a scene file may draw on.
struct Project {
    struct Module {
        var name: String
        var files: [String] = []
        /// The folders in which a new file would join the module.
        var folders: [String] = []
        var catalogs: [String] = []
        var dataModels: [String] = []
        var stringCatalogs: [String] = []
        var flags: Set<String> = []
        var dialect = Dialect()
        /// Whether other modules can import it.
        var isLibrary = true
        var isApp = false
        /// The package whose `package` declarations it sees.
        var package: String?
        /// The oldest version of iOS that it runs on, where it says: major and minor.
        var deploymentTarget: [Int]?
        /// Its own resources. Without one it has the app's.
        var bundle: ResourceBundle?
        /// No target lists its files, so they may be unrelated scenes, with names in common and imports left out.
        var isLoose = false
        /// The name of its colour set.
        var accentColor: String?

        /// All that decides how its files are read and compiled.
        var settings: String {
            "\(name) \(flags.sorted()) \(dialect.arguments) \(dialect.isSwift6) \(package ?? "") \(deploymentTarget ?? []) \([isLibrary, isApp, isLoose])"
        }

        mutating func add(_ walk: FolderWalk) {
            files += walk.files
            folders += walk.folders
            catalogs += walk.catalogs
            dataModels += walk.dataModels
            stringCatalogs += walk.stringCatalogs
        }
    }

    var root: String
    /// The first is the scene file's own.
    var modules: [Module]
    /// The files that say what the modules are.
    var manifests: [String] = []
    /// Whether it is just a folder.
    var isLoose = false
    /// The language that it was written in, where it says.
    var developmentRegion: String?
    /// It has something that only `resolve` builds: a remote package, a macro or a C target.
    var needsResolving = false
    var packages: ResolvedPackages?
    /// The module whose `App` lends its environment, where that is not the first.
    var lender: String?
    /// Why each manifest that does not run does not.
    var unreadPackages: [String] = []

    /// A project of one file.
    init(alone file: String, root: String, isLoose: Bool) {
        self.init(root: root, modules: [Module(name: "", files: [file], isLoose: true)])
        self.isLoose = isLoose
    }

    init(root: String, modules: [Module], manifests: [String] = []) {
        self.root = root
        self.modules = modules
        self.manifests = manifests
    }

    /// Covers what a build depends on besides the text of the sources.
    var layout: Digest {
        let packages = packages.map { [$0.toolchain] + $0.arguments + $0.absent.map(+).sorted() } ?? []
        return Digest(
            "\(root) \(isLoose) \(lender ?? "") \(needsResolving) \(unreadPackages) \(packages) \(modules.map(\.settings))"
        )
    }

    /// A path as if the project were the root of all folders. That of a package beside it starts with `/..`.
    func relativePath(_ path: String) -> String {
        let (own, other) = (root.utf8.split(separator: .slash), path.utf8.split(separator: .slash))
        let shared = zip(own, other).prefix { $0.elementsEqual($1) }.count
        return String(repeating: "/..", count: own.count - shared)
            + other.dropFirst(shared).map { "/" + Substring($0) }.joined()
    }

    /// The target of that name, unless `resolve` builds it.
    func module(named name: String) -> Module? { modules.first { $0.name == name && !$0.files.isEmpty } }
}
