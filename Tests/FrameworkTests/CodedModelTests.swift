import CoreData
import Foundation
import Testing

@MainActor
struct CodedModelTests {
    @Test func aModelThatIsBuiltInCodeKeepsDefaultsAndInverses() throws {
        let (shelf, book, title) = (NSEntityDescription(), NSEntityDescription(), NSAttributeDescription())
        let (books, place) = (NSRelationshipDescription(), NSRelationshipDescription())
        (shelf.name, book.name, title.name, title.defaultValue) = ("Shelf", "Book", "title", "Untitled")
        (books.name, books.inverseRelationship, books.deleteRule) = ("books", place, .cascadeDeleteRule)
        (place.name, place.inverseRelationship, place.maxCount) = ("shelf", books, 1)
        (shelf.properties, book.properties) = ([books], [title, place])
        let model = NSManagedObjectModel()
        model.entities = [shelf, book]
        let context = NSPersistentContainer(name: "Library", managedObjectModel: model).viewContext
        let made = ["Shelf", "Book"].map { NSEntityDescription.insertNewObject(forEntityName: $0, into: context) }
        made[1].setValue(made[0], forKey: "shelf")
        let request = NSFetchRequest<NSManagedObject>(entityName: "Book")
        #expect(try context.fetch(request).map { $0.value(forKey: "title") as? String } == ["Untitled"])
        #expect(made[0].value(forKey: "books") as? NSSet == NSSet(array: [made[1]]))
        context.delete(made[0])
        #expect(try context.count(for: request) == 0)
    }
}
