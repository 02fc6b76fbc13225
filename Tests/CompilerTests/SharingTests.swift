import Foundation
import TestSupport
import Testing

@testable import SceneCompiler

extension Compiling {
    /// How little of an app is compiled again.
    @MainActor @Suite struct SharingTests {
        private let folder: SourceFolder
        /// No other test's objects can stand in for these.
        private let salt = UUID().uuidString.filter(\.isLetter)

        init() throws {
            folder = try SourceFolder()
            try write(to: folder)
        }

        private func write(to folder: SourceFolder) throws {
            let targets = #"[.target(name: "Kit"), .target(name: "App", dependencies: ["Kit"])]"#
            let files = [
                "Package.swift": Sandbox.manifest(targets: targets), "Sources/Kit/Store.swift": store(),
                "Sources/Kit/Tag.swift": tag(),
                "Sources/App/Row.swift":
                    "struct Row: View { let salt\(salt) = 0; var body: some View { Tag(Store().name()) } }",
                "Sources/App/One.swift": "#Preview { Row() }",
                "Sources/App/Two.swift": "#Preview { Row(); Text(Store().other()) }",
            ]
            for (path, text) in files {
                try folder.write((path.hasPrefix("Sources/App") ? "import Kit\nimport SwiftUI\n" : "") + text, to: path)
            }
        }

        private func store(member: String = "") -> String {
            """
            import SpriteKit
            public class Store {
                public var salt\(salt) = 0
                \(member)
                public init() {}
                public func name() -> String {
                    SKScene().removeAllChildren()
                    return "name"
                }
                public func other() -> String { "other" }
            }
            """
        }

        private func tag(_ body: String = #"Text("a \(text)")"#) -> String {
            "import SwiftUI\npublic struct Tag: View {\nlet text: String\npublic init(_ text: String) { self.text = text }\n"
                + "public var body: some View {\n\(body)\n}\n}"
        }

        @Test func theFirstEditOfAnotherModuleCostsWhatItChanges() async throws {
            let scene = try TestScene("Sources/App/One.swift", in: folder, isLive: true)
            #expect(try await scene.texts() == ["a name"])

            try folder.write(tag("// Why\n" + #"Text("b \(text)!")"#), to: "Sources/Kit/Tag.swift")
            #expect(try await scene.build().kind == "literals")
            #expect(try scene.stage().texts == ["b name!"])
            #expect(try scene.stage().views.last?.line == 7)

            try folder.write(tag("HStack { Text(text) }"), to: "Sources/Kit/Tag.swift")
            #expect(try await scene.texts() == ["name"])
            #expect(scene.compiled == 1)

            // Its repair is carried over, and nothing else uses the new member.
            try folder.write(store(member: "func unused() {}"), to: "Sources/Kit/Store.swift")
            #expect(try await scene.texts() == ["name"])
            #expect(scene.compiled <= 1)

            try folder.write(store(member: "var size = (1, 2, 3)"), to: "Sources/Kit/Store.swift")
            #expect(try await scene.texts() == ["name"])
            // With the file whose body was replaced, unless there was a pause to compile that in.
            #expect((2...3).contains(scene.compiled))
        }

        @Test func previewsAndCheckoutsShareObjectsAndRepairs() async throws {
            #expect(try await TestScene("Sources/App/One.swift", in: folder).texts() == ["a name"])
            let second = try TestScene("Sources/App/Two.swift", in: folder)
            #expect(try await second.texts() == ["a name", "other"])
            // The store with one more member, and the preview.
            #expect(second.compiled == 2)

            let checkout = try SourceFolder()
            try write(to: checkout)
            let again = try TestScene("Sources/App/Two.swift", in: checkout)
            #expect(try await again.texts() == ["a name", "other"])
            #expect(again.compiled == 0)
            #expect(again.current?.warnings.map(\.file) == [checkout.url("Sources/Kit/Store.swift").path])
        }

        @Test func checkoutsShareThePackagesBesideThePreviewedOne() async throws {
            let files = [
                "Kit/Package.swift": Sandbox.manifest(
                    targets: #"[.target(name: "Kit")]"#,
                    arguments: #"products: [.library(name: "Kit", targets: ["Kit"])], "#),
                "Kit/Sources/Kit/Store.swift": store(),
                "App/Package.swift": Sandbox.manifest(
                    targets: #"[.target(name: "App", dependencies: ["Kit"])]"#,
                    arguments: #"dependencies: [.package(path: "../Kit")], "#),
                "App/Sources/App/One.swift": "import Kit\nimport SwiftUI\n#Preview { Text(Store().name()) }",
            ]
            let (first, checkout) = (try SourceFolder(files), try SourceFolder(files))
            #expect(try await TestScene("App/Sources/App/One.swift", in: first).texts() == ["name"])
            let again = try TestScene("App/Sources/App/One.swift", in: checkout)
            #expect(try await again.texts() == ["name"])
            #expect(again.compiled == 0)
            #expect(again.current?.warnings.map(\.file) == [checkout.url("Kit/Sources/Kit/Store.swift").path])
        }

        @Test func whatAFileCannotComeUponDoesNotCompileItAgain() async throws {
            let other = """
                import Foundation
                import RegexBuilder
                private enum Store { case other\(salt) }
                public struct Notification { public static let text = "x y".split(separator: " y").count }
                extension Notification: Sendable {}
                """
            try folder.write(other, to: "Sources/Kit/Other.swift")
            try folder.write(tag(#"Text(text.split(separator: "am")[0])"#), to: "Sources/Kit/Tag.swift")
            try folder.write(
                "import Kit\nimport SwiftUI\n#Preview { Row(); Text(String(Kit.Notification.text)) }",
                to: "Sources/App/Two.swift")
            #expect(try await TestScene("Sources/App/Two.swift", in: folder).texts() == ["n", "1"])
            let second = try TestScene("Sources/App/One.swift", in: folder)
            #expect(try await second.texts() == ["n"])
            #expect(second.compiled == 1)
        }

        @Test func whatOnePreviewLearntOfIntegersSparesTheNextARound() async throws {
            func write(byte: Int) throws {
                let source = """
                    import SwiftUI
                    struct Row: View {
                        let salt\(salt) = 0
                        func show(_ byte: UInt8, _ number: Int) -> String { "\\(byte) \\(number)" }
                        func other() -> String { "other" }
                        var body: some View { Text(show(\(byte), 1000)) }
                    }
                    """
                try folder.write(source, to: "Sources/App/Row.swift")
            }
            func open(_ name: String) throws -> TestScene {
                try TestScene("Sources/App/\(name).swift", in: folder, isLive: true)
            }
            try write(byte: 200)
            try folder.write("import SwiftUI\n#Preview { Row(); Text(Row().other()) }", to: "Sources/App/Two.swift")
            let first = try open("One")
            #expect(try await first.texts() == ["200 1000"])
            #expect(first.compiled == 3)
            let second = try open("Two")
            #expect(try await second.texts() == ["200 1000", "other"])
            // The preview, and once the row with one more member.
            #expect(second.compiled == 2)
            try write(byte: 300)
            #expect(try await second.failure().diagnostics.first?.message.contains("overflows") == true)
        }

        @Test func anEditOfAPrivateOrNestedTypeReachesThoseWhoHoldIt() async throws {
            func write(fields: String, text: String) throws {
                let source = """
                    private struct Hidden { \(fields) }
                    public struct Store {
                        public struct Kind { \(fields) }
                        private let hidden = Hidden()
                        public let kind = Kind()
                        public var last = "\(salt)".isEmpty ? "" : "end"
                        public init() {}
                        public func name() -> String { last }
                    }
                    extension Store.Kind: CustomStringConvertible { public var description: String { \(text) } }
                    """
                try folder.write(source, to: "Sources/Kit/Store.swift")
            }
            try folder.write(
                "import Kit\nimport SwiftUI\nstruct Row: View { var body: some View { Text(Store().last + Store().kind.description) } }",
                to: "Sources/App/Row.swift")
            let scene = try TestScene("Sources/App/One.swift", in: folder)
            try write(fields: "let a = 1", text: "String(a)")
            #expect(try await scene.texts() == ["end1"])
            try write(fields: "let b = (2, 3, 4.5), a = 6", text: "String(a)")
            #expect(try await scene.texts() == ["end6"])
        }

        @Test func sharedObjectsFindFieldsAndMethodsWhereTheyAreNow() async throws {
            func write(_ first: String, _ second: String) throws {
                let source = """
                    open class Store {
                        \(first)
                        \(second)
                        public var salt\(salt) = 0
                        public init() {}
                        open func before() -> String { "before" }
                        open func name() -> String { word }
                        open func other() -> String { before() + String(size.1) }
                    }
                    """
                try folder.write(source, to: "Sources/Kit/Store.swift")
            }
            try folder.write(
                """
                import Kit
                import SwiftUI
                struct Row: View { var body: some View { Tag(Store().name() + Store().word + String(Store().size.1)) } }
                """, to: "Sources/App/Row.swift")
            let (word, size) = (#"public var word = "w""#, "public var size = (1.5, 2, 3)")
            func texts(_ name: String) async throws -> [String] {
                try await TestScene("Sources/App/\(name).swift", in: folder).texts()
            }
            try write(word, size)
            #expect(try await texts("One") == ["a ww2"])
            #expect(try await texts("Two") == ["a ww2", "before2"])
            // The same users' code, with their fields and methods at other offsets.
            try write(size, word)
            #expect(try await texts("Two") == ["a ww2", "before2"])
            #expect(try await texts("One") == ["a ww2"])
        }

        @Test func anObjectIsNotBorrowedAcrossANewOverload() async throws {
            try folder.write(
                """
                import SwiftUI
                func word\(salt)(_ number: Double) -> String { "double" }
                """, to: "Sources/App/Words.swift")
            try folder.write(
                "import SwiftUI\nstruct Row: View { var body: some View { Text(word\(salt)(1)) } }",
                to: "Sources/App/Row.swift")
            #expect(try await TestScene("Sources/App/One.swift", in: folder).texts() == ["double"])
            try folder.write(#"func word\#(salt)(_ number: Int) -> String { "int" }"#, to: "Sources/App/More.swift")
            #expect(try await TestScene("Sources/App/Two.swift", in: folder).texts() == ["int", "other"])
            try FileManager.default.removeItem(at: folder.url("Sources/App/More.swift"))
            #expect(try await TestScene("Sources/App/One.swift", in: folder).texts() == ["double"])
        }

        @Test func aRecordServesOnlyWhileItsSourcesAndTheirSurroundingsLast() async throws {
            func texts() async throws -> [String] { try await TestScene("Sources/App/One.swift", in: folder).texts() }
            #expect(try await texts() == ["a name"])
            #expect(try await texts() == ["a name"])
            try folder.write(tag("Text(text)"), to: "Sources/Kit/Tag.swift")
            #expect(try await texts() == ["name"])
            try folder.write(
                "import SwiftUI\nfunc Tag(_ text: String) -> Text { Text(\"own\") }", to: "Sources/App/New.swift")
            #expect(try await texts() == ["own"])
        }

        @Test func aRepairGoesWithItsCause() async throws {
            func source(_ type: String) -> String {
                "import SpriteKit\npublic struct Store { public init() {}\npublic var value: \(type) { .init() }\n}"
            }
            try folder.write(source("SKScene"), to: "Sources/Kit/Store.swift")
            try folder.write(
                "import Kit\nimport SwiftUI\nstruct Row: View { var body: some View { VStack { Text(\"a\")\nText(String(describing: Store().value)) } } }",
                to: "Sources/App/Row.swift")
            let scene = try TestScene("Sources/App/One.swift", in: folder, isLive: true)
            #expect(try await !scene.texts().contains("0"))
            try folder.write(source("Int"), to: "Sources/Kit/Store.swift")
            #expect(try await scene.texts() == ["a", "0"])
            #expect(try await TestScene("Sources/App/One.swift", in: folder).texts() == ["a", "0"])
        }
    }
}
