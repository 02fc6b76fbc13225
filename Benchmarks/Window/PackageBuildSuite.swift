import Foundation

/// What the same edit costs as an incremental `swift build`, before anything is run or drawn.
@MainActor
enum PackageBuildSuite {
    static func run(_ bench: Bench) async throws {
        let package = bench.folder.appendingPathComponent("Package")
        let sources = package.appendingPathComponent("Sources/Screen")
        try FileManager.default.createDirectory(at: sources, withIntermediateDirectories: true)
        try Data(manifest(for: bench.executable).utf8).write(to: package.appendingPathComponent("Package.swift"))
        var scene = SampleScene()
        var times: [Double] = []
        for _ in 0...7 {
            scene.editStructure()
            let source = scene.signIn.replacing("#Preview { SignIn() }", with: "")
            try Data(source.utf8).write(to: sources.appendingPathComponent("SignIn.swift"))
            times.append(try await bench.time(["swift", "build", "--package-path", package.path]))
        }
        try await bench.report("Incremental swift build of the 20-line edit", times: Array(times.dropFirst()))
    }

    private static func manifest(for executable: URL) -> String {
        let modules = executable.deletingLastPathComponent().appendingPathComponent("Modules").path
        return """
            // swift-tools-version: 5.9
            import PackageDescription

            let package = Package(
                name: "Screen",
                products: [.library(name: "Screen", type: .dynamic, targets: ["Screen"])],
                targets: [.target(name: "Screen", swiftSettings: [.unsafeFlags(["-I", \(modules.debugDescription)])])]
            )
            """
    }
}
