import Foundation
import Support

/// A temporary folder in which the real executable is run.
package final class Sandbox: Sendable {
    package struct Outcome {
        package let status: Int32
        package let data: Data
        package let errors: String

        package var output: String { String(decoding: data, as: UTF8.self) }

        package func json() throws -> [String: Any] {
            try JSONSerialization.jsonObject(with: data) as? [String: Any] ?? [:]
        }
    }

    private static let products = Installation.executable.deletingLastPathComponent()
    package static let executable = products.appendingPathComponent("swift-preview")
    /// Shared by all tests and runs, which spares each the building of Foundation's C modules.
    package static let cache = FileManager.default.temporaryDirectory.appendingPathComponent(
        "swift-preview-tests-\(getuid())")

    package let folder = FileManager.default.temporaryDirectory.appendingPathComponent(
        "swift-preview-" + UUID().uuidString)

    package init(_ files: [String: String] = [:]) throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        for (name, text) in files { try write(text, to: name) }
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    package subscript(name: String) -> URL { folder.appendingPathComponent(name) }

    package func write(_ text: String, to name: String) throws {
        try FileManager.default.createDirectory(
            at: self[name].deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: self[name])
    }

    package func contents(of name: String = "") -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: self[name].path)) ?? []).sorted()
    }

    package func start(_ arguments: [String], environment: [String: String] = [:]) throws -> BackgroundProcess {
        let logs = self[".logs"]
        try FileManager.default.createDirectory(at: logs, withIntermediateDirectories: true)
        return try BackgroundProcess(
            ["/usr/bin/env", "-C", folder.path, Self.executable.path] + arguments,
            environment: ["XDG_CACHE_HOME": Self.cache.path, "DISPLAY": ""].merging(environment) { $1 }, logFolder: logs
        )
    }

    /// Scene code gets more time than a loaded machine could use up, unless the arguments say otherwise.
    @discardableResult
    package func run(_ arguments: String..., steps: [String] = [], environment: [String: String] = [:]) async throws
        -> Outcome
    {
        let runsScene = ["render", "layout", "check", "snapshot", "record"].contains(arguments.first)
        let words = (runsScene ? ["--timeout", "100"] : []) + arguments + steps.flatMap { ["--do", $0] }
        let process = try start(words, environment: environment)
        return Outcome(status: try await process.finish(), data: process.outputData, errors: process.errors)
    }
}

extension Sandbox.Outcome {
    /// The nodes of the first preview of `layout --json` that have an identifier.
    package func views() throws -> [String: [String: Any]] {
        var found: [String: [String: Any]] = [:]
        func visit(_ node: [String: Any]) {
            if let identifier = node["id"] as? String { found[identifier] = node }
            for child in node["children"] as? [[String: Any]] ?? [] { visit(child) }
        }
        visit((try json()["previews"] as? [[String: Any]])?.first?["root"] as? [String: Any] ?? [:])
        return found
    }

    package func text(of identifier: String) throws -> String? { try views()[identifier]?["text"] as? String }
}
