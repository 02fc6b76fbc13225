import Foundation
import Support
import TestSupport
import Testing

/// What needs the build's help: generated classes, selectors, a project's files and previews of other kinds.
struct FrameworkProjectTests {
    private let examples: String = Installation.root.appending(path: "scenes/examples").path

    @Test func coreDataSortsRelatesInsertsAndFilters() async throws {
        let (box, scene) = (try Sandbox(), examples + "/Shelf/BookList.swift")
        let texts = try await box.run("layout", scene, "--json", steps: ["tap add"]).texts()
        let titles = ["Sense and Sensibility", "Emma", "Persuasion", "Untitled"]
        #expect(texts.filter(titles.contains) == titles && texts.count { $0 == "Jane Austen" } == 3, "\(texts)")
        let found = try await box.run("layout", scene, "--json", steps: ["tap 196,800", "type EM"]).texts()
        #expect(found.filter(titles.contains) == ["Emma"])
        #expect(try await box.run("check", scene).output.contains("1 ok"))
    }

    @Test func coreDataGroupsRowsIntoSections() async throws {
        let box = try Sandbox()
        let shelf = box.folder.appending(path: "Shelf")
        try FileManager.default.copyItem(at: URL(filePath: examples + "/Shelf"), to: shelf)
        let scene = """
            import CoreData
            import SwiftUI
            struct Grouped: View {
                @SectionedFetchRequest<String?, Book>(sectionIdentifier: \\.author?.name, sortDescriptors: [SortDescriptor(\\.year)])
                private var authors
                var body: some View { ForEach(authors) { Text("\\($0.id ?? "") \\($0.count) \\($0[0].title ?? "")") } }
            }
            #Preview { Grouped().environment(\\.managedObjectContext, Library.sample.viewContext) }
            """
        try Data(scene.utf8).write(to: shelf.appending(path: "Grouped.swift"))
        let texts = try await box.run("layout", shelf.path + "/Grouped.swift", "--json").texts()
        #expect(texts == ["Jane Austen 3 Sense and Sensibility"])
    }

    @Test func aFetchedResultsControllerFollowsItsContext() async throws {
        let box = try Sandbox()
        let shelf = box.folder.appending(path: "Shelf")
        try FileManager.default.copyItem(at: URL(filePath: examples + "/Shelf"), to: shelf)
        let scene = """
            import CoreData
            import SwiftUI
            final class Books: NSObject, ObservableObject, NSFetchedResultsControllerDelegate {
                @Published var count = 0
                let results = NSFetchedResultsController<Book>(
                    fetchRequest: Book.fetchRequest(), managedObjectContext: Library.sample.viewContext,
                    sectionNameKeyPath: nil, cacheName: nil)
                override init() {
                    super.init()
                    results.delegate = self
                    try! results.performFetch()
                    Library.sample.viewContext.delete(results.fetchedObjects![0])
                }
                func controllerDidChangeContent(_ controller: NSFetchedResultsController<NSFetchRequestResult>) {
                    count = (controller.fetchedObjects as? [Book])?.count ?? -1
                }
            }
            struct Counted: View {
                @StateObject var books = Books()
                var body: some View { Text("\\(books.count) books") }
            }
            #Preview { Counted() }
            """
        try Data(scene.utf8).write(to: shelf.appending(path: "Counted.swift"))
        #expect(try await box.run("layout", shelf.path + "/Counted.swift", "--json").texts() == ["2 books"])
    }

    @Test func foundationsAdditionsAndDataSetsNeedNoImport() async throws {
        let box = try Sandbox()
        let set = box.folder.appending(path: "Assets.xcassets/Page.dataset")
        try FileManager.default.createDirectory(at: set, withIntermediateDirectories: true)
        try Data(#"{"data": [{"filename": "p.html", "idiom": "universal"}]}"#.utf8).write(
            to: set.appending(path: "Contents.json"))
        try Data("<b>Fish</b> &amp; chips".utf8).write(to: set.appending(path: "p.html"))
        let scene = """
            import CoreText
            import SwiftUI
            func page() -> String {
                var error: Unmanaged<CFError>?
                CTFontManagerRegisterFontsForURL(URL.homeDirectory as CFURL, .process, &error)
                let options: [NSAttributedString.DocumentReadingOptionKey: Any] = [.documentType: NSAttributedString.DocumentType.html]
                let text = try? NSMutableAttributedString(data: NSDataAsset(name: "Page")!.data, options: options, documentAttributes: nil)
                NSUbiquitousKeyValueStore.default.set(text?.string, forKey: "page")
                return NSUbiquitousKeyValueStore.default.string(forKey: "page") ?? ""
            }
            let links = try! NSDataDetector(types: NSTextCheckingResult.CheckingType.link.rawValue)
            #Preview { Text(page()); Text("\\(links.numberOfMatches(in: "a.com", range: NSRange(0..<5)))") }
            """
        try Data(scene.utf8).write(to: box.folder.appending(path: "Page.swift"))
        let outcome = try await box.run("layout", box.folder.path + "/Page.swift", "--json")
        #expect(try outcome.texts() == ["Fish & chips", "1"] && outcome.errors.isEmpty)
    }

    @Test func foundationAnswersAsOnIOS() async throws {
        let box = try Sandbox()
        let scene = """
            Text(verbatim: "\\(ProcessInfo.processInfo.operatingSystemVersion.majorVersion)")
            Text(verbatim: "\\(NSOrderedSet(array: ["b", "a", "b"]).array as! [String])")
            Text(String(format: "%@ %@", 3 as NSNumber, URL(filePath: "/a") as CVarArg))
            Text(DateIntervalFormatter().string(from: .now, to: .now + 86400).prefix(6))
            let data = try! NSKeyedArchiver.archivedData(withRootObject: UIColor(Color(white: 0)), requiringSecureCoding: false)
            Text(verbatim: "\\(try! NSKeyedUnarchiver.unarchiveTopLevelObjectWithData(data) is UIColor)")
            """
        try Data(scene.utf8).write(to: box.folder.appending(path: "A.swift"))
        let texts = try await box.run("layout", box.folder.path + "/A.swift", "--os", "18", "--json").texts()
        #expect(texts == ["18", #"["b", "a"]"#, "3 file:///a", "1/9/25", "true"])
    }

    @Test func whatASubclassOrAnExtensionOfUIKitLacksIsNotBlamedOnItsAuthor() async throws {
        let box = try Sandbox()
        let scene = """
            import SwiftUI
            extension UINavigationController { override open func viewDidLoad() { super.viewDidLoad() } }
            class Field: UITextField {
                override func buildMenu(with builder: Int) {}
                func prepare() { passwordRules = nil; _ = UITextField(frame: .zero, primaryAction: nil) }
            }
            func made() -> Field { let field = Field(); field.prepare(); field.clearsOnInsertion = true; return field }
            #Preview { made() }
            """
        try Data(scene.utf8).write(to: box.folder.appending(path: "A.swift"))
        let outcome = try await box.run("layout", box.folder.path + "/A.swift")
        #expect(!outcome.errors.contains("error:") && outcome.errors.contains("UITextField.clearsOnInsertion"))
    }

    @Test func overridesInExtensionsAndObservedPropertiesRun() async throws {
        let box = try Sandbox()
        let scene = """
            import SwiftUI
            class Base: UIView {
                @objc dynamic var count = 0
                @objc dynamic var name = "" { didSet { if name.isEmpty { return } } }
                var kind: String { "base" }
                func greet(_ who: String, times: Int) throws -> String { who }
            }
            class Child: Base {}
            extension Child {
                override var kind: String { "child of " + super.kind }
                @objc override func greet(_ who: String, times _: Int) throws -> String { try super.greet(who, times: 1) + "!" }
            }
            func texts() -> [String] {
                let (view, key) = (Child() as Base, #keyPath(Base.layer.opacity))
                var all = [view.kind, try! view.greet("Ann", times: 2), key]
                let kept = [view.observe(\\.count) { view, _ in all.append("\\(view.count)") }, view.observe(\\.name) { view, _ in all.append(view.name) }]
                (view.count, view.name) = (3, "Bo")
                return withExtendedLifetime(kept) { all }
            }
            #Preview { ForEach(texts(), id: \\.self) { Text($0) } }
            """
        let file = box.folder.appending(path: "A.swift")
        for (old, new) in [("!\"", "!\""), ("!\"", "?\""), ("Base {}", "Base { let own = 1 }")] {
            try Data(scene.replacing(old, with: new).utf8).write(to: file)
            let outcome = try await box.run("layout", file.path, "--json")
            #expect(
                try outcome.texts() == ["child of base", new == "?\"" ? "Ann?" : "Ann!", "layer.opacity", "3", "Bo"])
            #expect(outcome.errors.isEmpty)
        }
    }

    @Test(arguments: [
        ("_ = UIColor(patternImage: UIImage())", false), (#"_ = HKUnit(from: "count/min")"#, false),
        ("let store = HKHealthStore(); store.execute(later: 1)", false), ("var all = [1]; all.append(1, 2)", true),
        (#"_ = UIColor(white: "a", alpha: 1)"#, true),
    ])
    func aFormThatAFrameworkLacksIsCutAndAMistakeIsNot(_ code: String, isMistake: Bool) async throws {
        let box = try Sandbox()
        let source = "import HealthKit\nimport SwiftUI\n#Preview { Text(\"A\").onAppear { \(code) } }"
        let (loose, file) = (
            box.folder.appending(path: "A.swift"), box.folder.appending(path: "App/Sources/App/A.swift")
        )
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(Sandbox.manifest(targets: #"[.target(name: "App")]"#).utf8).write(
            to: box.folder.appending(path: "App/Package.swift"))
        for url in [loose, file] { try Data(source.utf8).write(to: url) }
        let outcome = try await box.run("layout", file.path)
        #expect(outcome.errors.contains("error:") == isMistake)
        #expect(outcome.errors.contains("is not available in this previewer") != isMistake)
        if code.contains("later:") { #expect(try await box.run("layout", loose.path).errors.contains("error:")) }
    }

    @Test func aNameThatOneFileLacksIsNotCutFromAnotherThatImportsIt() async throws {
        let box = try Sandbox()
        let files = [
            "A.swift": "import SwiftUI\n#Preview { Text(logged()).onAppear { track() } }",
            "Log.swift": "import OSLog\nfunc logged() -> String { Logger().log(\"x\"); return \"Logged\" }",
            "Track.swift": "import Analytics\nfunc track(_ logger: Logger? = nil) {}",
        ]
        for (name, text) in files { try Data(text.utf8).write(to: box.folder.appending(path: name)) }
        let outcome = try await box.run("layout", box.folder.path + "/A.swift", "--project", box.folder.path, "--json")
        #expect(try outcome.texts() == ["Logged"] && !outcome.errors.contains("Log.swift"))
    }

    @Test func aRepresentableThatCannotRunLeavesTheOthersAlone() async throws {
        let box = try Sandbox()
        let scene = """
            import Lottie
            import SwiftUI
            struct Absent: UIViewRepresentable {
                func makeUIView(context: Context) -> UIView { let view = LottieAnimationView(); return view }
                func updateUIView(_ view: UIView, context: Context) {}
            }
            struct Plain: UIViewRepresentable {
                func makeUIView(context: Context) -> UILabel { UILabel() }
                func updateUIView(_ label: UILabel, context: Context) { label.text = "Here" }
            }
            #Preview { Absent(); Plain() }
            """
        try Data(scene.utf8).write(to: box.folder.appending(path: "A.swift"))
        #expect(try await box.run("layout", box.folder.path + "/A.swift", "--json").texts().contains("Here"))
    }

    @Test func aWrappedTextViewGrowsAboveTheKeyboard() async throws {
        func frame(typing text: String) async throws -> [Double] {
            let outcome = try await Sandbox().run(
                "layout", examples + "/growing-text.swift", "--no-project", "--json",
                steps: ["tap draft", "type " + text])
            return try #require(outcome.views()["draft"]?["frame"] as? [Double])
        }
        let (short, long) = (
            try await frame(typing: "A"), try await frame(typing: String(repeating: "word ", count: 10))
        )
        #expect(abs(long[3] - short[3] - 20.3) < 0.4 && abs(long[1] + long[3] - 501) < 0.01)
    }

    @Test func aControllerIsPreviewedAndItsSelectorsRun() async throws {
        let box = try Sandbox([
            "A.swift": """
            import UIKit
            final class Counter: UIViewController {
                let button = UIButton(type: .system)
                var count = 0
                override func viewDidLoad() {
                    button.frame = view.bounds
                    button.addTarget(self, action: #selector(add(_:)), for: .touchUpInside)
                    view.addSubview(button)
                    Timer.scheduledTimer(timeInterval: 1, target: self, selector: #selector(Counter.add), userInfo: nil, repeats: true)
                }
                @objc private func add(_ sender: Any) {
                    count += 1
                    button.setTitle("\\(count)", for: .normal)
                }
            }
            #Preview {
                let counter = Counter()
                return counter
            }
            """
        ])
        let outcome = try await box.run("layout", "A.swift", "--json", steps: ["wait 2.5", "tap 200,400", "wait 0.1"])
        #expect(try outcome.texts() == ["3"] && outcome.errors.isEmpty, "\(outcome)")
    }

    @Test func productsComeFromAStoreKitFile() async throws {
        let box = try Sandbox([
            "Shop.storekit":
                #"{"products": [{"productID": "tea", "type": "Consumable", "displayPrice": "1.5", "localizations": [{"locale": "en_US", "displayName": "Tea", "description": "Hot"}]}]}"#,
            "A.swift": """
            import StoreKit
            import SwiftUI
            #Preview {
                @Previewable @State var products: [Product] = []
                StoreView(ids: ["tea", "absent"]).task { products = try! await Product.products(for: ["tea", "absent"]) }
                ForEach(products) { Text(verbatim: "\\($0.displayName), \\($0.description), \\($0.displayPrice)") }
            }
            """,
        ])
        #expect(
            try await box.run("layout", "A.swift", "--json", steps: ["wait 0.1"]).texts() == ["Tea", "Tea, Hot, $1.50"])
    }

    @Test func aLiveActivityShowsItsFirstState() async throws {
        let box = try Sandbox([
            "A.swift": """
            import ActivityKit
            import SwiftUI
            import WidgetKit
            struct Trip: ActivityAttributes { struct ContentState: Codable, Hashable { var stop: String } }
            struct Banner: Widget {
                var body: some WidgetConfiguration {
                    ActivityConfiguration(for: Trip.self) { Text($0.state.stop) } dynamicIsland: { context in
                        DynamicIsland { DynamicIslandExpandedRegion(.bottom) { Text("At " + context.state.stop) } }
                            compactLeading: { Text("L") } compactTrailing: { Text("T") } minimal: { Text("M") }
                    }
                }
            }
            #Preview(as: .dynamicIsland(.expanded), using: Trip()) { Banner() } contentStates: { Trip.ContentState(stop: "Kew") }
            """
        ])
        #expect(try await box.run("layout", "A.swift", "--json").texts() == ["At Kew"])
    }
}
