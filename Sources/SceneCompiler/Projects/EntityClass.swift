import SourceTables

/// The class or the extension that Xcode generates for an entity of Core Data.
enum EntityClass {
    private static let scalars = [
        "Integer 16": "Int16", "Integer 32": "Int32", "Integer 64": "Int64", "Double": "Double", "Float": "Float",
        "Boolean": "Bool", "Date": "TimeInterval",
    ]
    private static let objects = [
        "String": "String", "Date": "Date", "UUID": "UUID", "URI": "URL", "Binary": "Data",
        "Decimal": "NSDecimalNumber", "Transformable": "NSObject",
    ]

    /// - Parameter isDeclared: Whether the project has a class of that name.
    static func source(for entity: DataModelFile.Entity, isDeclared: Bool) -> String {
        let (name, kind) = (entity.className, entity.fields["codeGenerationType"])
        guard isIdentifier(name), kind == "category" && isDeclared || kind == "class" && !isDeclared else { return "" }
        let parent = entity.fields["parentEntity"].flatMap { isIdentifier($0) ? $0 : nil }
        let members =
            [
                "public class func fetchRequest() -> NSFetchRequest<\(name)> { NSFetchRequest(entityName: \(entity.name.asLiteral)) }"
            ]
            + entity.attributes.compactMap(attribute) + entity.relationships.flatMap(relationship)
        let head =
            isDeclared ? "extension \(name)" : "public class \(name): \(parent ?? "NSManagedObject, Identifiable")"
        return "\(head) {\n\(members.joined(separator: "\n"))\n}\n"
    }

    private static func attribute(_ fields: DataModelFile.Fields) -> String? {
        guard let name = fields["name"], isIdentifier(name), let kind = fields["attributeType"] else { return nil }
        let custom = fields["customClassName"].flatMap {
            $0.allSatisfy { $0.isLetter || $0.isNumber || "_.[]: ".contains($0) } ? $0 : nil
        }
        let type =
            (fields["usesScalarValueType"] == "YES" ? scalars[kind] : nil) ?? (custom ?? objects[kind] ?? "NSNumber")
            + "?"
        return "@NSManaged public var `\(name)`: \(type)"
    }

    private static func relationship(_ fields: DataModelFile.Fields) -> [String] {
        guard let name = fields["name"], let other = fields["destinationEntity"], isIdentifier(name),
            isIdentifier(other)
        else { return [] }
        guard fields["toMany"] == "YES" else { return ["@NSManaged public var `\(name)`: \(other)?"] }
        let (set, title) = (
            fields["ordered"] == "YES" ? "NSOrderedSet" : "NSSet", name.prefix(1).uppercased() + name.dropFirst()
        )
        return ["@NSManaged public var `\(name)`: \(set)?"]
            + ["addTo", "removeFrom"].flatMap { verb in
                [other, set].map { "@NSManaged public func \(verb)\(title)(_ value: \($0))" }
            }
    }

    private static func isIdentifier(_ name: String) -> Bool {
        name.first?.isLetter == true && name.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" }
    }
}
