import Foundation
import TestSupport
import Testing

@testable import SceneCompiler

extension Compiling {
    /// What becomes of code that cannot compile here.
    @MainActor @Suite struct RepairTests {
        private func scene(_ source: String, beside other: String, isLive: Bool = false) throws -> TestScene {
            let folder = try SourceFolder(
                targets: "[.target(name: \"App\")]",
                [
                    "Sources/App/Scene.swift": source,
                    "Sources/App/Other.swift": other,
                ])
            return try TestScene("Sources/App/Scene.swift", in: folder, isLive: isLive)
        }

        @Test func anExpressionThatIsOnlySlowToCheckIsKept() async throws {
            let scene = try scene(
                "#Preview { Text(String(total())) }",
                beside: "func total() -> Double { let sum = 1 + 2.0 * 3 - 4 / 5 + -6; return sum.rounded() }")
            #expect(try await scene.texts() == ["0.0"])
        }

        @Test func aRemovedMemberIsFoundInAViewThatIsTooHardToCheck() async throws {
            let scene = try scene(
                """
                #Preview {
                    let store = Store()
                    Text("shown").padding(1 + 2.0 * 3 - 4 / 5 + -6 * 7 + store.item.count)
                }
                """,
                beside: "import Vault\nfinal class Store { var item: VaultItem? }")
            #expect(try await scene.texts() == ["shown"])
        }

        @Test func anInitialiserThatLosesItsOnlyParameterIsNoTwinOfAnother() async throws {
            let scene = try scene(
                "#Preview { Text(Hymn().title) }",
                beside: """
                    import Vault
                    struct Hymn { var title = "shown"; init() {} }
                    extension Hymn: VaultRecord { init(row: VaultRow) { title = row.title } }
                    """)
            #expect(try await scene.texts() == ["shown"])
        }

        @Test func aTrailingClosureMayHaveLostItsParameter() async throws {
            let scene = try scene(
                "#Preview {\n    Text(\"shown\")\n    Remote { state in Text(state.name) }\n}",
                beside: """
                    import Vault
                    struct Remote<Content: View>: View {
                        let make: (VaultState) -> Content
                        init(content: @escaping (VaultState) -> Content) { make = content }
                        var body: some View { VaultView(make) }
                    }
                    """)
            #expect(try await scene.texts().first == "shown")
            #expect(Reported.approximations == ["Remote"])
        }

        @Test func aLostDescriptionCountsOnlyIfItsTypeIsHere() async throws {
            let scene = try scene(
                "#Preview { Button(\"Send\") { Store().send(.init()) } }",
                beside: """
                    import Vault
                    struct Store { func send(_ form: VaultForm) { print(form.debugDescription) } }
                    extension VaultForm: CustomDebugStringConvertible { var debugDescription: String { "form" } }
                    """)
            try await scene.build()
            #expect(scene.current?.approximated == [])
        }

        @Test func aLostConformanceIsNotTheUsersFault() async throws {
            let scene = try scene(
                "let changes: [Change] = []\n#Preview { Text(\"shown\").onChange(of: changes) {} }",
                beside: "import Vault\nstruct Item: VaultRecord {}\nstruct Change: Equatable { let item: Item }")
            #expect(try await scene.texts() == ["shown"])
            #expect(Reported.approximations == ["onChange (Change)"])
        }

        @Test func aPackageMaySupplyAnImplicitMember() async throws {
            let scene = try scene("import Design\n#Preview { Text(\"shown\").tint(.brandInk) }", beside: "")
            #expect(try await scene.texts() == ["shown"])
            #expect(Reported.approximations == ["tint (brandInk)"])
            let mistyped = try await scene.failure("import Design\n#Preview { Text(\"shown\").tint(.purpel) }")
            #expect(mistyped.missing.isEmpty && mistyped.diagnostics[0].message.contains("purpel"))
        }

        @Test func aFunctionRunsUpToWhatIsMissing() async throws {
            let scene = try scene(
                """
                #Preview {
                    let store = Store()
                    Text(store.label(.title))
                    Text(store.token() ?? "no token")
                    Text(store.log.joined(separator: " "))
                }
                """,
                beside: """
                    import Vault
                    enum Field { case title, secret }
                    final class Store {
                        var log: [String] = []
                        let handle: Int
                        init() {
                            handle = openVault()
                            log.append("made")
                            unlock()
                        }
                        func unlock() {
                            log.append("unlocking")
                            guard Vault.isReady else { return }
                            log.append("unlocked")
                        }
                        func token() -> String? {
                            let query = VaultQuery()
                            return query.run()
                        }
                        func label(_ field: Field) -> String {
                            switch field {
                            case .title: "Title"
                            case .secret: Vault.secret
                            }
                        }
                    }
                    """)
            try await scene.build()
            #expect(try scene.previewTexts() == ["Title", "no token", "made unlocking"])
            #expect(Reported.approximations == ["Store.token (VaultQuery)", "Store.unlock (Vault)", "openVault"])
            #expect(scene.current?.deadEnds == ["Store.label (Vault)"])
        }

        @Test func whatFoundationLacksOnLinuxIsCutOutUnderItsOwnName() async throws {
            let scene = try scene(
                """
                final class Model: NSObject {
                    func start() -> String {
                        _ = URL(filePath: "/a").lines
                        return "started"
                    }
                }
                #Preview {
                    Text(Model().start())
                    Button("b") { let object = NSObject(); object.setValue(1, forKey: "a") }
                }
                """, beside: "")
            try await scene.build()
            #expect(try scene.previewTexts() == ["started", "b"])
            #expect(Reported.approximations == ["URL.lines"])
            #expect(scene.current?.warnings.last?.message.hasPrefix("'NSObject.setValue' is not available") == true)
        }

        @Test func aControllerMadeThroughItsTypeIsCutOut() async throws {
            let scene = try scene(
                """
                func make<T: UIViewController>(_ type: T.Type) -> T? { T() }
                #Preview { Text(make(UIViewController.self) == nil ? "none" : "one") }
                """, beside: "")
            #expect(try await scene.texts() == ["none"])
        }

        @Test func anOverloadOfAMethodThatIsAbsentIsNotBlamed() async throws {
            let scene = try scene(
                "#Preview { Text(String(describing: UITableView().register(UITableViewCell.self))) }",
                beside: """
                    import UIKit
                    extension UITableView {
                        func register<T: UITableViewCell>(_: T.Type) { register(T.self, forCellReuseIdentifier: "a") }
                    }
                    """)
            #expect(try await scene.texts() == ["()"])
        }

        @Test func anErrorInAnObservedPropertysObserverHasItsPlace() async throws {
            let source = """
                @Observable final class Model {
                    var count = 0 {
                        didSet {
                            print(count); CALL
                        }
                    }
                }
                #Preview { Text("\\(Model().count)") }
                """
            let scene = try scene("", beside: "")
            #expect(try await scene.failure(source.replacing("CALL", with: "save()")).places == ["Scene.swift:4:27"])
            #expect(try await scene.texts(source.replacing("CALL", with: "SKScene().removeAllChildren()")) == ["0"])
        }

        @Test func aNestedTypesInitializerIsNotMistakenForTheOuterOne() async throws {
            let scene = try scene(
                "#Preview { Text(Category().name) }",
                beside: """
                    import Mapper
                    struct Category {
                        struct Action {
                            var name: String
                            init(map: Map) throws { name = try map.value("name") }
                        }
                        var name: String
                        var actions: [Action] = []
                        init() { name = "kept" }
                    }
                    """)
            #expect(try await scene.texts() == ["kept"])
        }

        @Test func aLabelAloneDoesNotBringInAnInitializer() async throws {
            let scene = try scene(
                "#Preview { Button(action: { _ = CGSize.init(width: 1, height: 1) }) { Text(Date.init(word: 1).description.prefix(4)) } }",
                beside: """
                    struct Wrong { let count: Int = "" }
                    extension Locale { init(action: Wrong) { self = .current } }
                    extension Date { init(word: Int) { self = .distantFuture } }
                    """)
            #expect(try await scene.texts() == ["4001"])
        }

        @Test func aPackagesViewMayUseANameThatSwiftUIHasToo() async throws {
            let scene = try scene(
                "import Photo\n#Preview { LazyImage(request: Request(processors: [.resize(width: 4)])) }", beside: "")
            #expect(try await scene.texts() == ["LazyImage"])
        }

        @Test func aDeadEndIsLeftOutWithAllThatLeadsOnlyToIt() async throws {
            let scene = try scene(
                "#Preview { VStack { Text(\"kept\"); Text(greeting()) } }",
                beside: """
                    import Accounts
                    func userName() -> String { Account.current.name }
                    func greeting() -> String { "Hello, " + userName() }
                    """)
            try await scene.build()
            #expect(scene.current?.deadEnds == ["userName (Account)"])
            #expect(try await scene.build(avoiding: "userName (Account)").kind == "library")
            #expect(scene.current?.deadEnds == [])
            #expect(try scene.stage().texts == ["kept", "greeting"])
            #expect(Reported.approximations == ["greeting"])
        }

        @Test func onlyTheBranchThatAsksAPackageIsReplaced() async throws {
            let scene = try scene(
                "#Preview { Screen() }",
                beside: """
                    import Redux
                    struct Screen: View {
                        var body: some View {
                            VStack {
                                Text("kept")
                                if Session.isActive { Text("active") }
                                Counter()
                            }
                        }
                    }
                    struct Counter: ConnectedView {
                        func body(props: Int) -> some View { Text("\\(props)") }
                    }
                    """)
            #expect(try await scene.texts() == ["kept", "Session", "Counter (ConnectedView)"])
        }

        @Test func aHelperMayExistForViewsAndForToolbarContent() async throws {
            let helper = "func word() -> String { \"same\" }"
            let scene = try scene(
                "#Preview { Text(EmptyView().word()) }",
                beside: "extension View { \(helper) }\nextension ToolbarContent { \(helper) }")
            #expect(try await scene.texts() == ["same"])
        }

        @Test func coreDataEntitiesHaveTheirClasses() async throws {
            let scene = try scene(
                "struct Screen: View {\nvar first: Note?\nvar body: some View { Text(\"notes\") } }", beside: "")
            try scene.folder.write(
                "<model><entity name=\"Note\" representedClassName=\"Note\" codeGenerationType=\"class\"/></model>",
                to: "Sources/App/Model.xcdatamodeld/Model.xcdatamodel/contents")
            #expect(try await scene.texts() == ["notes"])
        }
    }
}

extension TestScene {
    /// Unlike `stage`, this keeps what making the view has reported.
    fileprivate func previewTexts() throws -> [String] {
        let preview = try previews()[0]
        return Stage(.bare(width: 200, height: 300)) { AnyView(preview.makeView()) }.texts
    }
}
