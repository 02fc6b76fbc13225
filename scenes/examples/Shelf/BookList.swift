// A list from Core Data. Book and Author are generated from Shelf.xcdatamodeld.
import CoreData
import SwiftUI

enum Library {
    @MainActor static let sample: NSPersistentContainer = {
        let container = NSPersistentContainer(name: "Shelf")
        container.loadPersistentStores { _, _ in }
        let austen = Author(context: container.viewContext)
        austen.name = "Jane Austen"
        for (title, year) in [("Emma", 1815), ("Sense and Sensibility", 1811), ("Persuasion", 1817)] {
            let book = Book(context: container.viewContext)
            book.title = title
            book.year = Int16(year)
            austen.addToBooks(book)
        }
        try? container.viewContext.save()
        return container
    }()
}

struct BookList: View {
    @Environment(\.managedObjectContext) private var context
    @FetchRequest(sortDescriptors: [NSSortDescriptor(keyPath: \Book.year, ascending: true)])
    private var books: FetchedResults<Book>
    @State private var query = ""

    var body: some View {
        NavigationStack {
            List {
                ForEach(books) { book in
                    VStack(alignment: .leading) {
                        Text(book.title ?? "")
                        Text(book.author?.name ?? "Anonymous").font(.subheadline).foregroundStyle(.secondary)
                    }
                }
                .onDelete { offsets in
                    for book in offsets.map({ books[$0] }) { context.delete(book) }
                }
            }
            .navigationTitle("Books")
            .toolbar {
                Button("Add", systemImage: "plus") { Book(context: context).title = "Untitled" }
                    .accessibilityIdentifier("add")
            }
            .searchable(text: $query)
            .onChange(of: query) {
                books.nsPredicate = query.isEmpty ? nil : NSPredicate(format: "title CONTAINS[cd] %@", query)
            }
        }
    }
}

#Preview {
    BookList().environment(\.managedObjectContext, Library.sample.viewContext)
}
