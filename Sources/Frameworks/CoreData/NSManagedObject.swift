import FoundationAdditions
import SourceTables
import SwiftUI

public protocol NSFetchRequestResult: NSObjectProtocol {}

public final class NSManagedObjectID: NSObject, NSFetchRequestResult, _FormattedAsObject, @unchecked Sendable {
    private let identifier: UUID = UUID()

    public var isTemporaryID: Bool { false }

    public func uriRepresentation() -> URL { URL(string: "x-coredata://\(identifier)")! }
}

open class NSManagedObject: NSObject, NSFetchRequestResult, ObservableObject, KeyValueReadable, _FormattedAsObject {
    public let entity: NSEntityDescription
    public let objectID: NSManagedObjectID = NSManagedObjectID()
    public internal(set) weak var managedObjectContext: NSManagedObjectContext?
    /// A relationship to many is an array.
    var values: [String: Any] = [:]

    public required init(entity: NSEntityDescription, insertInto context: NSManagedObjectContext?) {
        self.entity =
            context?.model?.entities.first { $0 === entity } ?? context?.model?.entities.first {
                $0.managedObjectClassName == entity.managedObjectClassName
            } ?? entity
        super.init()
        for attribute in self.entity.attributes { values[attribute["name"] ?? ""] = Self.defaultValue(of: attribute) }
        for case let attribute as NSAttributeDescription in self.entity.properties {
            values[attribute.name] = attribute.defaultValue
        }
        context?.insert(self)
        awakeFromInsert()
    }

    public convenience init(context: NSManagedObjectContext) { self.init(entity: Self.entity(), insertInto: context) }

    public override convenience init() { self.init(entity: Self.entity(), insertInto: nil) }

    public class func entity() -> NSEntityDescription {
        NSEntityDescription.classes["\(self)"] = self
        return NSEntityDescription(className: "\(self)")
    }

    @_disfavoredOverload
    public class func fetchRequest() -> NSFetchRequest<any NSFetchRequestResult> {
        NSFetchRequest(entityName: "\(self)")
    }

    public var isDeleted: Bool { managedObjectContext?.store.objects.contains(self) != true }
    public var isFault: Bool { false }
    public var isUpdated: Bool { managedObjectContext?.updatedObjects.contains(self) == true }
    public var hasChanges: Bool { managedObjectContext?.store.changed.contains(self) == true }

    open func awakeFromInsert() {}
    open func awakeFromFetch() {}
    open func willSave() {}
    open func prepareForDeletion() {}

    public var isInserted: Bool { managedObjectContext?.insertedObjects.contains(self) == true }

    public func primitiveValue(forKey key: String) -> Any? { values[key] }
    public func setPrimitiveValue(_ value: Any?, forKey key: String) { values[key] = KeyValue.plain(value) }

    /// `key` has no effect.
    public func willChangeValue(forKey key: String) { objectWillChange.send() }

    /// `key` has no effect.
    public func didChangeValue(forKey key: String) { managedObjectContext?.store.noteChange(of: self) }

    /// It has no effect: no object is a fault.
    public func willAccessValue(forKey key: String?) {}

    /// It has no effect: no object is a fault.
    public func didAccessValue(forKey key: String?) {}

    open func value(forKey key: String) -> Any? {
        guard let relationship = relationship(key), relationship["toMany"] == "YES" else { return values[key] }
        return relationship["ordered"] == "YES" ? NSOrderedSet(array: related(key)) : NSSet(array: related(key))
    }

    open func setValue(_ value: Any?, forKey key: String) {
        guard relationship(key) != nil else { return change { values[key] = KeyValue.plain(value) } }
        for old in related(key) { link(old, by: key, isLinked: false) }
        for new in Self.objects(in: KeyValue.plain(value)) { link(new, by: key, isLinked: true) }
    }

    /// What an `@NSManaged` property reads.
    public func _managed<Value>(_ key: String) -> Value {
        let value = value(forKey: key)
        if let value, let wanted = value as? Value { return wanted }
        if let set = Set(related(key).map(AnyHashable.init)) as? Value, relationship(key) != nil { return set }
        if let type = Value.self as? any BinaryInteger.Type {
            return type.init(clamping: (value as? NSNumber)?.int64Value ?? 0) as! Value
        }
        let number = value as? NSNumber ?? 0
        let fallbacks: [Any?] = [nil, number.doubleValue, number.floatValue, number.boolValue, ""]
        for fallback in fallbacks { if let wanted = fallback as? Value { return wanted } }
        fatalError("\(Self.self).\(key) has no value.")
    }

    /// What `addToItems(_:)` and `removeFromItems(_:)` do.
    public func _relate(_ value: Any, by method: String) {
        let isLinked = method.hasPrefix("addTo")
        let title = method.dropFirst(isLinked ? "addTo".count : "removeFrom".count)
        for other in Self.objects(in: value) {
            link(other, by: title.prefix(1).lowercased() + title.dropFirst(), isLinked: isLinked)
        }
    }

    func related(_ key: String) -> [NSManagedObject] { Self.objects(in: values[key]) }

    /// Changes both ends of a relationship.
    func link(_ other: NSManagedObject, by key: String, isLinked: Bool) {
        guard related(key).contains(other) != isLinked, let relationship = relationship(key) else { return }
        if relationship["toMany"] == "YES" {
            change { values[key] = related(key).filter { $0 !== other } + (isLinked ? [other] : []) }
        } else {
            if isLinked, let old = related(key).first { link(old, by: key, isLinked: false) }
            change { values[key] = isLinked ? other : nil }
        }
        if let inverse = relationship["inverseName"] { other.link(self, by: inverse, isLinked: isLinked) }
    }

    private func relationship(_ key: String) -> DataModelFile.Fields? {
        entity.relationships.first { $0["name"] == key }
    }

    private func change(_ body: () -> Void) {
        objectWillChange.send()
        body()
        managedObjectContext?.store.noteChange(of: self)
    }

    private static func objects(in value: Any?) -> [NSManagedObject] {
        if let one = value as? NSManagedObject { return [one] }
        let all =
            (value as? NSSet)?.allObjects ?? (value as? NSOrderedSet)?.array ?? value as? [Any]
            ?? (value as? Set<AnyHashable>)?.map(\.base) ?? []
        return all.compactMap { $0 as? NSManagedObject }
    }

    private static func defaultValue(of attribute: DataModelFile.Fields) -> Any? {
        if let seconds = attribute["defaultDateTimeInterval"].flatMap(Double.init) {
            return Date(timeIntervalSinceReferenceDate: seconds)
        }
        guard let text = attribute["defaultValueString"] else { return nil }
        switch attribute["attributeType"] {
        case "String": return text
        case "Boolean": return text == "YES"
        case "Decimal": return NSDecimalNumber(string: text)
        case "UUID": return UUID(uuidString: text)
        default: return Double(text).map(NSNumber.init(value:))
        }
    }
}
