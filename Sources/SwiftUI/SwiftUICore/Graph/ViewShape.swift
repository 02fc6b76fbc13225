@_spi(Reflection) import Swift

/// What the graph needs to know of a view's or a modifier's type: where its dynamic properties are, and how to
/// tell that two values of it are the same.
@MainActor
package final class ViewShape {
    struct Property {
        let name: String
        let offset: Int
        let type: any DynamicProperty.Type
    }

    private static var known: [ObjectIdentifier: ViewShape] = [:]
    private static let dynamicProperties = ConformanceIndex(of: (any DynamicProperty).self)

    let type: Any.Type
    package let isBuiltIn: Bool
    /// Those inside a custom dynamic property come before it, so that its `update()` finds them ready.
    let properties: [Property]
    private lazy var comparison: ValueComparison = ValueComparison.of(type)

    static func of(_ type: Any.Type) -> ViewShape {
        if let shape = known[ObjectIdentifier(type)] { return shape }
        let shape = ViewShape(type)
        known[ObjectIdentifier(type)] = shape
        return shape
    }

    private init(_ type: Any.Type) {
        self.type = type
        isBuiltIn = TypeName(type).isBuiltIn
        properties = Self.properties(of: type, prefix: "", base: 0)
    }

    private static func properties(of type: Any.Type, prefix: String, base: Int) -> [Property] {
        var found: [Property] = []
        let ignoringUnknownKinds = _EachFieldOptions(rawValue: 2)
        _forEachField(of: type, options: ignoringUnknownKinds) { label, offset, fieldType, kind in
            guard kind == .struct,
                let propertyType = dynamicProperties.candidate(fieldType) as? any DynamicProperty.Type
            else { return true }
            let name = prefix + String(cString: label).drop { $0 == "_" }
            if !propertyType._isPrimitive {
                found += properties(of: fieldType, prefix: name + ".", base: base + offset)
            }
            found.append(Property(name: name, offset: base + offset, type: propertyType))
            return true
        }
        return found
    }

    func install(_ slots: [PropertySlot], in value: UnsafeMutableRawPointer) {
        func install<P: DynamicProperty>(_ type: P.Type, at address: UnsafeMutableRawPointer, _ slot: PropertySlot) {
            address.assumingMemoryBound(to: P.self).pointee._install(in: slot)
        }
        for (property, slot) in zip(properties, slots) { install(property.type, at: value + property.offset, slot) }
    }

    func areSame<Value>(_ a: Value, _ b: Value) -> Bool {
        withUnsafePointer(to: a) { a in withUnsafePointer(to: b) { b in comparison.areSame(a, b) } }
    }
}
