import Foundation
import TestSupport
import Testing

@Suite(.serialized)
struct SetupTests {
    @Test func doctorPassesAndNamesTheFixForAMissingToolchain() async throws {
        let box = try Sandbox()
        let healthy = try await box.run("doctor")
        #expect(healthy.status == 0 && healthy.output.contains("compiles, links and draws"), "\(healthy.output)")
        #expect(healthy.output.contains("DISPLAY"))
        let broken = try await box.run("doctor", environment: ["SWIFT_PREVIEW_TOOLCHAIN": box.folder.path])
        #expect(broken.status == 2 && broken.output.contains("reinstall"))
    }

    @Test func anEditorsCompilerFindsOnlyTheUsersMistake() async throws {
        let scene = """
            import SwiftUI
            extension EnvironmentValues { @Entry var tone = 3 }
            #Preview("Good", traits: .landscapeLeft) {
                @Previewable @State var name = ""
                TextField("Name", text: $name).environment(\\.tone, 4)
            }
            #Preview { Text("Bad").nonsense() }
            """
        let box = try Sandbox(["A.swift": scene, "c/compile_flags.txt": "-Wall\n"])
        #expect(try await box.run("setup-editor", "c").status == 2)
        #expect(try await box.run("setup-editor").status == 0)
        let flags = try String(contentsOf: box["compile_flags.txt"], encoding: .utf8).split(separator: "\n")
        let compiler = try BackgroundProcess(
            ["/usr/bin/env", "swiftc", "-typecheck", "-diagnostic-style", "llvm", box["A.swift"].path]
                + flags.map(String.init), logFolder: box[".logs"])
        try await compiler.finish()
        let errors = compiler.errors.split(separator: "\n").filter { $0.contains("error:") }
        #expect(!errors.isEmpty && errors.allSatisfy { $0.contains("A.swift:7:") }, "\(compiler.errors)")
    }
}
