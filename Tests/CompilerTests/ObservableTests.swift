import TestSupport
import Testing

@testable import SceneCompiler

extension Compiling {
    @MainActor @Suite struct ObservableTests {
        /// `MORE` is where an attribute that leaves the class to the toolchain's macro goes.
        private static let source = #"""
            nonisolated(unsafe) var log: [String] = []
            func noted<T>(_ value: T) -> T { log.append("made \(value)"); return value }
            final class Part {}
            protocol Named { var name: String { get } }

            @Observable MORE class Base<Item: Equatable>: Named, Identifiable {
                var name: String
                var count = 0 {
                    willSet { log.append("will \(newValue)") }
                    didSet { log.append("did \(oldValue)") }
                }
                private(set) var items: [Item] = noted([])
                var inferred = noted(2.5)
                var words = [String]()
                var action: () -> Int = { 1 }
                var part = Part()
                var tags = Set<Int>()
                var chosen: Int? = noted(4)
                var forced: Int! = 5
                var pair: (Int?, Int?) = (6, 7)
                weak var owner: Part?
                @ObservationIgnored var hidden = 0
                let fixed = 3
                var manual: Int {
                    get { access(keyPath: \.manual); return hidden }
                    set { withMutation(keyPath: \.manual) { hidden = newValue } }
                }
                init(name: String) { self.name = name; _count = 7 }
                func add(_ item: Item) { items.append(item) }
            }
            enum Outer { @Observable MORE final class Sub: Base<Int> { var isOn = false } }
            @Observable MORE final class Stored: Codable {
                var title = "a"
                var note: String?
            }

            @Observable MORE final class Partial: Codable {
                var name = "a"
                var isLoading = true
                var limit: Int? = 3
                enum CodingKeys: String, CodingKey { case _name = "name" }
            }

            func run() -> String {
                let model = Outer.Sub(name: "a")
                func change(_ label: String, _ read: () -> Any, _ write: () -> Void) {
                    withObservationTracking { _ = read() } onChange: { log.append(label) }
                    write()
                    log.append("\(read())")
                }
                change("name", { model.name }, { model.name = "b" })
                change("same count", { model.count }, { model.count = 7 })
                change("items", { model.items }, { model.add(1) })
                change("inferred", { model.inferred }, { model.inferred = 1 })
                change("action", { model.action() }, { model.action = { 2 } })
                change("same part", { model.part === model.part }, { model.part = [model.part][0] })
                change("tags", { model.tags }, { model.tags.insert(1) })
                change("owner", { model.owner == nil }, { model.owner = [Part()][0] })
                change("hidden", { model.hidden }, { model.hidden = 1 })
                change("manual", { model.manual }, { model.manual = 2 })
                change("chosen", { model.chosen ?? 0 }, {})
                log.append("\(model.forced ?? 0) \(model.pair.0 ?? 0)")
                let partial = try! JSONDecoder().decode(Partial.self, from: Data(#"{"name": "b"}"#.utf8))
                log.append("\(partial.name) \(partial.isLoading) \(partial.limit ?? 0)")
                change("isOn", { model.isOn }, { model.isOn.toggle() })
                let encoder = JSONEncoder()
                encoder.outputFormatting = .sortedKeys
                log.append(String(decoding: try! encoder.encode(Stored()), as: UTF8.self))
                return log.joined(separator: "; ")
            }
            #Preview { Text(run()).fixedSize() }
            """#

        @Test func anExpandedClassBehavesAsTheToolchainsMacroMakesIt() async throws {
            let scene = try TestScene(isLive: true)
            let expanded = try await scene.texts(Self.source.replacing("MORE", with: ""))
            #expect(try #require(scene.current).warnings.map(\.message) == [])
            let left = try await scene.texts(Self.source.replacing("MORE", with: "@_documentation(visibility: public)"))
            #expect(expanded == left)
            #expect(expanded.first?.hasPrefix("made []; made 2.5; made Optional(4); name; b; will 7; did 7") == true)
            #expect(expanded.first?.contains("; 4; 5 6; b true 3;") == true)
        }

        @Test func aClassOfEvidentTypesNeedsNoMacro() {
            let source = "@Observable class A { var a = 1; @ObservationIgnored var b = f(); var c: Int { 2 } }"
            let chunk = ParsedChunk(Array(source.utf8), conditions: BuildConditions(), asSnippet: false)
            let text = EditedText(chunk.declarations[0], edits: chunk.declarations[0].observableEdits).bytes
            #expect(!text.holds(Array("@Observa".utf8)) && text.holds(Array("var `_a`: Swift.Int".utf8)))
        }

        @Test(arguments: ["var all: Set = [1, 2]", "var all: [_] = [1, 2]", "enum Swift {}; var all = [1, 2]"])
        func whatOnlyTheMacroCanExpandIsLeftToIt(members: String) async throws {
            let source = "@Observable class Model {\n\(members)\n}\n#Preview { Text(String(Model().all.count)) }"
            #expect(try await TestScene().texts(source) == ["2"])
        }

        @Test func aMistakeInAPropertysTypeIsToldOnce() async throws {
            let source = "@Observable class Model {\n    var count: Intt = 0\n}\n#Preview { Text(\"\\(Model())\") }"
            #expect(try await TestScene().failure(source).places == ["Scene.swift:2:16"])
        }

        @Test func aNestedClassLosesOnlyThePropertyThatCannotExist() async throws {
            let scene = try TestScene()
            try scene.folder.write(
                "import Absent\nenum Screen { @Observable class Model {\nvar gone: Thing?\nvar kept = 4\n} }",
                to: "Model.swift")
            #expect(try await scene.texts("#Preview { Text(\"\\(Screen.Model().kept)\") }") == ["4"])
        }
    }
}
