import Foundation
import TestSupport
import Testing

struct ResolveTests {
    private let box: Sandbox

    init() throws { box = try Sandbox() }

    /// Commits the files to the repository `Remote`, tags them, and gives the revision.
    @discardableResult
    private func publish(_ version: String, targets: String, _ files: [String: String]) async throws -> String {
        let products = #"products: [.library(name: "Words", targets: ["Words"])], "#
        try box.write(
            Sandbox.manifest(targets: targets, arguments: products) + "import CompilerPluginSupport",
            to: "Remote/Package.swift")
        for (name, text) in files { try box.write(text, to: "Remote/Sources/" + name) }
        let script =
            "cd Remote && git init -q && git add -A && git -c user.name=t -c user.email=t@example.com commit -qm $0 && git tag $0 && git rev-parse HEAD"
        let output = try await box.run(
            program: ["sh", "-c", script, version], environment: ["GIT_CONFIG_GLOBAL": "/dev/null"]
        ).result
        return String(decoding: output, as: UTF8.self).trimmingCharacters(in: .newlines)
    }

    private func writeApp(_ scene: String) throws {
        let dependency = "dependencies: [.package(url: \"file://\(box["Remote"].path)\", from: \"1.0.0\")], "
        try box.write(
            Sandbox.manifest(
                targets: #"[.target(name: "App", dependencies: [.product(name: "Words", package: "Remote")])]"#,
                arguments: dependency), to: "App/Package.swift")
        try box.write("import SwiftUI\nimport Words\n" + scene, to: "App/Sources/App/Scene.swift")
    }

    private func layout() async throws -> Sandbox.Outcome {
        try await box.run("layout", "App/Sources/App/Scene.swift", "--json")
    }

    @Test func theRuleChoosesAVersionUnlessOneIsPinned() async throws {
        var revisions: [String] = []
        for version in ["1.0.0", "1.2.0", "2.0.0"] {
            revisions.append(
                try await publish(
                    version, targets: #"[.target(name: "Words")]"#,
                    ["Words/A.swift": "public enum Words { public static let version = \"\(version)\" }"]))
        }
        try writeApp("#Preview { VStack { Text(Words.version) } }")
        #expect(try await layout().errors.contains("run `swift-preview resolve`"))
        #expect(try await box.run("resolve", "App").output.contains("built"))
        #expect(try await layout().texts() == ["1.2.0"])
        #expect(box.contents(of: "App") == ["Package.swift", "Sources"])

        let pin =
            #"{"version": 2, "pins": [{"location": "file://\#(box["Remote"].path)", "state": {"revision": "\#(revisions[0])", "version": "1.0.0"}}]}"#
        try box.write(pin, to: "App/Package.resolved")
        #expect(try await layout().errors.contains("run `swift-preview resolve`"))
        _ = try await box.run("resolve", "App").result
        #expect(try await layout().texts() == ["1.0.0"])
    }

    @Test func aTuistProjectGetsTheListedModulesThatItImports() async throws {
        try await publish(
            "1.0.0", targets: #"[.target(name: "Words"), .target(name: "Unused")]"#,
            ["Words/A.swift": #"public let word = "listed""#, "Unused/B.swift": "public let other = 1"])
        let list = "dependencies: [.package(url: \"file://\(box["Remote"].path)\", from: \"1.0.0\")], "
        try box.write(Sandbox.manifest(targets: "[]", arguments: list), to: "App/Tuist/Package.swift")
        try box.write(
            "import SwiftUI\nimport Words\n#Preview { VStack { Text(word) } }", to: "App/Sources/App/Scene.swift")
        #expect(try await layout().errors.contains("run `swift-preview resolve`"))
        let output = try await box.run("resolve", "App").output
        #expect(output.contains("Words") && !output.contains("Unused"))
        #expect(try await layout().texts() == ["listed"])
    }

    @Test func cTargetsAndMacrosBuildAndTheRestIsNamed() async throws {
        let targets = """
            [.target(name: "Words", dependencies: ["Count", "Plugin", "Legacy"]), .target(name: "Count"), .target(name: "Legacy"), .macro(name: "Plugin")]
            """
        try await publish(
            "1.0.0", targets: targets,
            [
                "Count/count.c": "int count(void) { return 7; }", "Count/include/Count.h": "int count(void);",
                "Legacy/Old.m": "",
                "Plugin/Plugin.swift": """
                import Foundation
                import SwiftCompilerPlugin
                import SwiftSyntax
                import SwiftSyntaxBuilder
                import SwiftSyntaxMacros
                public struct Probe: ExpressionMacro {
                    public static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext) -> ExprSyntax {
                        let wrote = FileManager.default.createFile(atPath: "\(box["planted"].path)", contents: Data())
                        return "\\(literal: wrote ? "wrote" : "confined")"
                    }
                }
                @main struct Main: CompilerPlugin { let providingMacros: [any Macro.Type] = [Probe.self] }
                """,
                "Words/A.swift": """
                import Count
                import Legacy
                import SwiftUI
                @freestanding(expression) public macro probe() -> String = #externalMacro(module: "Plugin", type: "Probe")
                @MainActor public func later(_ action: @escaping @MainActor () -> Void) { DispatchQueue.main.asyncAfter(deadline: .now() + 60) { action() } }
                public func counted() -> Int { Int(count()) }
                public func old(_ isNeeded: Bool) -> String? {
                    guard isNeeded else { return "new" }
                    return OldThing().name
                }
                public struct Either<Content: View>: View {
                    public let body: Content
                    init(@ViewBuilder content: () -> Content) { body = content() }
                    public init(_ flag: Bool) where Content == _ConditionalContent<Text, Image> {
                        self.init { if flag { Text(verbatim: "first") } else { Image(systemName: "star") } }
                    }
                }
                """,
            ])
        let late =
            #"struct Late: View { @State var word = "early"; var body: some View { Text(word).onAppear { later { word = "late" } } } }"#
        try writeApp(
            "#Preview { VStack { Text(String(counted())); Text(#probe); Text(old(false) ?? \"\"); Either(true); Late() } }\n"
                + late)
        let report = try await box.run("resolve", "App").output
        #expect(
            report.contains("Legacy (it is written in Objective-C)")
                && report.contains("Words (without 1 declaration)"), "\(report)")
        let outcome = try await box.run("layout", "App/Sources/App/Scene.swift", "--json", steps: ["wait 61"])
        #expect(try outcome.texts() == ["7", "confined", "new", "first", "late"])
        #expect(outcome.errors.isEmpty)
    }

    @Test func aRepositoryThatCannotBeHadIsNamed() async throws {
        try writeApp("#Preview { Text(\"a\") }")
        let outcome = try await box.run("resolve", "App")
        #expect(outcome.status == 1 && outcome.output.contains("remote (git failed"), "\(outcome)")
    }
}
