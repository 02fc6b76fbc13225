import SwiftUI

@main
struct ShelfApp: App {
    var body: some Scene {
        WindowGroup { BookList().environment(\.managedObjectContext, Library.sample.viewContext) }
    }
}
