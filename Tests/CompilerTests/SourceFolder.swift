import Foundation
import Support
import TestSupport

@testable import SceneCompiler

/// A folder of files that is deleted with its owner.
final class SourceFolder: Sendable {
    /// Shared, so that the C modules beneath Foundation are compiled once.
    static let cache: URL = {
        let folder = Installation.executable.deletingLastPathComponent().appendingPathComponent("test-cache")
        // Tests count compiles, which the objects of an earlier run would spare them.
        try? FileManager.default.removeItem(at: folder.appendingPathComponent("entries"))
        return folder
    }()

    let root = FileManager.default.temporaryDirectory.resolvingSymlinksInPath().path + "/scenes-" + UUID().uuidString

    init(_ files: [String: String] = [:]) throws {
        try FileManager.default.createDirectory(atPath: root, withIntermediateDirectories: true)
        for (name, text) in files { try write(text, to: name) }
    }

    /// A package whose sources all import SwiftUI, on their last lines.
    convenience init(targets: String, toolsVersion: String = "5.9", _ files: [String: String] = [:]) throws {
        try self.init(files.mapValues { $0 + "\nimport SwiftUI" })
        try write(Sandbox.manifest(targets: targets, toolsVersion: toolsVersion), to: "Package.swift")
    }

    deinit {
        try? FileManager.default.removeItem(atPath: root)
    }

    func url(_ name: String) -> URL { URL(fileURLWithPath: root + "/" + name, isDirectory: false) }

    func write(_ text: String, to name: String) throws {
        try write(Array(text.utf8), to: name)
    }

    func write(_ bytes: [UInt8], to name: String) throws {
        try FileManager.default.createDirectory(atPath: url(name).path.parentPath, withIntermediateDirectories: true)
        try Data(bytes).write(to: url(name))
    }

    func relative(_ path: String) -> String { String(path.dropFirst(root.count + 1)) }
}
