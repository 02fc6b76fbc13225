import Foundation
import Support

/// A scene file and its project, as they stand on disk.
final class SceneSources {
    private let file: URL
    private let choice: BuildOptions.Project
    /// The scene file, with symbolic links resolved.
    private var path = ""
    private(set) var index: ProjectIndex?
    /// A plain folder is read only once the scene turns out to need it.
    private var opensLooseFolder = false
    private var layoutStamps: [String: FileStamp?] = [:]
    private var needed: [String] = []
    /// The needed files that have changed since the scene was opened, and so are likely to change again.
    private(set) var edited: Set<String> = []
    private var lastEdited: String?
    /// Changes when anything but the text of a needed file does.
    private(set) var surroundings = 0
    /// Whether every file has been looked at during the present build.
    private var isSurveyed = false
    /// Something other than a needed file has changed since the last survey.
    private var isSurveyDue = false
    /// Every file and folder of the project. One that is not needed now may be after its next change.
    private(set) var dependencies: [String]

    private let options: BuildOptions

    private let manifests: ManifestReader

    init(file: URL, options: BuildOptions, manifests: ManifestReader) {
        self.manifests = manifests
        self.options = options
        self.file = file
        choice = options.project
        dependencies = [file.path]
    }

    /// The files that the next save is likeliest to be of.
    var likelyEdits: [String] { [lastEdited].compactMap(\.self).filter { $0 != path } + [path] }

    func note(_ reason: BuildReason) {
        isSurveyDue = isSurveyDue || reason.needsSurvey || !Set(reason.changed).isSubset(of: needed + [file.path])
    }

    /// Reads again the files that were needed last time. The rest of the project is left alone if one has changed,
    /// so that an edit costs the same however large the project is.
    func refresh(progress: (BuildProgress) -> Void) throws(BuildError) -> (file: SourceFile, index: ProjectIndex) {
        isSurveyed = false
        guard let stamp = FileStamp(file.path) else {
            throw BuildError(.missingFile, "cannot read \(file.relativePath): \(String(cString: strerror(errno)))")
        }
        guard stamp.isRegular else { throw BuildError(.missingFile, "\(file.relativePath) is not a regular file") }
        let resolved = file.resolvingSymlinksInPath().path
        if resolved != path { (path, index, needed) = (resolved, nil, []) }
        if !rereadNeeded() || isSurveyDue || layoutStamps.contains(where: { FileStamp($0) != $1 }) {
            try survey(progress: progress)
        }
        guard let index, let scene = try index.refresh(path) else {
            throw BuildError(.missingFile, "cannot read \(path)")
        }
        return (scene, index)
    }

    /// - Returns: Whether one of the needed files has changed.
    func rereadNeeded() -> Bool {
        let changed = needed.filter { path in
            let before = index?.files[path]
            return before !== (try? index?.refresh(path))
        }
        edited.formUnion(changed)
        lastEdited = changed.first ?? lastEdited
        return !changed.isEmpty
    }

    /// Looks further than the last selection did, after it proved too small.
    /// - Returns: Whether there is anything new to select from.
    func widen(progress: (BuildProgress) -> Void) throws(BuildError) -> Bool {
        guard choice != .none, !isSurveyed || index?.project.isLoose == true && !opensLooseFolder else { return false }
        let before = index?.revision
        opensLooseFolder = true
        try survey(progress: progress)
        return index?.revision != before
    }

    func noteNeeded(_ paths: [String]) {
        needed = Set(paths).union([path]).sorted()
    }

    private func dependencies(in project: Project) -> [String] {
        // A file that stands alone joins an app when one appears beside it.
        let folders = project.modules.flatMap(\.folders) + (choice == .none ? [] : [path.parentPath])
        let catalogs = ResourceIndex(catalogs: project.modules.flatMap(\.catalogs)).folderPaths
        let files = project.modules.flatMap(\.files) + project.manifests
        return [file.path] + Set(files + folders + catalogs).subtracting([path]).sorted()
    }

    private func survey(progress: (BuildProgress) -> Void) throws(BuildError) {
        let finder = ProjectFinder(file: path, choice: choice, manifests: manifests)
        var project =
            try options.borrowsEnvironment ? finder.findWithApp() : finder.find(openingLooseFolder: opensLooseFolder)
        if project.needsResolving {
            let found = ResolvedPackages.find(around: project.root, options: options)
            project.packages = found.packages
            project.manifests += found.paths
        }
        let count = project.modules.reduce(0) { $0 + $1.files.count }
        if count > 1 { progress(.readingProject(files: count)) }
        layoutStamps = Dictionary(project.manifests.map { ($0, FileStamp($0)) }) { first, _ in first }
        let before = index.map { ($0.revision, $0.project.layout) }
        defer { if before?.0 != index?.revision || before?.1 != index?.project.layout { surroundings += 1 } }
        if let index {
            index.load(project)
        } else {
            let cache = try BuildCache(folder: options.cacheFolder ?? BuildCache.defaultFolder)
            index = ProjectIndex(project, systemVersion: options.systemVersion, memory: ParseMemory(cache: cache))
        }
        (isSurveyed, isSurveyDue, dependencies) = (true, false, dependencies(in: project))
    }
}
