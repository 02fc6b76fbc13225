import Foundation

/// Finds the project that a scene file belongs to.
struct ProjectFinder {
    /// How far above a loose file the top of its app is looked for.
    private static let looseAscent = 3
    /// Tuist and XcodeGen make the Xcode project from these, so a clone has none.
    private static let generatorManifests = ["/Tuist", "/project.yml"]

    let file: String
    let choice: BuildOptions.Project
    let manifests: ManifestReader

    /// - Parameter openingLooseFolder: Whether to list the files of a folder that is no formal project.
    func find(openingLooseFolder: Bool) throws(BuildError) -> Project {
        var project: Project
        switch choice {
        case .none:
            return Project(alone: file, root: file.parentPath, isLoose: false)
        case .folder(let url):
            let folder = url.resolvingSymlinksInPath().path
            guard FileStamp(folder)?.isFolder == true else {
                throw BuildError(.missingFile, "the project folder \(url.path) does not exist")
            }
            let root = folder.hasSuffix(".xcodeproj") || folder.hasSuffix(".xcworkspace") ? folder.parentPath : folder
            if let formal = try formalProject(in: root, adopting: true) {
                project = formal
            } else {
                project = try plainProject(in: root)
            }
        case .automatic:
            if let formal = try nearestFormalProject() {
                project = formal
            } else {
                let top = topOfApp()
                let root = top ?? looseRoot
                guard openingLooseFolder || top != nil, !Self.isShared(root) else {
                    return Project(alone: file, root: root, isLoose: true)
                }
                project = try plainProject(in: root)
            }
        }
        if !project.modules[0].files.contains(file) { project.modules[0].files.append(file) }
        guard project.modules.reduce(0, { $0 + $1.files.count }) <= FolderWalk.fileLimit else {
            throw FolderWalk.tooLarge(project.root)
        }
        return project
    }

    /// The same within the nearest app around it, where the file is one of a library's.
    func findWithApp() throws(BuildError) -> Project {
        let own = try find(openingLooseFolder: true)
        guard choice != .none, !own.modules[0].isApp, !own.isLoose else { return own }
        for folder in ancestors {
            let entries = FolderEntry.list(folder)
            for entry in entries where entry.name.hasSuffix(".xcodeproj") {
                guard let first = try XcodeProject(bundle: entry.path)?.modules.first(where: \.isApp)?.files.first,
                    var project = try ProjectFinder(file: first, choice: choice, manifests: manifests).xcodeProject(
                        among: entries, in: folder, adopting: true)
                else { continue }
                project.lender = project.modules[0].name
                project.modules = [own.modules[0]] + project.modules.filter { $0.name != own.modules[0].name }
                return project
            }
        }
        return own
    }

    /// The folders above the file, nearest first, up to its repository's top.
    private var ancestors: [String] {
        let all = sequence(first: file.parentPath) { FileStamp($0 + "/.git") == nil ? $0.parentPath : nil }
        return Array(all.prefix { !FolderWalk.isCatchAll($0) })
    }

    private func nearestFormalProject() throws(BuildError) -> Project? {
        for folder in ancestors {
            if let project = try formalProject(in: folder, adopting: false) { return project }
        }
        return nil
    }

    /// - Parameter adopting: Whether the file joins the first target if it belongs to none.
    private func formalProject(in folder: String, adopting: Bool) throws(BuildError) -> Project? {
        let entries = FolderEntry.list(folder)
        var manifest: DumpedPackage?
        do {
            if entries.contains(where: { $0.name == "Package.swift" }) { manifest = try manifests.package(in: folder) }
        } catch  where error.kind == .toolFailed && !file.isWithin(folder + "/Sources") {
            // Nothing says that the file has to do with this package.
        }
        let target = manifest?.sourceTargets.filter { $0.holds(file) }.max { $0.folder.count < $1.folder.count }
        if let manifest, let target { return try project(of: target, in: manifest) }
        if let project = try xcodeProject(among: entries, in: folder, adopting: adopting) { return project }
        guard adopting, let manifest, let first = manifest.sourceTargets.first else { return nil }
        return try project(of: first, in: manifest)
    }

    private func project(of target: DumpedPackage.Target, in manifest: DumpedPackage) throws(BuildError) -> Project {
        var project = Project(root: manifest.folder, modules: [try manifest.module(for: target)])
        project.developmentRegion = manifest.defaultLocalization
        try addPackages([manifest.folder + "/Package.swift"], to: &project)
        return project
    }

    private func xcodeProject(among entries: [FolderEntry], in folder: String, adopting: Bool) throws(BuildError)
        -> Project?
    {
        let members = Self.workspaceMembers(among: entries)
        var projects: [XcodeProject] = []
        for bundle in Set(entries.map(\.path) + members).sorted() where bundle.hasSuffix(".xcodeproj") {
            if let project = try XcodeProject(bundle: bundle) { projects.append(project) }
        }
        let modules = projects.flatMap(\.modules)
        // A file that was never added to the project goes with the files beside it, and with the other strays.
        let home =
            modules.first { $0.files.contains(file) }
            ?? modules.first { $0.files.contains { $0.isWithin(file.parentPath) } }
            ?? modules.first { module in
                ancestors.contains { $0.parentPath == folder && module.files.first?.isWithin($0) == true }
            }
            ?? (adopting ? modules.first : nil)
        guard var home else { return nil }
        if !home.files.contains(file) {
            let members = Set(modules.flatMap(\.files))
            home.isLoose = true
            home.files += try FolderWalk(folder, scope: .app).files.filter { !members.contains($0) }
        }

        let outer =
            FolderWalk.isCatchAll(folder.parentPath)
            ? [] : Self.workspaceMembers(among: FolderEntry.list(folder.parentPath))
        let peers = outer.contains { $0.isWithin(folder) } ? outer.filter { !$0.isWithin(folder) } : []
        for bundle in peers where bundle.hasSuffix(".xcodeproj") {
            if let project = try XcodeProject(bundle: bundle) { projects.append(project) }
        }
        let libraries = projects.flatMap(\.modules).filter { $0.isLibrary && $0.name != home.name }
        var project = Project(root: folder, modules: [home] + libraries, manifests: projects.flatMap(\.manifests))
        project.needsResolving = projects.contains { !$0.remotePackages.isEmpty }
        project.developmentRegion = projects.first?.developmentRegion
        let nested = (try? FolderWalk(folder, scope: .app))?.manifests ?? []
        let stated = projects.flatMap(\.packages) + (members + peers).map { $0 + "/Package.swift" }
        try addPackages(stated + nested, to: &project)
        return project
    }

    /// The paths of the projects and packages that the workspaces among these entries hold.
    static func workspaceMembers(among entries: [FolderEntry]) -> [String] {
        entries.filter { $0.name.hasSuffix(".xcworkspace") }.flatMap { workspace in
            let contents = workspace.path + "/contents.xcworkspacedata"
            let bytes = FileStamp(contents)?.isRegular == true ? [UInt8](contentsOfFile: contents) ?? [] : []
            return String(decoding: bytes, as: UTF8.self).split(separator: "\"")
                .filter { $0.hasPrefix("group:") || $0.hasPrefix("container:") }
                .map { workspace.path.parentPath.appendingPath(String($0.drop { $0 != ":" }.dropFirst())) }
                .filter { !$0.hasSuffix("/Pods.xcodeproj") }
        }
    }

    /// One whose manifest does not run is as good as absent, which shows where a file imports it.
    private func addPackages(_ paths: [String], to project: inout Project) throws(BuildError) {
        var seen = Set(project.manifests)
        let new = paths.filter { FileStamp($0) != nil && seen.insert($0).inserted }
        guard !new.isEmpty else { return }
        project.manifests += new
        var further: [String] = []
        for result in try manifests.packages(in: new.map(\.parentPath)) {
            switch result {
            case .failure(let error): project.unreadPackages.append(error.description)
            case .success(let package):
                project.needsResolving = project.needsResolving || package.needsResolving
                further += package.localDependencies.map { $0 + "/Package.swift" }
                for target in package.sourceTargets
                where !project.modules.contains(where: { $0.name == target.name.asModuleName }) {
                    project.modules.append(try package.module(for: target))
                }
            }
        }
        try addPackages(further, to: &project)
    }

    private func plainProject(in root: String) throws(BuildError) -> Project {
        let walk = try FolderWalk(root, scope: .app, keeping: file)
        let packages = walk.manifests.filter { !file.isWithin($0.parentPath) }
        var module = Project.Module(name: "", isLoose: true)
        module.add(walk)
        module.files.removeAll { path in packages.contains { path.isWithin($0.parentPath) } }
        var project = Project(root: root, modules: [module])
        project.isLoose = true
        try addPackages(packages + Self.dependencyLists(in: root), to: &project)
        return project
    }

    /// The manifests without targets in which a Tuist project names its packages.
    static func dependencyLists(in root: String) -> [String] {
        guard FileStamp(root + "/Tuist") != nil else { return [] }
        return [root + "/Tuist/Package.swift", root + "/Package.swift"].filter { FileStamp($0) != nil }
    }

    /// The nearest folder that looks like the top of an app.
    private func topOfApp() -> String? {
        let generated = ancestors.first { folder in Self.generatorManifests.contains { FileStamp(folder + $0) != nil } }
        if let generated { return generated }
        // A folder further down may well have one of the two signs.
        let signs = ancestors.prefix(Self.looseAscent + 1).map { folder in
            let names = FolderEntry.list(folder).map(\.name)
            let count = ["App.swift", ".xcassets"].count { suffix in names.contains { $0.hasSuffix(suffix) } }
            return (folder: folder, count: names.contains { $0.hasSuffix(".xcodeproj") } ? 2 : count)
        }
        return (signs.first { $0.count == 2 } ?? signs.first { $0.count == 1 })?.folder
    }

    private var looseRoot: String {
        let isPartOfApp = ["views", "screens", "components"].contains(file.parentPath.lastPathName.lowercased())
        return (isPartOfApp ? ancestors.dropFirst().first : nil) ?? file.parentPath
    }

    /// Whether other users can put code in the folder.
    private static func isShared(_ folder: String) -> Bool {
        var status = stat()
        return stat(folder, &status) == 0 && status.st_mode & S_ISVTX != 0 && status.st_mode & S_IWOTH != 0
    }
}
