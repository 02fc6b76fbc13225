import SourceTables
import SwiftUI

/// A part of a model that is built in code. It is read as the same part of a model's file would be.
open class NSPropertyDescription: NSObject {
    open var name: String = ""
    open var isOptional: Bool = true

    var fields: DataModelFile.Fields { ["name": name, "optional": isOptional ? "YES" : "NO"] }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public enum NSAttributeType: Sendable {
    case undefinedAttributeType, integer16AttributeType, integer32AttributeType, integer64AttributeType,
        decimalAttributeType, doubleAttributeType, floatAttributeType, stringAttributeType, booleanAttributeType,
        dateAttributeType, binaryDataAttributeType, UUIDAttributeType, URIAttributeType, transformableAttributeType
}

/// `attributeType`, `valueTransformerName` and `allowsExternalBinaryDataStorage` have no effect: values are kept in memory as they are.
open class NSAttributeDescription: NSPropertyDescription {
    open var attributeType: NSAttributeType = .undefinedAttributeType
    open var valueTransformerName: String?
    open var allowsExternalBinaryDataStorage: Bool = false
    open var defaultValue: Any?
}

public enum NSDeleteRule: Sendable { case noActionDeleteRule, nullifyDeleteRule, cascadeDeleteRule, denyDeleteRule }

/// `destinationEntity` and `minCount` have no effect: nothing checks what is related.
open class NSRelationshipDescription: NSPropertyDescription {
    open weak var destinationEntity: NSEntityDescription?
    open weak var inverseRelationship: NSRelationshipDescription?
    open var minCount: Int = 0
    open var maxCount: Int = 0
    open var isOrdered: Bool = false
    open var deleteRule: NSDeleteRule = .nullifyDeleteRule

    open var isToMany: Bool { maxCount != 1 }

    override var fields: DataModelFile.Fields {
        var all = super.fields
        (all["toMany"], all["ordered"]) = (isToMany ? "YES" : nil, isOrdered ? "YES" : nil)
        (all["inverseName"], all["deletionRule"]) = (
            inverseRelationship?.name, deleteRule == .cascadeDeleteRule ? "Cascade" : nil
        )
        return all
    }
}
