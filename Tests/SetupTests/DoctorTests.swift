import Foundation
import SceneCompiler
import Support
import TestSupport
import Testing

@Suite(.serialized)
struct DoctorTests {
    private let box: Sandbox

    init() throws { box = try Sandbox() }

    @Test func aHealthyInstallationPasses() async throws {
        let outcome = try await box.run("doctor")
        #expect(outcome.status == 0 && outcome.output.contains("compiles, links and draws"), "\(outcome)")
        #expect(outcome.output.contains("DISPLAY is not set"))
    }

    @Test func aToolchainThatIsMissingOrOfAnotherVersionIsNamed() async throws {
        func doctor() async throws -> String {
            let outcome = try await box.run("doctor", environment: ["SWIFT_PREVIEW_TOOLCHAIN": box["usr"].path])
            #expect(outcome.status == 2)
            return outcome.output
        }
        #expect(try await doctor().contains("swift-frontend: reinstall it"))
        try box.link("usr/bin/swift-frontend", to: Toolchain.find().frontend)
        #expect(try await doctor().contains("ld.lld: reinstall it"))
        try box.writeToolchain(version: "5.10")
        #expect(try await doctor().contains("holds Swift 5.10: set SWIFT_PREVIEW_TOOLCHAIN"))
    }

    @Test(
        .enabled { try await Namespaces.areAvailable() },
        arguments: [
            ("/usr/share/fonts", "install fonts-inter"), ("/usr/share/bootstrap-icons/svg", "install bootstrap-icons"),
            ("/usr/include", "install libc6-dev"),
            (Sandbox.executable.deletingLastPathComponent().path + "/Modules", "reinstall swift-preview"),
        ])
    func whatIsMissingComesWithItsFix(folder: String, fix: String) async throws {
        let outcome = try await box.run(
            ["doctor"], environment: ["XDG_CACHE_HOME": box.folder.path, "XDG_DATA_HOME": box.folder.path],
            under: Namespaces.smallDisk(at: URL(fileURLWithPath: folder), kilobytes: 4))
        #expect(outcome.status == 2 && outcome.output.contains(fix), "\(outcome)")
    }
}

extension Sandbox {
    /// As much of a toolchain in `usr` as tells its version.
    func writeToolchain(version: String) throws {
        try write(
            "// swift-interface-format-version: 1.0\n// swift-compiler-version: Swift version \(version) (release)\n",
            to: "usr/lib/swift/linux/Swift.swiftmodule/any.swiftinterface")
    }
}
