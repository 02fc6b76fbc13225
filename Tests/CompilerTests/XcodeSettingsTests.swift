import Testing

@testable import SceneCompiler

struct XcodeSettingsTests {
    private func module(project: String = "", target: String = "", config: String = "", files: [String] = []) throws
        -> Project.Module
    {
        let text = """
            { rootObject = P; objects = {
            P = { mainGroup = G; targets = (APP); buildConfigurationList = PL; }; G = { children = (SYNCED, CONFIG); };
            SYNCED = { isa = PBXFileSystemSynchronizedRootGroup; path = App; exceptions = (X); }; CONFIG = { path = Base.xcconfig; };
            X = { target = APP; platformFiltersByRelativePath = { Mac.swift = (macos); }; };
            APP = { name = "My App"; productType = application; fileSystemSynchronizedGroups = (SYNCED); buildConfigurationList = TL; };
            PL = { buildConfigurations = (PC); }; PC = { name = Debug; baseConfigurationReference = CONFIG; buildSettings = { \(project) }; };
            TL = { buildConfigurations = (TC); }; TC = { name = Debug; buildSettings = { \(target) }; }; }; }
            """
        var contents = [
            "A.xcodeproj/project.pbxproj": text, "Base.xcconfig": config, "More.xcconfig": "EXTRA = INCLUDED",
        ]
        for name in files { contents["App/" + name] = "" }
        let box = try SourceFolder(contents)
        defer { withExtendedLifetime(box) {} }
        return try #require(XcodeProject(bundle: box.root + "/A.xcodeproj")?.modules.first)
    }

    @Test func levelsInheritFromThoseBelow() throws {
        let module = try module(
            project: #"SWIFT_ACTIVE_COMPILATION_CONDITIONS = "$(inherited) PROJECT";"#,
            target: #"SWIFT_ACTIVE_COMPILATION_CONDITIONS = "TARGET $(inherited)"; OTHER_SWIFT_FLAGS = "-D FLAG";"#,
            config: "#include \"More.xcconfig\"\nSWIFT_ACTIVE_COMPILATION_CONDITIONS = CONFIG $(EXTRA) // not this")
        #expect(module.flags == ["CONFIG", "INCLUDED", "PROJECT", "TARGET", "FLAG"])
    }

    @Test func aConditionChoosesTheSimulatorsValue() throws {
        let target =
            #""SWIFT_ACTIVE_COMPILATION_CONDITIONS[sdk=macosx*]" = MAC; "SWIFT_ACTIVE_COMPILATION_CONDITIONS[sdk=iphonesimulator*]" = PHONE;"#
        #expect(try module(target: target).flags == ["PHONE"])
    }

    @Test func theProductNamesTheModule() throws {
        #expect(try module().name == "My_App")
        #expect(try module(target: #"PRODUCT_NAME = "Shop Kit";"#).name == "Shop_Kit")
    }

    @Test func theDialectAndTheDeploymentTargetAreRead() throws {
        let module = try module(
            project: "SWIFT_VERSION = 6.0; IPHONEOS_DEPLOYMENT_TARGET = 16.4; SWIFT_APPROACHABLE_CONCURRENCY = YES;",
            target:
                "SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor; SWIFT_UPCOMING_FEATURE_INFER_ISOLATED_CONFORMANCES = NO;")
        #expect(module.dialect.isSwift6 && module.dialect.isMainActorByDefault && module.deploymentTarget == [16, 4])
        #expect(module.dialect.upcomingFeatures.contains("NonisolatedNonsendingByDefault"))
        #expect(!module.dialect.upcomingFeatures.contains("InferIsolatedConformances"))
    }

    @Test func filtersAndPatternsLeaveFilesOut() throws {
        let module = try module(
            target: #"EXCLUDED_SOURCE_FILE_NAMES = "*Mock.swift";"#, files: ["A.swift", "Mac.swift", "AMock.swift"])
        #expect(module.files.map(\.lastPathName) == ["A.swift"])
    }

    @Test func aStringCatalogsManualKeysGetSymbols() throws {
        let box = try SourceFolder([
            "Localizable.xcstrings": """
            {"sourceLanguage": "en", "strings": {"Found": {}, "cart_items": {"extractionState": "manual",
             "localizations": {"en": {"stringUnit": {"value": "%(count)lld in %@"}}}}}}
            """
        ])
        let source = StringSymbols.source(forCatalogs: [box.root + "/Localizable.xcstrings"], declared: [])
        #expect(
            source.contains("static func `cartItems`(`count` value1: Int, _ value2: String)")
                && !source.contains("Found"))
    }

    @Test func symbolsFollowTheSourceLanguageAndOutliveADamagedEntry() throws {
        let box = try SourceFolder([
            "Localizable.xcstrings": """
            {"strings": {"damaged": 1, "bare": {"extractionState": "manual"},
             "refused": {"extractionState": "manual", "generatesSymbol": false},
             "greeting": {"generatesSymbol": true, "localizations": {
              "en": {"stringUnit": {"value": "Hello"}}, "fr": {"stringUnit": {"value": "Bonjour"}}}}},
             "sourceLanguage": "fr"}
            """
        ])
        let source = StringSymbols.source(forCatalogs: [box.root + "/Localizable.xcstrings"], declared: [])
        #expect(source.matches(of: /defaultValue: "(\w+)"/).map(\.1) == ["bare", "Bonjour"])
    }

    @Test func aProjectMayBeWrittenInJSON() throws {
        let box = try SourceFolder([
            "Demo/A.swift": "",
            "Demo.xcodeproj/project.xcproj": """
            {"files": [{"kind": "folder", "path": "Demo", "target-membership": ["Demo"]},], "build-settings": {"SWIFT_VERSION": "6.0"},
             "targets": [{"name": "Demo", "product-type": "application", "build-settings": {"PRODUCT_NAME": "Shop"}}]}
            """,
        ])
        let module = try #require(XcodeProject(bundle: box.root + "/Demo.xcodeproj")?.modules.first)
        #expect(module.name == "Shop" && module.dialect.isSwift6 && module.files.map(box.relative) == ["Demo/A.swift"])
    }
}
