import FoundationAdditions
import SourceTables
import SwiftUI

/// The objects of one container. Its contexts share them, so a change shows in all at once.
final class ObjectStore {
    let changes: Dependency = Dependency()
    /// The objects that changed, at a save or once the main queue is free.
    let processed: PassthroughSubject<Set<NSManagedObject>, Never> = PassthroughSubject()
    private var pending: Set<NSManagedObject> = []
    var objects: [NSManagedObject] = []
    private(set) var changed: Set<NSManagedObject> = []
    /// What the last save left.
    private var saved: [(object: NSManagedObject, values: [String: Any])] = []

    func noteChange(of object: NSManagedObject) {
        changed.insert(object)
        changes.noteChange()
        nonisolated(unsafe) let store = self
        if pending.isEmpty { DispatchQueue.main.async { store.processChanges() } }
        pending.insert(object)
    }

    func processChanges() { if !pending.isEmpty { processed.send(exchange(&pending, with: [])) } }

    var savedObjects: Set<NSManagedObject> { Set(saved.map(\.object)) }

    func save() { (saved, changed) = (objects.map { ($0, $0.values) }, []) }

    func rollBack() {
        for (object, values) in saved where changed.contains(object) {
            object.objectWillChange.send()
            object.values = values
        }
        pending.formUnion(changed)
        (objects, changed) = (saved.map(\.object), [])
        changes.noteChange()
        processChanges()
    }
}

public enum NSMergePolicyType: Sendable {
    case errorMergePolicyType, rollbackMergePolicyType, overwriteMergePolicyType,
        mergeByPropertyObjectTrumpMergePolicyType, mergeByPropertyStoreTrumpMergePolicyType
}

public enum NSMergePolicy: Sendable {
    case error, rollback, overwrite, mergeByPropertyObjectTrump, mergeByPropertyStoreTrump

    public init(merge type: NSMergePolicyType) {
        self =
            switch type {
            case .errorMergePolicyType: .error
            case .rollbackMergePolicyType: .rollback
            case .overwriteMergePolicyType: .overwrite
            case .mergeByPropertyObjectTrumpMergePolicyType: .mergeByPropertyObjectTrump
            case .mergeByPropertyStoreTrumpMergePolicyType: .mergeByPropertyStoreTrump
            }
    }
}

public enum NSQueryGenerationToken: Sendable { case current }

// swift-format-ignore: AlwaysUseLowerCamelCase
public let NSMergeByPropertyObjectTrumpMergePolicy: NSMergePolicy = .mergeByPropertyObjectTrump
// swift-format-ignore: AlwaysUseLowerCamelCase
public let NSMergeByPropertyStoreTrumpMergePolicy: NSMergePolicy = .mergeByPropertyStoreTrump

/// `automaticallyMergesChangesFromParent`, `concurrencyType`, `name` and `undoManager` have no effect: a container's contexts share their objects.
public final class NSManagedObjectContext: NSObject, @unchecked Sendable {
    public enum ConcurrencyType: Sendable {
        case mainQueue, privateQueue, mainQueueConcurrencyType, privateQueueConcurrencyType
    }

    public static let didSaveObjectsNotification: Notification.Name = .NSManagedObjectContextDidSave
    public static let didChangeObjectsNotification: Notification.Name = .NSManagedObjectContextObjectsDidChange

    public var automaticallyMergesChangesFromParent: Bool = false
    public var mergePolicy: NSMergePolicy = .error
    public var name: String?
    /// It has no effect.
    public var transactionAuthor: String?
    /// It has no effect.
    public var shouldDeleteInaccessibleFaults: Bool = true
    public var undoManager: UndoManager?
    /// It has no effect.
    public var stalenessInterval: TimeInterval = -1
    /// It has no effect.
    public var retainsRegisteredObjects: Bool = false
    public var parent: NSManagedObjectContext? {
        didSet { if let parent { (store, model) = (parent.store, parent.model) } }
    }
    private(set) var store: ObjectStore = ObjectStore()
    private(set) var model: NSManagedObjectModel?
    private var subscription: AnyCancellable?

    public init(concurrencyType: ConcurrencyType = .mainQueue) {}

    init(model: NSManagedObjectModel) {
        self.model = model
        super.init()
        subscription = store.processed.sink { [weak self] _ in
            NotificationCenter.default.post(name: .NSManagedObjectContextObjectsDidChange, object: self)
        }
    }

    public var insertedObjects: Set<NSManagedObject> { Set(store.objects).subtracting(store.savedObjects) }
    public var deletedObjects: Set<NSManagedObject> { store.savedObjects.subtracting(store.objects) }
    public var updatedObjects: Set<NSManagedObject> {
        store.changed.intersection(store.savedObjects).intersection(store.objects)
    }

    public var registeredObjects: Set<NSManagedObject> { Set(store.objects) }

    /// It has no effect: all contexts of a container share their objects.
    public func setQueryGenerationFrom(_ generation: NSQueryGenerationToken?) throws {}
    /// It has no effect: all contexts of a container share their objects.
    public static func mergeChanges(
        fromRemoteContextSave changes: [AnyHashable: Any], into contexts: [NSManagedObjectContext]
    ) {}
    public func processPendingChanges() { store.processChanges() }
    public func reset() { store.rollBack() }
    public func refreshAllObjects() {}

    /// It has no effect: all contexts of a container share their objects.
    public func refresh(_ object: NSManagedObject, mergeChanges: Bool) {}

    /// It has no effect: all contexts of a container share their objects.
    public func mergeChanges(fromContextDidSave notification: Notification) {}

    /// It has no effect: every identifier is permanent.
    public func obtainPermanentIDs(for objects: [NSManagedObject]) throws {}

    public var hasChanges: Bool { !store.changed.isEmpty }

    public func insert(_ object: NSManagedObject) {
        // Another context may be gone before its objects are.
        object.managedObjectContext = parent ?? self
        store.objects.append(object)
        store.noteChange(of: object)
    }

    public func delete(_ object: NSManagedObject) {
        if store.objects.contains(object) { object.prepareForDeletion() }
        guard let index = store.objects.firstIndex(of: object) else { return }
        store.objects.remove(at: index)
        store.noteChange(of: object)
        for relationship in object.entity.relationships {
            for other in object.related(relationship["name"] ?? "") {
                object.link(other, by: relationship["name"] ?? "", isLinked: false)
                if relationship["deletionRule"] == "Cascade" { delete(other) }
            }
        }
    }

    public func save() throws {
        for object in store.objects where store.changed.contains(object) {
            object.willSave()
            try validate(object)
        }
        store.processChanges()
        store.save()
        NotificationCenter.default.post(name: .NSManagedObjectContextDidSave, object: self)
    }

    public func rollback() { store.rollBack() }
    public func object(with id: NSManagedObjectID) -> NSManagedObject {
        store.objects.first { $0.objectID === id } ?? NSManagedObject()
    }
    public func count<Result>(for request: NSFetchRequest<Result>) throws -> Int { try fetch(request).count }

    public func existingObject(with id: NSManagedObjectID) throws -> NSManagedObject {
        guard let found = store.objects.first(where: { $0.objectID === id }) else {
            throw CocoaError(.init(rawValue: 133_000))
        }
        return found
    }

    public func fetch<Result>(_ request: NSFetchRequest<Result>) throws -> [Result] {
        let matching = store.objects.filter {
            $0.entity.isKind(of: request.entityName ?? "") && request.predicate?.evaluate(with: $0) != false
        }
        let sorted = matching.sorted { left, right in
            (request.sortDescriptors ?? []).lazy.map { $0.compare(left, to: right) }.first { $0 != .orderedSame }
                == .orderedAscending
        }
        return sorted.dropFirst(request.fetchOffset).prefix(request.fetchLimit > 0 ? request.fetchLimit : .max)
            .compactMap { $0 as? Result }
    }

    @discardableResult
    public func execute(_ request: NSBatchDeleteRequest) throws -> NSPersistentStoreResult {
        let objects = try fetch(request.fetchRequest).compactMap { $0 as? NSManagedObject }
        for object in objects { delete(object) }
        let results: [NSBatchDeleteRequestResultType: Any] = [
            .resultTypeObjectIDs: objects.map(\.objectID), .resultTypeCount: objects.count,
        ]
        return NSBatchDeleteResult(results[request.resultType] ?? true)
    }

    public func perform(_ block: @escaping () -> Void) {
        nonisolated(unsafe) let block = block
        DispatchQueue.main.async { block() }
    }

    public func perform<Result>(_ block: () throws -> Result) async rethrows -> Result { try block() }
    public func performAndWait<Result>(_ block: () throws -> Result) rethrows -> Result { try block() }

    private func validate(_ object: NSManagedObject) throws {
        for attribute in object.entity.attributes
        where attribute["optional"] != "YES" && attribute["usesScalarValueType"] != "YES"
            && object.values[attribute["name"] ?? ""] == nil
        {
            throw NSError(
                domain: NSCocoaErrorDomain, code: 1570,
                userInfo: [NSLocalizedDescriptionKey: "\(attribute["name"] ?? "") is a required value."])
        }
        for keys in object.entity.uniqueKeys {
            guard
                let twin = store.objects.first(where: { other in
                    other.entity === object.entity
                        && keys.allSatisfy { KeyValue.order(other.values[$0], object.values[$0]) == .orderedSame }
                }), twin !== object
            else { continue }
            guard mergePolicy != .error else { throw CocoaError(.init(rawValue: 133_021)) }
            delete([.mergeByPropertyObjectTrump, .overwrite].contains(mergePolicy) ? twin : object)
        }
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
extension Notification.Name {
    public static let NSManagedObjectContextDidSave: Self = Self("NSManagingContextDidSaveChangesNotification")
    public static let NSManagedObjectContextObjectsDidChange: Self = Self(
        "NSObjectsChangedInManagingContextNotification")
    public static let NSPersistentStoreRemoteChange: Self = Self("NSPersistentStoreRemoteChangeNotification")
}

/// `includesPropertyValues`, `relationshipKeyPathsForPrefetching`, `fetchBatchSize` and `returnsObjectsAsFaults` have no effect: all objects are in memory.
public final class NSFetchRequest<Result>: NSObject {
    public var entityName: String?
    public var predicate: NSPredicate?
    public var sortDescriptors: [NSSortDescriptor]?
    public var fetchLimit: Int = 0
    public var fetchOffset: Int = 0
    public var fetchBatchSize: Int = 0
    public var returnsObjectsAsFaults: Bool = true

    public var includesPropertyValues: Bool = true
    public var relationshipKeyPathsForPrefetching: [String]?
    public var entity: NSEntityDescription? { didSet { entityName = entity?.name } }

    public override init() {}

    public init(entityName: String) {
        self.entityName = entityName
        _ = (Result.self as? NSManagedObject.Type)?.entity()
    }
}

public enum NSBatchDeleteRequestResultType: Sendable { case resultTypeStatusOnly, resultTypeObjectIDs, resultTypeCount }

public class NSPersistentStoreResult: NSObject {}

public final class NSBatchDeleteResult: NSPersistentStoreResult {
    public let result: Any?

    fileprivate init(_ result: Any) { self.result = result }
}

public final class NSBatchDeleteRequest {
    public var resultType: NSBatchDeleteRequestResultType = .resultTypeStatusOnly
    public let fetchRequest: NSFetchRequest<any NSFetchRequestResult>

    public init(fetchRequest: NSFetchRequest<any NSFetchRequestResult>) { self.fetchRequest = fetchRequest }
}
