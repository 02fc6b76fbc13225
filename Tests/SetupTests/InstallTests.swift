import Foundation
import SceneCompiler
import Support
import TestSupport
import Testing

struct InstallTests {
    @Test func anInstalledTreeCanBeMovedAndRemoved() async throws {
        let products = Sandbox.executable.deletingLastPathComponent()
        // Each module that a scene can import must have been installed.
        let modules = ["SwiftUI", "UIKit", "Combine", "Charts", "SwiftData", "OSLog", "CoreData"].filter {
            FileManager.default.fileExists(atPath: products.path + "/Modules/\($0).swiftmodule")
        }
        let box = try Sandbox(["A.swift": modules.map { "import \($0)\n" }.joined() + "Image(systemName: \"star\")"])
        let script = Installation.root.path + "/scripts/install-tree"
        _ = try await box.run(program: [script, "install", "first", products.path]).result
        try FileManager.default.moveItem(at: box["first"], to: box["the other"])
        func check(environment: [String: String] = [:]) async throws -> Sandbox.Outcome {
            try await box.run(
                program: ["the other/bin/swift-preview", "check", "A.swift", "--no-project", "--timeout", "100"],
                environment: environment)
        }
        let moved = try await check()
        #expect(moved.output.hasPrefix("ok"), "\(moved)")

        try box.writeToolchain(version: "7.0")
        let mismatched = try await check(environment: ["SWIFT_PREVIEW_TOOLCHAIN": box["usr"].path])
        #expect(mismatched.isRefusal("holds Swift 7.0", status: 2), "\(mismatched)")

        // The toolchain that built it has been replaced, and the right version is on PATH.
        let toolchain = try Toolchain.find()
        try box.write("\(box["usr"].path)\n\(toolchain.version ?? "")\n", to: "the other/lib/swift-preview/toolchain")
        #expect(try await check().status == 0)

        _ = try await box.run(program: [script, "uninstall", "the other"]).result
        #expect(try await box.run(program: ["find", "the other", "!", "-type", "d"]).output.isEmpty)
    }
}
