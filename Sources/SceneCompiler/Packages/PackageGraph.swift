/// The targets that a project needs built, found by fetching only the packages that hold them.
final class PackageGraph {
    struct Node {
        let target: DumpedPackage.Target
        let package: DumpedPackage
        /// Those of its dependencies that are in `nodes`, by name.
        var dependencies: [String] = []
    }

    /// A version was chosen that a rule found later does not allow.
    private struct Conflict: Error {}

    /// The toolchain has its own, which macros are built against.
    private static let syntaxPackage = "swift-syntax"

    /// Dependencies first.
    private(set) var nodes: [Node] = []
    /// Why a product or a package cannot be had, by its name.
    private(set) var failures: [String: String] = [:]
    /// The project's own files that this was worked out from.
    private(set) var inputs: Set<String> = []

    private let fetcher: PackageFetcher
    private let pins: Pins
    private let manifests: ManifestReader
    private let progress: (String) -> Void
    private var rules: [String: Set<PackageReference.Requirement>] = [:]
    private var chosen: [String: Version] = [:]
    private var localFolders: [String: String] = [:]
    private var packages: [String: DumpedPackage?] = [:]
    private var visited: Set<String> = []

    init(root: String, tools: PackageTools, progress: @escaping (String) -> Void) throws {
        (fetcher, pins, self.progress) = (PackageFetcher(tools: tools), try Pins(in: root), progress)
        manifests = ManifestReader(toolchain: { tools.toolchain }, options: tools.options)
        let entries = FolderEntry.list(root)
        let members = ProjectFinder.workspaceMembers(among: entries)
        let projects = try Set(entries.map(\.path) + members).sorted().filter { $0.hasSuffix(".xcodeproj") }.compactMap(
            XcodeProject.init(bundle:))
        let lists = ProjectFinder.dependencyLists(in: root)
        let files = try lists.isEmpty ? [] : FolderWalk(root, scope: .app).files
        let imports = Set(files.compactMap { try? SourceFile.read($0) }.flatMap(\.imports))
        let paths =
            try FolderWalk(root, scope: .app).manifests.filter { projects.isEmpty ? $0.parentPath == root : true }
            + projects.flatMap(\.packages) + members.map { $0 + "/Package.swift" } + lists
        let folders = Set(paths.filter { FileStamp($0) != nil }.map(\.parentPath)).sorted()
        guard !projects.isEmpty || !folders.isEmpty else {
            throw BuildError(.missingFile, "\(root) holds no Xcode project and no Package.swift")
        }
        inputs = Set(Pins.places(in: root))
        // A local package takes the place of a remote one of its name.
        for folder in folders { localFolders[PackageReference.identity(of: folder)] = folder }
        while true {
            do {
                try walk(projects, localPackages: folders, imports: imports)
                return
            } catch is Conflict {
                (nodes, failures, chosen, packages, visited) = ([], [:], [:], [:], [])
            }
        }
    }

    /// - Parameter imports: What the files import, where no manifest says which products they need.
    private func walk(_ projects: [XcodeProject], localPackages folders: [String], imports: Set<String>) throws {
        let local = try folders.compactMap { try package(.local(folder: $0)) }
        for (_, dependency) in local.filter({ $0.targets.isEmpty && !imports.isEmpty }).flatMap(\.dependencies) {
            guard let listed = try package(dependency) else { continue }
            for target in listed.targets where imports.contains(target.name.asModuleName) {
                _ = try visit(target, of: listed)
            }
        }
        for package in local {
            for target in package.targets where !["test", "plugin"].contains(target.kind) {
                _ = try visit(target, of: package)
            }
        }
        for project in projects {
            let candidates = project.remotePackages.map(DumpedPackage.Dependency.remote)
            for product in Set(project.targets.flatMap(\.packageProducts)).sorted()
            where !local.contains(where: { $0.products[product] != nil }) && !product.hasPrefix("plugin:") {
                _ = try visit(product: product, among: candidates)
            }
        }
    }

    /// - Returns: The nodes that stand for it: its own, unless it is compiled with the scene.
    private func visit(_ target: DumpedPackage.Target, of package: DumpedPackage, isNeededBuilt: Bool = false) throws
        -> [String]
    {
        let isOwn = !package.folder.isWithin(fetcher.tools.folder)
        let isBuilt = isNeededBuilt || !isOwn || target.kind == "macro" || !target.files.contains(where: \.isSwiftPath)
        guard visited.insert("\(target.name) \(isBuilt)").inserted else { return isBuilt ? [target.name] : [] }
        var node = Node(target: target, package: package)
        for (name, owner) in target.dependencies where owner != Self.syntaxPackage {
            if owner == nil, let sibling = package.targets.first(where: { $0.name == name }) {
                if sibling.kind != "plugin" {
                    node.dependencies += try visit(sibling, of: package, isNeededBuilt: isBuilt)
                }
            } else {
                let named = package.dependencies.filter { $0.names.contains(owner ?? name.lowercased()) }
                let candidates =
                    (named.isEmpty ? package.dependencies.filter { !$0.names.contains(Self.syntaxPackage) } : named)
                    .map(\.dependency)
                node.dependencies += try visit(product: name, among: candidates, isNeededBuilt: isBuilt)
            }
        }
        guard isBuilt else { return [] }
        if isOwn { inputs.formUnion(target.files) }
        nodes.append(node)
        return [target.name]
    }

    private func visit(product: String, among candidates: [DumpedPackage.Dependency], isNeededBuilt: Bool = false)
        throws -> [String]
    {
        for candidate in candidates {
            guard let package = try package(candidate), let names = package.products[product] else { continue }
            return try package.targets.filter { names.contains($0.name) }.flatMap {
                try visit($0, of: package, isNeededBuilt: isNeededBuilt)
            }
        }
        if failures.isEmpty { failures[product] = "no package has this product" }
        return []
    }

    /// Nil for one that cannot be had.
    private func package(_ dependency: DumpedPackage.Dependency) throws -> DumpedPackage? {
        let (identity, reference): (String, PackageReference?) =
            switch dependency {
            case .remote(let reference): (reference.identity, reference)
            case .local(let folder): (PackageReference.identity(of: folder), nil)
            }
        if case .local(let folder) = dependency { localFolders[identity] = localFolders[identity] ?? folder }
        if let reference, rules[identity, default: []].insert(reference.requirement).inserted,
            let version = chosen[identity], !reference.requirement.allows(version)
        {
            throw Conflict()
        }
        if let known = packages[identity] { return known }
        packages[identity] = .some(nil)
        do {
            guard let folder = try localFolders[identity] ?? reference.map(checkout) else { return nil }
            if !folder.isWithin(fetcher.tools.folder) { inputs.insert(folder + "/Package.swift") }
            progress("reading \(identity)")
            packages[identity] = try manifests.package(in: folder)
        } catch let error as BuildError where error.kind != .environment {
            failures[identity] = error.description
        }
        return packages[identity] ?? nil
    }

    private func checkout(_ reference: PackageReference) throws -> String {
        let (identity, rules) = (reference.identity, rules[reference.identity] ?? [])
        func fetch(_ url: String, at revision: String) throws -> String {
            try fetcher.checkout(url, at: revision) { progress("fetching \(identity)") }
        }
        if let pin = pins.pins[identity],
            pin.version.map({ version in rules.allSatisfy { $0.allows(version) } }) ?? true
        {
            chosen[identity] = pin.version
            return try fetch(pin.url, at: pin.revision)
        }
        if case .commit(let name) = reference.requirement {
            return try fetch(reference.url, at: fetcher.commit(named: name, of: reference.url))
        }
        guard
            let (version, commit) = try fetcher.versions(of: reference.url).filter({ version, _ in
                rules.allSatisfy { $0.allows(version) }
            }).max(by: { $0.key < $1.key })
        else {
            throw BuildError(
                .toolFailed, "no version is within \(rules.map(\.description).sorted().joined(separator: " and "))")
        }
        chosen[identity] = version
        return try fetch(reference.url, at: commit)
    }
}
