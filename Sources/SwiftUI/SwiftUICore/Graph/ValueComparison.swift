@_spi(Reflection) import Swift

/// Tells whether two values of any one type are the same. Where it cannot know, it says no, which only costs an update.
@MainActor
package struct ValueComparison {
    private static var known: [ObjectIdentifier: ValueComparison] = [:]
    private static let nodeOwned = ConformanceIndex(of: (any NodeOwnedProperty).self)
    private static let indirect = ConformanceIndex(of: (any AnyIndirect).self)
    private static let equatable = ConformanceIndex(of: (any Equatable).self)

    let areSame: (UnsafeRawPointer, UnsafeRawPointer) -> Bool

    package static func areSame(_ a: Any, _ b: Any) -> Bool {
        func compare<Value>(_ a: Value) -> Bool {
            guard type(of: b) == Value.self, let b = b as? Value else { return false }
            return withUnsafePointer(to: a) { a in withUnsafePointer(to: b) { b in of(Value.self).areSame(a, b) } }
        }
        return _openExistential(a, do: compare)
    }

    static func of(_ type: Any.Type) -> ValueComparison {
        if let comparison = known[ObjectIdentifier(type)] { return comparison }
        let comparison = make(type)
        known[ObjectIdentifier(type)] = comparison
        return comparison
    }

    private static func make(_ type: Any.Type) -> ValueComparison {
        // Each node keeps its own state, so a new initial value is no change.
        if nodeOwned.candidate(type) is any NodeOwnedProperty.Type { return ValueComparison { _, _ in true } }
        if let indirect = indirect.candidate(type) as? any AnyIndirect.Type { return indirect.comparison }
        if let equatable = equatable.candidate(type) as? any Equatable.Type { return equality(equatable) }
        var fields: [(offset: Int, comparison: ValueComparison)] = []
        let isComplete = _forEachField(of: type) { _, offset, fieldType, kind in
            // The runtime crashes when it is asked for the fields of an existential.
            fields.append((offset, kind == .existential ? bytes(of: fieldType) : of(fieldType)))
            return true
        }
        guard isComplete, !fields.isEmpty else { return bytes(of: type) }
        return ValueComparison { a, b in fields.allSatisfy { $0.comparison.areSame(a + $0.offset, b + $0.offset) } }
    }

    private static func equality<Value: Equatable>(_ type: Value.Type) -> ValueComparison {
        ValueComparison { a, b in
            a.assumingMemoryBound(to: Value.self).pointee == b.assumingMemoryBound(to: Value.self).pointee
        }
    }

    private static func bytes(of type: Any.Type) -> ValueComparison {
        func size<Value>(_ type: Value.Type) -> Int { MemoryLayout<Value>.size }
        let count = _openExistential(type, do: size)
        return ValueComparison { a, b in memcmp(a, b, count) == 0 }
    }
}

/// A dynamic property whose value lives in the node, whatever the view value says.
package protocol NodeOwnedProperty {}
