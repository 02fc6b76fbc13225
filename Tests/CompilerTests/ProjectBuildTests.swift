import Foundation
import Support
import TestSupport
import Testing

@testable import SceneCompiler

extension Compiling {
    @MainActor @Suite struct ProjectBuildTests {
        private static let targets = "[.target(name: \"App\"), .target(name: \"Models\")]"

        @Test func onlyNeededDeclarationsAreCompiled() async throws {
            let box = try SourceFolder(
                targets: Self.targets,
                [
                    "Sources/App/Scene.swift": """
                    import Models
                    #Preview { Row(item: Models.Item(name: "tea")).titled() }
                    """,
                    "Sources/App/Row.swift": """
                    import CoreData
                    import Models
                    struct Broken { func f( { }
                    struct Row: View {
                        let item: Item
                        var body: some View { Text("\\(item.description) \\([1][safe: 0] ?? 0) \\(2 ** 3) \\(word)") }
                        @objc func save(_ context: NSManagedObjectContext) { nonsense }
                    }
                    private let word = "row"
                    """,
                    "Sources/App/Extensions.swift": """
                    infix operator **
                    func ** (a: Int, b: Int) -> Int { a * b }
                    private let word = "title"
                    extension View {
                        func titled() -> some View { VStack { Text(word); self } }
                        func unused() -> some View { nonsense }
                    }
                    extension Array { subscript(safe index: Int) -> Element? { first } }
                    """,
                    "Sources/App/Main.swift": "@main struct Main: App { init() { fatalError() } }",
                    "Sources/Models/Item.swift":
                        "public struct Item { let name: String; public init(name: String) { self.name = name } }",
                    "Sources/Models/Item+Text.swift":
                        "extension Item: CustomStringConvertible { public var description: String { name } }",
                ])
            let scene = try TestScene("Sources/App/Scene.swift", in: box, isLive: true)
            #expect(try await scene.texts() == ["title", "tea 1 6 row"])
            let taken = ["Extensions.swift", "Row.swift", "Scene.swift", "Item+Text.swift", "Item.swift"]
            #expect(scene.current?.sources.map(\.path.lastPathName) == taken)
            #expect(Set(scene.builder.dependencies.map(\.lastPathName)).isSuperset(of: taken))

            let head = "extension Item: CustomStringConvertible {\npublic var description: String { "
            try box.write(head + "name.uppercased() } }", to: "Sources/Models/Item+Text.swift")
            #expect(try await scene.texts().last == "TEA 1 6 row")
            try box.write(head + "name.lowercased() } }", to: "Sources/Models/Item+Text.swift")
            #expect(try await scene.texts().last == "tea 1 6 row")
            #expect(scene.compiled == 1)
            // A file that has been edited has slots for its literals.
            try box.write(head + "name + \" one\" } }", to: "Sources/Models/Item+Text.swift")
            try await scene.build()
            try box.write(head + "name + \" two\" } }", to: "Sources/Models/Item+Text.swift")
            #expect(try await scene.texts().last == "tea two 1 6 row")
            #expect(scene.compiled == 0)
            try box.write(head + "nmae } }", to: "Sources/Models/Item+Text.swift")
            #expect(try await scene.failure().places == ["Item+Text.swift:2:34"])
        }

        @Test func aPackageOfSwift6CompilesByItsRules() async throws {
            let box = try SourceFolder(
                targets: Self.targets, toolsVersion: "6.0",
                [
                    "Sources/App/Scene.swift": """
                    @MainActor final class Service { let name = "ready" }
                    @MainActor func describe(_ service: Service = Service()) -> String { service.name }
                    class Outer { class Inner: Base { override func word() -> String { "inner" } } }
                    @MainActor func row() -> HStack<TupleView<(Text, Spacer)>> { HStack { Text(describe()); Spacer() } }
                    @available(iOS 17, *)
                    #Preview("Row") { row() }
                    """,
                    "Sources/App/Base.swift": "class Base { func word() -> String { \"base\" } }",
                ])
            #expect(try await TestScene("Sources/App/Scene.swift", in: box).texts() == ["ready"])
        }

        @Test func unrelatedScenesMayRepeatNames() async throws {
            let helper = "extension View { func boxed() -> some View { padding() } }\n"
            let box = try SourceFolder([
                "Scene.swift": "struct Card: View { var body: some View { Text(Shared.word).boxed() } }\n"
                    + "class Derived: Base { override func neverCalled() {} }",
                "Other.swift": helper
                    + "struct Card: View { let x: Nonsense }\nextension Card: Equatable { var id: Bad }",
                "Third.swift": helper + "class Base { func neverCalled() {} }",
            ])
            let scene = try TestScene(in: box, isLive: true)
            #expect(try await scene.failure().places == ["Scene.swift:1:48"])
            try box.write("enum Shared { static let word = \"found\" }", to: "New.swift")
            #expect(try await scene.texts() == ["found"])
            #expect(try await !TestScene(in: box, project: .none).failure().places.isEmpty)
        }

        @Test func theSampleAppFindsItsSiblingsAndGeneratedNames() async throws {
            let box = try SourceFolder()
            let sample = Installation.root.appendingPathComponent("scenes/Teahouse")
            try FileManager.default.copyItem(at: sample, to: box.url("Teahouse"))
            let scene = try TestScene("Teahouse/Views/MenuView.swift", in: box)
            #expect(try await scene.texts().contains("Sencha"))
            #expect(scene.current?.sources.map(\.path.lastPathName) == ["Tea.swift", "MenuView.swift", "TeaRow.swift"])
            #expect(scene.current?.resourceFolder == box.root + "/Teahouse")
        }

        @Test func whatCannotExistBecomesAPlaceholder() async throws {
            let box = try SourceFolder(
                targets: Self.targets,
                [
                    "Sources/App/Scene.swift": """
                    import Kingfisher
                    struct Screen: View {
                        @Environment(\\.managedObjectContext) var context
                        @State var store = Store(place: CLLocation(), count: 1)
                        var body: some View {
                            KFImage(nil).fade(duration: 1).frame(width: 50, height: 40).accessibilityIdentifier("image")
                            Spinner(isOn: true).accessibilityIdentifier("spinner")
                            Text(verbatim: "\\(store.count)").shimmering().accessibilityIdentifier("count")
                                .onTapGesture { store.add() }
                        }
                    }
                    """,
                    "Sources/App/Store.swift": """
                    import Analytics
                    @Tracked struct Store: Reporter, Resettable {
                        let place: CLLocation
                        var count: Int
                        mutating func add() {
                            Tracker.log("add")
                            count += (try? fetch()) ?? 10
                        }
                        func fetch() throws -> Int { let client = Client(); return client.get() }
                    }
                    typealias PlatformRepresentable = UIViewRepresentable
                    struct Spinner: PlatformRepresentable {
                        var isOn: Bool
                        func makeUIView(context: Context) -> UIActivityIndicatorView { UIActivityIndicatorView() }
                        func updateUIView(_ view: UIActivityIndicatorView, context: Context) {}
                    }
                    """,
                ])
            let scene = try TestScene("Sources/App/Scene.swift", in: box)
            try await scene.build()
            let stage = try scene.stage()
            #expect(stage.frame("image").suffix(2) == [50, 40] && stage.frame("spinner").suffix(2) == [20, 20])
            #expect(Reported.approximations == ["KFImage", "fade", "shimmering"])
            try stage.tap("count")
            #expect(stage.texts.last == "11")
            #expect(Set(Reported.approximations).isSuperset(of: ["Tracker", "Store.fetch (Client)"]))

            try box.write("import Kingfisher\nKFImage(nil)\nText(mistyped)", to: "Sources/App/Scene.swift")
            #expect(try await scene.failure().places == ["Scene.swift:3:6"])
        }
    }
}
