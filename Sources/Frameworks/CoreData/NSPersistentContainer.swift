// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import FoundationAdditions
import SwiftUI

public let NSInMemoryStoreType: String = "InMemory"
public let NSMigratePersistentStoresAutomaticallyOption: String = "NSMigratePersistentStoresAutomaticallyOption"
public let NSInferMappingModelAutomaticallyOption: String = "NSInferMappingModelAutomaticallyOption"
public let NSPersistentStoreFileProtectionKey: String = "NSPersistentStoreFileProtectionKey"
public let NSDeletedObjectsKey: String = "deleted"
public let NSInsertedObjectsKey: String = "inserted"
public let NSUpdatedObjectsKey: String = "updated"
public let NSSQLiteStoreType: String = "SQLite"
public let NSPersistentHistoryTrackingKey: String = "NSPersistentHistoryTrackingKey"
public let NSPersistentStoreRemoteChangeNotificationPostOptionKey: String =
    "NSPersistentStoreRemoteChangeNotificationOptionKey"

/// It has no effect, as on a phone without an iCloud account.
public final class NSPersistentCloudKitContainerOptions: NSObject {
    public enum Scope: Sendable { case `public`, `private`, shared }

    public var databaseScope: Scope = .private

    public init(containerIdentifier: String) {}
}

/// Its settings have no effect: every store is in memory, and starts empty.
public final class NSPersistentStoreDescription: NSObject {
    public var url: URL?
    public var type: String = "SQLite"
    public var shouldMigrateStoreAutomatically: Bool = true
    public var shouldInferMappingModelAutomatically: Bool = true
    public var shouldAddStoreAsynchronously: Bool = false
    public var cloudKitContainerOptions: NSPersistentCloudKitContainerOptions?
    public var configuration: String?

    public init(url: URL? = nil) { self.url = url }

    public func setOption(_ option: NSObject?, forKey key: String) {}
}

open class NSPersistentContainer: NSObject, @unchecked Sendable {
    public let name: String
    public let managedObjectModel: NSManagedObjectModel
    public let viewContext: NSManagedObjectContext
    public var persistentStoreDescriptions: [NSPersistentStoreDescription] = [NSPersistentStoreDescription()]

    public init(name: String, managedObjectModel model: NSManagedObjectModel) {
        (self.name, managedObjectModel, viewContext) = (name, model, NSManagedObjectContext(model: model))
    }

    public convenience init(name: String) {
        self.init(name: name, managedObjectModel: NSManagedObjectModel(named: name))
    }

    public func loadPersistentStores(completionHandler: @escaping (NSPersistentStoreDescription, (any Error)?) -> Void)
    {
        for store in persistentStoreDescriptions { completionHandler(store, nil) }
    }

    open class func defaultDirectoryURL() -> URL { .applicationSupportDirectory }

    public func newBackgroundContext() -> NSManagedObjectContext {
        let context = NSManagedObjectContext()
        context.parent = viewContext
        return context
    }

    public func performBackgroundTask<Result>(_ block: (NSManagedObjectContext) throws -> Result) async rethrows
        -> Result
    { try block(newBackgroundContext()) }

    public func performBackgroundTask(_ block: @escaping (NSManagedObjectContext) -> Void) {
        let context = newBackgroundContext()
        context.perform { block(context) }
    }
}

/// Nothing is synchronised, as on a phone with no iCloud account.
open class NSPersistentCloudKitContainer: NSPersistentContainer, @unchecked Sendable {
    public static let eventChangedNotification: Notification.Name = .init(
        "NSPersistentCloudKitContainerEventChangedNotification")
}
