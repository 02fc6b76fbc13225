import FoundationAdditions
import SourceTables
import SwiftUI

public final class NSEntityDescription: NSObject, @unchecked Sendable {
    /// The classes that the scene has named so far, since none can be looked up by its name.
    nonisolated(unsafe) static var classes: [String: NSManagedObject.Type] = [:]

    public var name: String?
    /// Without its module.
    public var managedObjectClassName: String! {
        didSet { managedObjectClassName = managedObjectClassName?.split(separator: ".").last.map(String.init) }
    }
    /// Those of a model that is built in code.
    public var properties: [NSPropertyDescription] = []
    public fileprivate(set) weak var superentity: NSEntityDescription?
    private let own: DataModelFile.Entity?

    init(_ entity: DataModelFile.Entity) {
        (name, managedObjectClassName, own) = (entity.name, entity.className, entity)
    }

    public override init() { (managedObjectClassName, own) = ("NSManagedObject", nil) }

    /// For a class whose model has not been loaded yet.
    init(className: String) { (name, managedObjectClassName, own) = (className, className, nil) }

    public static func entity(forEntityName name: String, in context: NSManagedObjectContext) -> NSEntityDescription? {
        context.model?.entitiesByName[name]
    }

    public static func insertNewObject(forEntityName name: String, into context: NSManagedObjectContext)
        -> NSManagedObject
    {
        guard let entity = entity(forEntityName: name, in: context) else {
            fatalError("The model has no entity named \(name).")
        }
        return (classes[entity.managedObjectClassName] ?? NSManagedObject.self).init(
            entity: entity, insertInto: context)
    }

    var attributes: [DataModelFile.Fields] {
        (superentity?.attributes ?? []) + (own?.attributes ?? [])
            + properties.filter { $0 is NSAttributeDescription }.map(\.fields)
    }
    var relationships: [DataModelFile.Fields] {
        (superentity?.relationships ?? []) + (own?.relationships ?? [])
            + properties.filter { $0 is NSRelationshipDescription }.map(\.fields)
    }
    var uniqueKeys: [[String]] { own?.uniqueKeys ?? [] }

    func isKind(of name: String) -> Bool {
        self.name == name || managedObjectClassName == name || superentity?.isKind(of: name) == true
    }
}

public final class NSManagedObjectModel: NSObject, @unchecked Sendable {
    public var entities: [NSEntityDescription]

    public override init() { entities = [] }

    public var entitiesByName: [String: NSEntityDescription] {
        Dictionary(entities.map { ($0.name ?? "", $0) }) { first, _ in first }
    }

    /// - Parameter name: Nil takes all of the project's models.
    init(named name: String?) {
        let files = Resources.provider?.paths(ofFile: "contents", extension: "") ?? []
        let folders = Set(files.map { URL(filePath: $0).deletingLastPathComponent().deletingLastPathComponent() })
            .filter {
                $0.pathExtension == "xcdatamodeld"
                    && (name ?? $0.deletingPathExtension().lastPathComponent)
                        == $0.deletingPathExtension().lastPathComponent
            }
        let described = folders.map(\.path).sorted().compactMap(DataModelFile.contents).flatMap(DataModelFile.entities)
        if described.isEmpty { Fidelity.report(.missing, "the Core Data model \"\(name ?? "")\"", lasts: true) }
        entities = described.map(NSEntityDescription.init)
        for (entity, file) in zip(entities, described) {
            entity.superentity = entities.first { $0.name == file.fields["parentEntity"] }
        }
    }

    public convenience init?(contentsOf url: URL) { self.init(named: url.deletingPathExtension().lastPathComponent) }

    /// `bundles` has no effect: all of the project's models are merged.
    public static func mergedModel(from bundles: [Bundle]?) -> NSManagedObjectModel? {
        NSManagedObjectModel(named: nil)
    }
}
