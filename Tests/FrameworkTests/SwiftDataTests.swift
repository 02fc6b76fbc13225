import TestSupport
import Testing

/// These run the executable, since it is what expands the macros.
struct SwiftDataTests {
    private static let models = """
        import SwiftData

        @Model final class Author {
            @Attribute(.unique) var name: String
            var age: Int?
            @Transient var isPicked = false
            @Relationship(deleteRule: .cascade, // Books go with their author.
                          inverse: \\Book.author)
            var books: [Book] = []

            init(_ name: String, age: Int? = nil) { self.name = name; self.age = age }
        }

        @Model
        class Book: Identifiable {
            #Index<Book>([\\.title])
            #Unique<Book>([\\.title, \\.year])
            private(set) var id = UUID()
            var title: String
            let year: Int
            weak var author: Author?
            var shelf: Shelf?

            init(_ title: String, year: Int = 2000, author: Author? = nil) {
                self.title = title
                self.year = year
                self.author = author
            }
        }

        @Model class Shelf {
            var books: [Book]? = []
            init() {}
        }

        @ModelActor actor Librarian {
            func add(_ name: String) throws { modelContext.insert(Author(name)); try modelContext.save() }
        }
        """

    private func sandbox(_ scene: String) throws -> Sandbox {
        try Sandbox(["LibraryApp.swift": "", "Models.swift": Self.models, "A.swift": "import SwiftData\n" + scene])
    }

    @Test func aContextKeepsModelsAndRelationshipsInStep() async throws {
        let scene = """
            @MainActor func report() throws -> [String] {
                let container = try ModelContainer(for: Author.self, configurations: .init(isStoredInMemoryOnly: true))
                let context = container.mainContext
                var lines: [String] = []
                func note(_ values: Any...) { lines.append(values.map { "\\($0)" }.joined(separator: " ")) }
                func titles() throws -> [String] {
                    try context.fetch(FetchDescriptor<Book>(sortBy: [SortDescriptor(\\.title)])).map(\\.title)
                }
                let (ann, bob, shelf) = (Author("Ann"), Author("Bob"), Shelf())
                let first = Book("Vol 10", author: ann)
                context.insert(first)
                ann.books.append(first)
                ann.books.append(Book("vol 2"))
                note(try titles(), ann.books.count, ann.books[1].author === ann, ann.modelContext === context)
                first.author = bob
                first.shelf = shelf
                note(ann.books.count, bob.books.count, shelf.books!.count)
                note(try ModelContext(container).fetchCount(FetchDescriptor<Book>()), context.hasChanges)
                try context.save()
                note(try ModelContext(container).fetchCount(FetchDescriptor<Book>()), context.hasChanges)
                first.title = "Other"
                context.delete(bob)
                note(try titles(), shelf.books!.count)
                context.rollback()
                note(try titles(), shelf.books!.count, bob.books.count)
                context.insert(Author("Ann", age: 40))
                context.insert(Book("Vol 10", year: 2001))
                context.insert(Book("Vol 10", year: 2001))
                try context.save()
                note(try context.fetchCount(FetchDescriptor<Author>()), ann.age!, try titles().count)
                let id = bob.persistentModelID
                var paged = FetchDescriptor<Author>(sortBy: [SortDescriptor(\\.name, order: .reverse)])
                (paged.fetchOffset, paged.fetchLimit) = (1, 1)
                note(try context.fetch(paged).map(\\.name),
                     try context.fetch(FetchDescriptor(predicate: #Predicate<Author> { $0.persistentModelID == id })) == [bob])
                try context.delete(model: Book.self, where: #Predicate { $0.year > 2000 || $0.author?.name == "Bob" })
                note(try titles())
                return lines
            }
            #Preview {
                do {
                    return VStack { Text(try! report().joined(separator: "\\n")).accessibilityIdentifier("report") }
                } catch {
                    return Text("Failed")
                }
            }
            """
        let outcome = try await sandbox(scene).run("layout", "A.swift", "--json")
        try #require(outcome.status == 0, "\(outcome.errors)")
        #expect(
            try outcome.text(of: "report") == """
                ["vol 2", "Vol 10"] 2 true true
                1 1 1
                0 true
                2 false
                ["vol 2"] 0
                ["vol 2", "Vol 10"] 1 1
                2 40 3
                ["Ann"] true
                ["vol 2"]
                """)
    }

    @Test func queriesFollowInsertionsChangesAndDeletions() async throws {
        let scene = """
            struct Matches: View {
                @Query private var authors: [Author]
                init(_ text: String) {
                    _authors = Query(filter: #Predicate { $0.name.localizedStandardContains(text) }, sort: \\.name, order: .reverse)
                }
                var body: some View { Text(authors.map(\\.name).joined(separator: " ")).accessibilityIdentifier("matches") }
            }
            struct Authors: View {
                @Environment(\\.modelContext) private var context
                @Query(sort: \\Author.name, animation: .default) private var authors: [Author] = []
                @Query private var books: [Book]
                let search: String
                var body: some View {
                    Text(authors.map(\\.name).joined(separator: " ") + " \\(books.count)").accessibilityIdentifier("all")
                    Matches(search)
                    Button("Add") { context.insert(Book("B", author: Author("Zoé"))) }.accessibilityIdentifier("add")
                    Button("Rename") { authors[0].name = "Moe" }.accessibilityIdentifier("rename")
                    Button("Delete") { context.delete(authors[0]) }.accessibilityIdentifier("delete")
                        .task { try? await Librarian(modelContainer: context.container).add("Kim") }
                }
            }
            struct Library: App {
                var body: some Scene {
                    WindowGroup { Authors(search: "OE") }
                        .modelContainer(for: Author.self) { try? $0.get().mainContext.insert(Author("Ann")) }
                }
            }
            """
        let outcome = try await sandbox(scene)
            .run("layout", "A.swift", "--json", steps: ["tap add", "tap rename", "tap delete"])
        try #require(outcome.status == 0, "\(outcome.errors)")
        #expect(try outcome.text(of: "all") == "Moe Zoé 1")
        #expect(try outcome.text(of: "matches") == "Zoé Moe")
    }

    @Test func aQueryWithoutAContainerIsEmptyAndSaysSo() async throws {
        let scene = """
            struct Count: View {
                @Query var books: [Book]
                var body: some View { Text("\\(books.count)").accessibilityIdentifier("count") }
            }
            """
        let outcome = try await sandbox(scene).run("layout", "A.swift", "--json")
        #expect(try outcome.text(of: "count") == "0")
        #expect(outcome.errors.contains("Set a .modelContext in view's environment to use Query"))
    }

    @Test func aPropertyOfAnAbsentTypeLeavesTheRestOfItsModel() async throws {
        let scene = """
            import HealthKit
            @Model class Run {
                var name = "Morning"
                @Attribute(.externalStorage) var workout: HKWorkout?
                init() {}
            }
            #Preview { Text(Run().name).accessibilityIdentifier("name") }
            """
        let outcome = try await sandbox(scene).run("layout", "A.swift", "--json")
        #expect(try outcome.text(of: "name") == "Morning")
    }
}
