import Foundation
import TestSupport
import Testing

@testable import SceneCompiler

struct ProjectFuzzTests {
    private static let xcodeProject = """
        // !$*UTF8*$!
        { rootObject = P; objects = {
            P = { mainGroup = G; projectDirPath = ""; targets = (APP); buildConfigurationList = L; };
            G = { children = (VIEWS, SYNCED, KIT); };
            VIEWS = { path = views; sourceTree = "<group>"; children = (A); }; A = { path = "A.swift"; /* A */ };
            SYNCED = { isa = PBXFileSystemSynchronizedRootGroup; path = Synced; exceptions = (X); };
            X = { target = APP; membershipExceptions = (Out.swift); };
            KIT = { path = Kit; lastKnownFileType = wrapper; }; R = { relativePath = Kit; };
            APP = { name = App; productType = application; buildPhases = (S); fileSystemSynchronizedGroups = (SYNCED); };
            L = { buildConfigurations = (C); };
            C = { name = Debug; buildSettings = { SDKROOT = iphoneos; SWIFT_ACTIVE_COMPILATION_CONDITIONS = "A B"; }; };
            S = { files = (BA); }; BA = { fileRef = A; platformFilters = (ios); };
        }; }
        """
    private static let dump = """
        {"name": "Kit", "toolsVersion": {"_version": "6.0.0"}, "platforms": [{"platformName": "ios", "version": "17.0"}],
         "dependencies": [{"fileSystem": [{"identity": "kit", "path": "/Kit"}]},
          {"sourceControl": [{"location": {"remote": [{"urlString": "a"}]}, "requirement": {"exact": ["1.2.3"]}}]}],
         "targets": [{"name": "App", "type": "regular", "path": "Views", "exclude": ["Old"], "sources": ["A.swift"],
          "dependencies": [{"byName": ["Kit", null]}], "settings": [{"tool": "swift", "kind": {"define": {"_0": "A"}}}]}]}
        """
    private static let workspace = """
        <Workspace version = "1.0"><FileRef location = "group:App.xcodeproj"></FileRef>
        <Group location = "container:" name = "Libraries"><FileRef location = "group:Kit"></FileRef></Group></Workspace>
        """

    private let box: Sandbox
    private let manifests = ManifestReader(
        toolchain: { try Toolchain.find() },
        options: BuildOptions(cacheFolder: Sandbox.cache.appending(path: "swift-preview")))

    init() throws {
        box = try Sandbox([
            ".git/HEAD": "", "Views/A.swift": "", "Synced/In.swift": "", "Kit/Sources/Kit/K.swift": "",
            "Kit/Package.swift": #".package(path: ".."); .target(name: "Kit")"#,
        ])
    }

    /// Whatever a project file says, the scene's own file is built.
    private func check(_ contents: [UInt8], as name: String) throws {
        try box.write(Data(contents), to: name)
        let file = box["Views/A.swift"].resolvingSymlinksInPath().path
        let project = try ProjectFinder(file: file, choice: .automatic, manifests: manifests).find(
            openingLooseFolder: true)
        #expect(project.modules[0].files.contains(file))
    }

    private func fuzz(_ sample: String, as name: String, test: String = #function) throws {
        var fuzzer = Fuzzer(rounds: 60, name: test)
        for _ in 0..<fuzzer.rounds { try check(fuzzer.damaged(sample.utf8), as: name) }
    }

    @Test func xcodeProjects() throws {
        try fuzz(Self.xcodeProject, as: "App.xcodeproj/project.pbxproj")
    }

    @Test func whatSwiftPMSaysOfAManifest() throws {
        var fuzzer = Fuzzer(rounds: 200, name: #function)
        for text in (0..<fuzzer.rounds).map({ _ in fuzzer.damaged(Self.dump.utf8) }) + [
            Array(Self.dump.replacing("Views", with: String(repeating: "a/", count: 50_000)).utf8)
        ] {
            let dump = try? JSONValue.decode(JSONValue.self, from: text)
            let package = DumpedPackage(dump ?? .null, in: box.folder.path) { $0 }
            let files = try package.sourceTargets.flatMap { try package.module(for: $0).files }
            #expect(files.allSatisfy { $0.hasSuffix(".swift") })
        }
    }

    @Test func workspaces() throws {
        try box.write(Self.xcodeProject, to: "App.xcodeproj/project.pbxproj")
        try fuzz(Self.workspace, as: "App.xcworkspace/contents.xcworkspacedata")
    }

    @Test(arguments: ["(", "{a=", "<array>", "\"\n\"(", "/*/**/("])
    func deepNestingInAnXcodeProject(_ opening: String) throws {
        let start = opening.hasPrefix("<") ? "<plist>" : "{a="
        try check(Array((start + String(repeating: opening, count: 50_000)).utf8), as: "App.xcodeproj/project.pbxproj")
    }

}
