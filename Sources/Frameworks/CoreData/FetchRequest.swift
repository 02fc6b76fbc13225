import SwiftUI

private enum ContextKey: EnvironmentKey {
    static let defaultValue: NSManagedObjectContext = NSManagedObjectContext()
}

extension EnvironmentValues {
    public var managedObjectContext: NSManagedObjectContext {
        get { self[ContextKey.self] }
        set { self[ContextKey.self] = newValue }
    }
}

/// `animation` has no effect on the rows at rest.
@MainActor @preconcurrency @propertyWrapper
public struct FetchRequest<Result: NSFetchRequestResult>: DynamicProperty {
    private let request: NSFetchRequest<Result>
    private var order: [SortDescriptor<Result>] = []
    @Environment(\.managedObjectContext) private var context: NSManagedObjectContext
    @Transient private var changed: FetchedResults<Result>.Settings?

    public init(fetchRequest: NSFetchRequest<Result>, animation: Animation? = nil) { request = fetchRequest }

    public init(
        entity: NSEntityDescription, sortDescriptors: [NSSortDescriptor], predicate: NSPredicate? = nil,
        animation: Animation? = nil
    ) {
        request = NSFetchRequest(entityName: entity.name ?? "")
        (request.sortDescriptors, request.predicate) = (sortDescriptors, predicate)
    }

    public var wrappedValue: FetchedResults<Result> {
        if context.model == nil {
            Fidelity.warn("Context in environment is not connected to a persistent store coordinator")
        }
        context.store.changes.noteRead()
        let settings =
            changed
            ?? FetchedResults.Settings(
                predicate: request.predicate, descriptors: request.sortDescriptors ?? [], order: order)
        let current = NSFetchRequest<Result>(entityName: request.entityName ?? "")
        (current.predicate, current.sortDescriptors, current.fetchLimit) = (
            settings.predicate, settings.descriptors, request.fetchLimit
        )
        return FetchedResults(
            rows: ((try? context.fetch(current)) ?? []).sorted(using: settings.order),
            settings: Binding {
                changed ?? settings
            } set: {
                changed = $0
            })
    }
}

/// `animation` has no effect on the rows at rest.
extension FetchRequest where Result: NSManagedObject {
    @_disfavoredOverload
    public init(sortDescriptors: [NSSortDescriptor], predicate: NSPredicate? = nil, animation: Animation? = nil) {
        self.init(entity: Result.entity(), sortDescriptors: sortDescriptors, predicate: predicate)
    }

    public init(sortDescriptors: [SortDescriptor<Result>], predicate: NSPredicate? = nil, animation: Animation? = nil) {
        self.init(entity: Result.entity(), sortDescriptors: [], predicate: predicate)
        order = sortDescriptors
    }
}

public struct FetchedResults<Result: NSFetchRequestResult>: RandomAccessCollection {
    struct Settings {
        var predicate: NSPredicate?
        var descriptors: [NSSortDescriptor]
        var order: [SortDescriptor<Result>]
    }

    let rows: [Result]
    @Binding var settings: Settings

    public var startIndex: Int { 0 }
    public var endIndex: Int { rows.count }

    public subscript(position: Int) -> Result { rows[position] }

    public var nsPredicate: NSPredicate? {
        get { settings.predicate }
        nonmutating set { settings.predicate = newValue }
    }

    public var nsSortDescriptors: [NSSortDescriptor] {
        get { settings.descriptors }
        nonmutating set { settings.descriptors = newValue }
    }

    public var sortDescriptors: [SortDescriptor<Result>] {
        get { settings.order }
        nonmutating set { settings.order = newValue }
    }

}
