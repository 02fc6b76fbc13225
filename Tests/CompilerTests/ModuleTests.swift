import SwiftUI
import TestSupport
import Testing

@testable import SceneCompiler

extension Compiling {
    /// Each target is a module of its own.
    @MainActor @Suite struct ModuleTests {
        private static let targets = #"[.target(name: "Shop"), .target(name: "Models"), .target(name: "Platform")]"#

        private func scene(_ files: [String: String]) throws -> TestScene {
            let box = try SourceFolder(files.merging(["Package.swift": Sandbox.manifest(targets: Self.targets)]) { $1 })
            return try TestScene("Sources/Shop/Scene.swift", in: box, isLive: true)
        }

        @Test func modulesKeepTheirNamesAndMayRepeatEachOthers() async throws {
            let scene = try scene([
                "Sources/Shop/Tag.swift": "struct Tag {}\nfunc word() -> String { \"shop\" }",
                "Sources/Models/Tag.swift": """
                public struct Tag { public init() {} }
                func word() -> String { "model" }
                public func modelWord() -> String { word() }
                """,
            ])
            let texts = try await scene.texts(
                """
                import Models
                #Preview { ForEach([String(reflecting: Tag()), String(reflecting: Models.Tag()), word(), modelWord()], id: \\.self) { Text($0) } }
                """)
            #expect(texts == ["Shop.Tag()", "Models.Tag()", "shop", "model"])
        }

        @Test func accessControlAndImportsHold() async throws {
            let scene = try scene([
                "Sources/Models/Tag.swift":
                    "public struct Tag { public init() {}; let secret = 1; package let shared = 2 }"
            ])
            #expect(try await scene.texts("import Models\n#Preview { Text(String(Tag().shared)) }") == ["2"])
            #expect(
                try await scene.failure("import Models\n#Preview { Text(String(Tag().secret)) }").diagnostics[0].message
                    .contains("inaccessible"))
            #expect(try await scene.texts("@testable import Models\n#Preview { Text(String(Tag().secret)) }") == ["1"])
            #expect(
                try await scene.failure("#Preview { Text(String(Tag().shared)) }").diagnostics[0].message
                    == "cannot find 'Tag' in scope: add `import Models`")
        }

        @Test func aFileWithoutSwiftUIMeansTheImportedTypeOfThatName() async throws {
            let scene = try scene([
                "Sources/Models/List.swift": "public struct List { public let title = \"mine\"; public init() {} }",
                "Sources/Shop/Store.swift": "import Models\nstruct Store { let list: List = List() }",
            ])
            #expect(try await scene.texts("#Preview { List { Text(Store().list.title) } }") == ["mine"])
        }

        @Test func exportsAndExtensionsReachAsFarAsOnIOS() async throws {
            let scene = try scene([
                "Sources/Platform/Base.swift":
                    "public struct Base { public init() {} }\nextension Int { public var twice: Int { self * 2 } }",
                "Sources/Models/Exports.swift": "@_exported import Platform",
                "Sources/Shop/Other.swift": "import Models\nlet base = Base()",
            ])
            #expect(
                try await scene.texts("#Preview { Text(String(describing: base)); Text(String(2.twice)) }") == [
                    "Base()", "4",
                ])
        }

        @Test func anEditedBodyInALibraryCompilesOnlyItsFile() async throws {
            func badge(_ body: String) -> String {
                "import SwiftUI\npublic struct Badge: View {\npublic init() {}\npublic var body: some View { \(body) } }"
            }
            let scene = try scene(["Sources/Models/Badge.swift": badge(#"Text("a")"#)])
            #expect(try await scene.texts("import Models\n#Preview { Badge() }") == ["a"])
            try scene.folder.write(badge(#"VStack { Text("b"); Text("c").bold() }"#), to: "Sources/Models/Badge.swift")
            #expect(try await scene.texts() == ["b", "c"])
            #expect(scene.compiled == 1)
        }

        @Test func eachModuleKeepsItsDefaultIsolation() async throws {
            let box = try SourceFolder(
                targets:
                    #"[.target(name: "App", swiftSettings: [.defaultIsolation(MainActor.self)]), .target(name: "Models")]"#,
                toolsVersion: "6.2",
                [
                    "Sources/App/Scene.swift": """
                    import Models
                    @MainActor func bound() -> String { "bound" }
                    func unmarked() -> String { bound() }
                    final class Delegate: UIResponder { let name = "delegate" }
                    #Preview { Text(unmarked()); Text(Loader.first.name); Text(Delegate().name) }
                    """,
                    "Sources/Models/Loader.swift": """
                    public struct Item { public let name = "tea".shouted() }
                    extension String { func shouted() -> String { uppercased() } }
                    public actor Loader { public static var first: Item { Item() } }
                    """,
                ])
            let scene = try TestScene("Sources/App/Scene.swift", in: box)
            #expect(try await scene.texts() == ["bound", "TEA", "delegate"])
            #expect(scene.current?.warnings == [])
        }

        @Test func aModuleMayBeginWithSwiftUIsName() async throws {
            let box = try SourceFolder(targets: #"[.target(name: "SwiftUIDemo")]"#)
            let scene = try TestScene("Sources/SwiftUIDemo/Scene.swift", in: box)
            try await scene.build("#Preview {\nVStack {\nText(\"a\").accessibilityIdentifier(\"a\")\n}\n}")
            #expect(try scene.stage().view("a")?.line == 3)
        }

        @Test func whatCodeUsesWithoutNamingItIsCompiled() async throws {
            let scene = try scene([
                "Sources/Shop/Helpers.swift": """
                import SwiftUI
                struct Tea: Equatable, Decodable { var id: Int; var name: String }
                func == (a: Tea, b: Tea) -> Bool { a.id == b.id }
                enum Rank: Comparable { case gold, bronze }
                func < (a: Rank, b: Rank) -> Bool { a == .bronze && b == .gold }
                func ~= (pattern: String, value: String) -> Bool { pattern == value.lowercased() }
                extension LocalizedStringKey.StringInterpolation { mutating func appendInterpolation(_ value: Double) { appendLiteral("some") } }
                extension KeyedDecodingContainer { func decode(_ type: String.Type, forKey key: Key) throws -> String { "default" } }
                """
            ])
            let texts = try await scene.texts(
                """
                func greeting(_ word: String) -> String { switch word { case "hello": "matched" default: "no" } }
                #Preview {
                    Text(String([Tea(id: 1, name: "a")].contains(Tea(id: 1, name: "b"))))
                    Text(String(describing: [Rank.gold, .bronze].max()!))
                    Text(greeting("HELLO"))
                    Text("\\(1.5) litres")
                    Text(try! JSONDecoder().decode(Tea.self, from: Data(#"{"id": 1}"#.utf8)).name)
                }
                """)
            #expect(texts == ["true", "gold", "matched", "some litres", "default"])
        }

        @Test func extensionsThatNothingNamesAreNotEvenParsed() throws {
            let parts = (0..<200).map {
                ("Parts/T\($0).swift", "extension View { func m\($0)() -> some View { self } }")
            }
            let box = try SourceFolder(
                Dictionary(uniqueKeysWithValues: parts + [("Scene.swift", "#Preview { EmptyView().m3() }")]))
            let project = Project(
                root: box.root, modules: [.init(name: "App", files: try FolderWalk(box.root, scope: .app).files)])
            let index = ProjectIndex(project, systemVersion: [18, 6])
            let selection = Selection(
                scene: SceneSource(try #require(index.files[box.root + "/Scene.swift"])), index: index, importable: [])
            #expect(selection.files.map(\.path.lastPathName) == ["T3.swift", "Scene.swift"])
            #expect(index.chunks(naming: "View").isEmpty)
        }

        @Test func anObserverCanBeAddedToTheNotificationCenter() async throws {
            let source = """
                let token = NotificationCenter.default.addObserver(forName: .init("a"), object: nil, queue: nil) { _ in }
                Text(verbatim: "added")
                """
            #expect(
                try await TestScene().texts("func observe() {\n" + source.replacing("\nText", with: "\n}\nText")) == [
                    "added"
                ])
        }
    }
}
