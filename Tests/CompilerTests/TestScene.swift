import Foundation
import Synchronization
import TestSupport
import Testing

@testable import SceneCompiler

/// A builder of one file in a folder, whose results are loaded into the test's own process.
@MainActor
final class TestScene {
    let folder: SourceFolder
    let builder: SceneBuilder
    private let name: String
    /// How many units the last build compiled.
    private(set) var compiled = 0
    private(set) var current: SceneBuild?

    init(
        _ name: String = "Scene.swift", in folder: SourceFolder? = nil, isLive: Bool = false,
        project: BuildOptions.Project = .automatic, cache: URL = SourceFolder.cache,
        toolchain: @escaping @Sendable () throws -> Toolchain = { try Toolchain.find() }
    ) throws {
        self.folder = try folder ?? SourceFolder()
        self.name = name
        let options = BuildOptions(project: project, isLive: isLive, cacheFolder: cache)
        builder = SceneBuilder(file: self.folder.url(name), options: options, toolchain: toolchain)
    }

    /// Saves the source, if there is one, and builds.
    @discardableResult
    func build(_ source: String? = nil, avoiding deadEnd: String? = nil) async throws -> BuildResult {
        // In a package, which asks for it.
        if let source { try folder.write(source + (name.hasPrefix("Sources/") ? "\nimport SwiftUI" : ""), to: name) }
        let count = Mutex(0)
        let result = try await builder.build(BuildReason(avoiding: deadEnd)) { progress in
            if case .compiling(nil, let done, let total) = progress { count.withLock { $0 += total - done } }
        }
        compiled = count.withLock { $0 }
        switch result {
        case .library(let build), .literals(let build): current = build
        case .failed(let failure): (current, lastFailure) = (nil, failure)
        case .unchanged: break
        }
        return result
    }

    /// Waits until all that is done between saves has been done.
    func pause() async {
        await inspect { while $0.startToolsAhead() { usleep(20_000) } }
    }

    func inspect<Value: Sendable>(_ body: @escaping @Sendable (BuildSession) -> Value) async -> Value {
        await withCheckedContinuation { continuation in
            builder.worker.enqueue { continuation.resume(returning: body($0)) }
        }
    }

    /// Expects the views, the picture and the warnings that another builder of the same file gives.
    func expectSame(as other: TestScene, _ comment: Comment, sourceLocation: Testing.SourceLocation = #_sourceLocation)
        async throws
    {
        try await other.build()
        let expected = try other.stage()
        let (tree, pixels) = (expected.views, try expected.picture())
        let stage = try stage()
        #expect(stage.views == tree, comment, sourceLocation: sourceLocation)
        #expect(try stage.picture().hasSamePixels(as: pixels), comment, sourceLocation: sourceLocation)
        #expect(
            Set(current?.warnings ?? []) == Set(other.current?.warnings ?? []), comment, sourceLocation: sourceLocation)
    }

    private var lastFailure: BuildFailure?

    func failure(_ source: String? = nil) async throws -> BuildFailure {
        try await build(source)
        return try #require(current == nil ? lastFailure : nil, "it compiled")
    }

    func error(_ source: String? = nil) async -> BuildError? {
        await #expect(throws: BuildError.self) { try await build(source) }
    }

    /// Literals are global to the process, so what this returns must be used before the next suspension.
    func previews() throws -> [ScenePreview] {
        try Self.previews(of: try #require(current, "\(lastFailure?.diagnostics ?? [])"))
    }

    static func previews(of build: SceneBuild) throws -> [ScenePreview] {
        LiveSource.install(literals: build.literals, lines: build.lines, modifiers: [:])
        let library = try #require(dlopen(build.library, RTLD_NOW | RTLD_LOCAL), "\(String(cString: dlerror()))")
        let entry = unsafeBitCast(dlsym(library, SceneBuild.entryPoint), to: (@convention(c) () -> Void).self)
        return PreviewRegistry.collect(from: entry)
    }

    func stage(_ preview: Int = 0) throws -> Stage {
        let preview = try previews()[preview]
        return Stage(.bare(width: 200, height: 300)) { AnyView(preview.makeView()) }
    }

    /// Builds, and gives the texts of the first preview.
    func texts(_ source: String? = nil) async throws -> [String] {
        try await build(source)
        return try stage().texts
    }
}

extension BuildResult {
    var kind: String { String(String(describing: self).prefix { $0 != "(" }) }
}

extension BuildFailure {
    /// Each error as `file:line:column`.
    var places: [String] {
        diagnostics.filter { $0.severity == .error }.map { "\($0.file.lastPathName):\($0.line):\($0.column)" }
    }
}

/// The suites that run the compiler take turns, which keeps a small machine responsive.
@Suite(.serialized) enum Compiling {}
