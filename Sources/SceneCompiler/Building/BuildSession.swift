import Foundation

/// Takes a scene from its files to a library, by the shortest of three ways: a patch, a record, or the compiler.
final class BuildSession {
    private enum Outcome {
        case patched(LoadedBuild, SceneBuild, isInPlace: Bool)
        case recalled(BuildRecord)
        case compiled(LoadedBuild)
        case failed(BuildFailure)
    }

    /// How long a file must have been still before its errors are shown, lest it be half written.
    private static let settlingTime = 0.15

    private let options: BuildOptions
    private let file: URL
    private let sources: SceneSources
    private let makeToolchain: () throws -> Toolchain
    private(set) var tools: BuildTools?
    private var amendments = Amendments()
    private var reporter = BuildReporter()
    /// The last result, and the project around its files at the time.
    private var patchable: (build: LoadedBuild, surroundings: Int)?
    /// The dead ends that the scene has reached.
    private var avoided: [String] = []
    /// Whether the next result is one that another run may have had too.
    private var isRecordable = true
    /// Of the packages that the tools were made for.
    private var packageArguments: [String]?
    private var sourcesDigest = Digest()

    init(file: URL, options: BuildOptions, makeToolchain: @escaping () throws -> Toolchain) {
        self.file = file
        self.options = options
        self.makeToolchain = makeToolchain
        sources = SceneSources(
            file: file, options: options, manifests: ManifestReader(toolchain: makeToolchain, options: options))
    }

    var dependencies: [String] { sources.dependencies }

    /// - Returns: Whether there will be more to do in a moment.
    @discardableResult
    func startToolsAhead() -> Bool {
        guard options.isLive else { return false }
        defer { patchable?.build.prepare() }
        return tools?.startAhead(forEditsOf: sources.likelyEdits) ?? false
    }

    func close() {
        (tools, patchable, reporter) = (nil, nil, BuildReporter())
    }

    func build(_ reason: BuildReason, cancellation: Cancellation, progress: (BuildProgress) -> Void) throws
        -> BuildResult
    {
        sources.note(reason)
        do {
            if let deadEnd = reason.deadEnd { try avoid(deadEnd, cancellation: cancellation, progress: progress) }
            while true {
                let compiled = tools?.compiler.compiledCount ?? 0
                let outcome = try compile(cancellation: cancellation, progress: progress)
                // A file that was saved during its first compile was not being watched yet.
                var isSlow = (tools?.compiler.compiledCount ?? 0) != compiled
                if case .failed = outcome, options.isLive {
                    try waitUntilSettled(cancellation)
                    isSlow = true
                }
                if isSlow, options.isLive, sources.rereadNeeded() { continue }
                return try report(outcome, keepsGlobals: reason.keepsGlobals, cancellation, progress)
            }
        } catch let error where !(error is CancellationError) {
            (patchable, reporter) = (nil, BuildReporter())
            throw (error as? ToolFailure)?.error ?? error
        }
    }

    /// Leaves out a member that the scene has trapped in, unless the rest cannot compile without it.
    private func avoid(_ deadEnd: String, cancellation: Cancellation, progress: (BuildProgress) -> Void) throws {
        avoided.append(deadEnd)
        (patchable, reporter, isRecordable) = (nil, BuildReporter(), sources.edited.isEmpty)
        var fallback: Amendments? = amendments
        defer { if let fallback { amendments = fallback } }
        amendments.remove(deadEnd: deadEnd)
        if case .failed = try compile(cancellation: cancellation, progress: progress) {
            fallback?.triedDeadEnds.insert(deadEnd)
        } else {
            amendments.triedDeadEnds.insert(deadEnd)
            fallback = nil
        }
    }

    private func waitUntilSettled(_ cancellation: Cancellation) throws {
        let age = Date().timeIntervalSince1970 - Double(FileStamp(file.path)?.changed ?? 0) / 1e9
        try cancellation.sleep(seconds: min(Self.settlingTime - age, Self.settlingTime))
    }

    // MARK: Compiling

    private func compile(cancellation: Cancellation, progress: (BuildProgress) -> Void) throws -> Outcome {
        try cancellation.check()
        var (source, index) = try sources.refresh(progress: progress)
        if let outcome = patch(from: index) { return outcome }
        patchable = nil
        while true {
            sourcesDigest = source.digest
            if let failure = try decodingFailure(of: source) { return .failed(failure) }
            if let record = try record(of: source, in: index) { return .recalled(record) }
            var scene = SceneSource(source)
            guard scene.errors.isEmpty else { return .failed(BuildFailure(diagnostics: scene.errors)) }
            guard !scene.previews.isEmpty else { throw nothingToPreview(in: scene) }
            if options.borrowsEnvironment { try scene.borrowEnvironment(from: index) }

            let selection = Selection(
                scene: scene, index: index, importable: try currentTools(for: index.project).importable)
            sources.noteNeeded(selection.files.map(\.path))
            sourcesDigest = selection.files.reduce(into: Digest()) { $0.add($1.digest) }
            if case let errors = selection.syntaxErrors, !errors.isEmpty {
                return .failed(BuildFailure(diagnostics: errors))
            }
            let rounds = BuildRounds(
                scene: scene, selection: selection, index: index, sources: sources,
                tools: try currentTools(for: index.project), options: options)
            switch try rounds.run(&amendments, cancellation: cancellation, progress: progress) {
            case .compiled(let build): return .compiled(build)
            case .failed(let failure): return .failed(failure)
            case nil: source = try index.refresh(source.path) ?? source
            }
        }
    }

    private func patch(from index: ProjectIndex) -> Outcome? {
        guard let (loaded, surroundings) = patchable, surroundings == sources.surroundings, tools?.isUsable == true,
            case let files = loaded.paths.compactMap({ index.files[$0] }), files.count == loaded.paths.count,
            var patched = loaded.patch(with: files)
        else { return nil }
        sourcesDigest = files.reduce(into: Digest()) { $0.add($1.digest) }
        patched.build.takeResources(of: index.project)
        return .patched(loaded, patched.build, isInPlace: patched.isInPlace)
    }

    private func record(of source: SourceFile, in index: ProjectIndex) throws -> BuildRecord? {
        guard isRecordable, index.files.count > 1, case let tools = try currentTools(for: index.project),
            let record: BuildRecord = tools.load(
                BuildRecord.key(for: source.path, avoiding: avoided, options: options, index: index)),
            record.holds(in: index), tools.hasLibrary(record.libraryKey)
        else { return nil }
        (amendments, sourcesDigest) = (record.amendments, record.sources)
        sources.noteNeeded(record.build.sources.map(\.path))
        return record
    }

    private func currentTools(for project: Project) throws -> BuildTools {
        if let tools, tools.isUsable, packageArguments == project.packages?.arguments { return tools }
        var toolchain = try makeToolchain()
        // What another version of the compiler or of our frameworks has built cannot be loaded.
        if project.packages?.toolchain == toolchain.fingerprint.description { toolchain.packages = project.packages }
        let made = try BuildTools(toolchain: toolchain, cacheFolder: options.cacheFolder ?? BuildCache.defaultFolder)
        if packageArguments != project.packages?.arguments { amendments = Amendments() }
        (tools, reporter, packageArguments) = (made, BuildReporter(), project.packages?.arguments)
        return made
    }

    private func decodingFailure(of source: SourceFile) throws(BuildError) -> BuildFailure? {
        switch source.failure {
        case nil: return nil
        case .binary: throw BuildError(.nothingToPreview, "\(file.relativePath) is not a text file")
        case .foreignEncoding(let line, let column):
            let message = "this byte is not valid UTF-8: the file has another encoding, so save it as UTF-8"
            return BuildFailure(diagnostics: [
                Diagnostic(file: source.path, line: line, column: column, message: message)
            ])
        }
    }

    private func nothingToPreview(in scene: SceneSource) -> BuildError {
        let isEmpty = scene.file.chunks.allSatisfy { $0.text.allSatisfy { $0 <= .space } }
        let cause = isEmpty ? "it is empty" : "add a #Preview, or a view that needs no arguments"
        return BuildError(.nothingToPreview, "\(file.relativePath) has nothing to preview: \(cause)")
    }

    // MARK: Reporting

    private func report(
        _ outcome: Outcome, keepsGlobals: Bool, _ cancellation: Cancellation, _ progress: (BuildProgress) -> Void
    ) throws
        -> BuildResult
    {
        func report(_ build: SceneBuild, of loaded: LoadedBuild, isInPlace: () -> Bool) throws -> BuildResult {
            let isSame = reporter.hasShown(sourcesDigest)
            // Until the scene process is told, a patch has nothing to be relative to.
            patchable = nil
            let result = try reporter.report(
                build, key: loaded.libraryKey, of: sourcesDigest,
                isInPlace: { isSame || isInPlace() && (keepsGlobals || !loaded.hasChangingGlobals) },
                cancellation: cancellation,
                freshLibrary: {
                    try tools?.freshLibrary(for: loaded.plan, cancellation: cancellation, progress: progress) ?? ""
                })
            if options.isLive { patchable = (loaded, sources.surroundings) }
            return result
        }

        defer { isRecordable = false }
        switch outcome {
        case .failed(let failure):
            try cancellation.check()
            return reporter.report(failure, of: sourcesDigest)
        case .patched(let loaded, let build, let isInPlace):
            return try report(build, of: loaded) { isInPlace }
        case .recalled(let record):
            var build = record.build
            if let project = sources.index?.project { build.takeResources(of: project) }
            return try reporter.report(
                build, key: record.libraryKey, of: sourcesDigest, isInPlace: { false }, cancellation: cancellation,
                freshLibrary: { try tools?.copyLibrary() ?? "" })
        case .compiled(let loaded):
            if isRecordable, let index = sources.index, index.files.count > 1 {
                tools?.store(
                    BuildRecord(
                        build: loaded.planned, libraryKey: loaded.libraryKey, sources: sourcesDigest,
                        amendments: amendments, index: index),
                    as: BuildRecord.key(for: loaded.sceneFile, avoiding: avoided, options: options, index: index))
            }
            let before = reporter
            return try report(loaded.planned, of: loaded) { loaded.canChangeInPlace(from: before.literals) }
        }
    }
}
