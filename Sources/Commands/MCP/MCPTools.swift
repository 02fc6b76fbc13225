import Foundation
import PreviewSession
import SceneCompiler
import Support

/// Does what the tools promise, with the builds of the last few files kept warm.
@MainActor
final class MCPTools {
    typealias Progress = (String) -> Void

    /// Each holds a compiler and a scene process.
    private static let mostWarm = 3

    private let server: Settings
    /// The last that was used comes last.
    private var sessions: [(key: String, session: SimulatedSession)] = []

    init(_ server: Settings) { self.server = server }

    func close() {
        for (_, session) in exchange(&sessions, with: []) { session.close() }
    }

    func call(_ tool: MCPTool, _ arguments: JSON, progress: @escaping Progress) async -> JSON {
        do {
            let invocation = try invocation(of: tool, arguments)
            let path = invocation.operands[0]
            return switch tool {
            case .listPreviews: try await list(path).json
            case .check: try await check(path, invocation, progress: progress).json
            case .render, .describe, .explain:
                try await show(tool, invocation, target: arguments["target"]?.string, progress: progress).json
            }
        } catch {
            return ToolResult(error).json
        }
    }

    private func invocation(of tool: MCPTool, _ arguments: JSON) throws -> Invocation {
        let given = (arguments.object ?? [:]).filter { $0.value != .null }
        if let stray = given.keys.sorted().first(where: { !tool.arguments.contains($0) }) {
            throw UsageError("\(tool.rawValue) takes \(tool.arguments.joined(separator: ", ")), and no '\(stray)'")
        }
        if let absent = tool.required.first(where: { given[$0]?.string?.isEmpty != false }) {
            throw UsageError("\(tool.rawValue) needs '\(absent)', as a string")
        }
        func list(_ name: String) throws -> [String] {
            guard let words = (given[name] ?? []).strings else {
                throw UsageError("'\(name)' must be a list of strings")
            }
            return words
        }
        let preview = given["preview"].map { $0.string ?? String(decoding: $0.data, as: UTF8.self) }
        // A model may well write an option and its value as one string.
        let options = try list("options").flatMap { word in
            word.hasPrefix("--") && !word.contains("=")
                ? word.split(separator: " ", maxSplits: 1).map(String.init) : [word]
        }
        let words =
            try ["--timeout=\(server.timeout)"] + options + list("steps").map { "--do=" + $0 }
            + (preview.map { ["--preview=" + $0] } ?? [])
        return try Invocation(
            .render, of: given[tool.required[0]]?.string ?? "", options: words,
            allowing: MCPTool.options + [.step, .preview])
    }

    private func settings(_ invocation: Invocation, for file: URL) throws -> Settings {
        try Settings(invocation, near: file).permitting(server.scene.permissions)
    }

    private func session(for file: URL, _ settings: Settings, progress: @escaping Progress) -> SimulatedSession {
        let key = "\(file.standardizedFileURL.path) \(settings.scene) \(settings.timeout)"
        let session =
            sessions.firstIndex { $0.key == key }.map { sessions.remove(at: $0).session }
            ?? SimulatedSession(file: file, options: settings.scene, timeout: settings.timeout, staysWarm: true)
        sessions.append((key, session))
        if sessions.count > Self.mostWarm { sessions.removeFirst().session.close() }
        progress("building \(file.lastPathComponent)")
        session.onProgress = { stage in
            if case .compiling(let module?, let done, let total) = stage {
                progress("compiling \(module): \(done) of \(total)")
            }
        }
        return session
    }

    private func list(_ path: String) async throws -> ToolResult {
        let url = try SceneFiles.existing(path)
        let all = try await SceneListing.read(url).entries
        var result = ToolResult()
        let files = result.limited(all, to: 150, "files; name a folder further in").map { entry in
            (
                path: entry.file.path,
                previews: entry.previews.enumerated().map { (name: $1.name ?? "Preview \($0 + 1)", line: $1.line) }
            )
        }
        result.lines = files.map {
            "\($0.path): " + $0.previews.map { "\($0.name.quoted) (line \($0.line))" }.joined(separator: ", ")
        }
        if files.isEmpty { result.lines = ["There are no previews in \(path)."] }
        result.fields["files"] = .array(
            files.map {
                [
                    "path": .string($0.path),
                    "previews": .array($0.previews.map { ["name": .string($0.name), "line": .integer($0.line)] }),
                ]
            })
        return result
    }

    private func check(_ path: String, _ invocation: Invocation, progress: @escaping Progress) async throws
        -> ToolResult
    {
        let entries = try await SceneFiles.entries(for: [path])
        let only =
            try entries.count == 1
            ? session(for: entries[0].url, settings(invocation, for: entries[0].url), progress: progress) : nil
        let checks = try await SceneFiles.process(entries, label: \.path) { [self] entry in
            try await FileCheck(entry, settings: settings(invocation, for: entry.url), in: only)
        } report: {
            progress("\($0.status) \($0.path)")
        }
        var result = ToolResult()
        let ranked =
            checks.filter { $0.status == .failed } + checks.filter { $0.status != .failed && !$0.warnings.isEmpty }
            + checks.filter { $0.status != .failed && $0.warnings.isEmpty }
        let shown = result.limited(ranked, to: 25, "files, with fewer problems")
        result.lines = [FileCheck.summary(of: checks)]
        var files: [JSON] = []
        for check in shown {
            result.lines +=
                ["\(check.status) \(check.path) (\(check.detail))"]
                + result.limited(check.messages, to: 12, "messages of \(check.path)")
            files.append(
                .object((check.json.object ?? [:]).mapValues { $0.array.map { .array(Array($0.prefix(12))) } ?? $0 }))
        }
        result.fields["files"] = .array(files)
        result.isError = checks.contains { $0.status == .failed }
        return result
    }

    private func show(_ tool: MCPTool, _ invocation: Invocation, target: String?, progress: @escaping Progress)
        async throws -> ToolResult
    {
        let file = try SceneFiles.single(invocation.operands[0])
        let settings = try settings(invocation, for: file)
        let session = session(for: file, settings, progress: progress)
        return try await LoadedScene.with(file, settings: settings, isOneOfMany: true, in: session) { scene in
            let preview = try scene.chosenPreviews()[0]
            try await scene.play(preview)
            var result = ToolResult()
            if let target { return try await explain(target, in: scene) }
            if tool == .render {
                // One pixel for each point, so that a model can take a step's coordinates from the picture.
                result.picture = try await scene.run.picture(
                    PictureRequest(hasBezel: settings.hasBezel, scale: invocation.has(.scale) ? nil : 1))
            }
            var reading = try await PreviewReading(preview, of: scene)
            reading.screen.elements = result.limited(reading.screen.elements, to: 120, "elements")
            let lines = reading.screen.lines
            reading.screen.offScreen = result.limited(reading.screen.offScreen, to: 10, "elements off the screen")
            reading.warnings = result.limited(reading.warnings, to: 15, "warnings")
            reading.reports = result.limited(reading.reports, to: 15, "reports")
            let printed = scene.run.output
            result.lines =
                lines + reading.diagnostics.map(\.description) + (printed.isEmpty ? [] : ["It last printed:"] + printed)
            result.fields = reading.json
            return result
        }
    }

    private func explain(_ target: String, in scene: LoadedScene) async throws -> ToolResult {
        var result = ToolResult()
        let views = result.limited(try await scene.run.explanation(of: target), to: 12, "views further out")
        let warnings = result.limited(try await scene.run.warnings(), to: 15, "warnings")
        result.lines =
            views.flatMap { view in
                let place = view.file.map { "; \($0):\(view.line ?? 1)" } ?? ""
                let title =
                    "\(view.title)  \(view.frame.size.plain) at \(view.frame.minX.plain), \(view.frame.minY.plain)\(place)"
                return [title] + view.reasons.map { "  " + $0 }
            } + warnings.map { Diagnostic($0, in: scene.file).description }
        result.fields["views"] = .array(
            views.map { view in
                [
                    "type": JSON(view.type), "frame": JSON(view.frame), "file": JSON(view.file),
                    "line": JSON(view.line),
                    "reasons": .array(view.reasons.map(JSON.string)),
                ]
            })
        result.fields["warnings"] = .array(warnings.map(JSON.init))
        return result
    }
}
