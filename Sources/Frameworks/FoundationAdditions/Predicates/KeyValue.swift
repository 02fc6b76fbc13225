import SwiftUI

/// An object whose values can be had by their names.
package protocol KeyValueReadable {
    func value(forKey key: String) -> Any?
}

/// Reads and compares values as predicates and sort descriptors do.
package enum KeyValue {
    package static func value(at path: some Sequence<Substring>, of object: Any?) -> Any? {
        path.reduce(plain(object)) { object, key in
            guard let object, key.uppercased() != "SELF" else { return object }
            if let all = members(of: object) {
                return key == "@count" ? all.count : all.compactMap { value(at: [key], of: $0) }
            }
            if key == "length", let text = object as? String { return text.utf16.count }
            if let keyed = object as? any KeyValueReadable { return plain(keyed.value(forKey: String(key))) }
            return plain(
                (object as? [String: Any])?[String(key)]
                    ?? Mirror(reflecting: object).children.first { $0.label == String(key) }?.value)
        }
    }

    /// Nothing comes before all else. Nil where the two cannot be ordered.
    package static func order(_ left: Any?, _ right: Any?) -> ComparisonResult? {
        func compare<Value: Comparable>(_ left: Value, _ right: Value) -> ComparisonResult {
            left < right ? .orderedAscending : left > right ? .orderedDescending : .orderedSame
        }
        guard let left = plain(left), let right = plain(right) else {
            return compare(plain(left) == nil ? 0 : 1, plain(right) == nil ? 0 : 1)
        }
        if let left = number(left), let right = number(right) { return compare(left, right) }
        if let left = text(left), let right = text(right) { return compare(left, right) }
        return (left as? AnyHashable).map { $0 == right as? AnyHashable } == true ? .orderedSame : nil
    }

    static func members(of value: Any?) -> [Any]? {
        (value as? NSSet)?.allObjects ?? (value as? NSOrderedSet)?.array ?? value as? [Any]
            ?? (value as? Set<AnyHashable>).map { $0.map(\.base) }
    }

    static func text(_ value: Any?) -> String? {
        value as? String ?? (value as? UUID)?.uuidString ?? (value as? NSUUID)?.uuidString
            ?? (value as? URL)?.absoluteString
    }

    /// Without the optionals around it.
    package static func plain(_ value: Any?) -> Any? {
        guard let value, case let mirror = Mirror(reflecting: value) else { return nil }
        return mirror.displayStyle == .optional ? plain(mirror.children.first?.value) : value is NSNull ? nil : value
    }

    private static func number(_ value: Any) -> Double? {
        switch value {
        case let flag as Bool: flag ? 1 : 0
        case let integer as any BinaryInteger: Double(Int64(clamping: integer))
        case let real as Double: real
        case let real as Float: Double(real)
        case let real as CGFloat: Double(real)
        case let boxed as NSNumber: boxed.doubleValue
        case let decimal as Decimal: NSDecimalNumber(decimal: decimal).doubleValue
        case let date as Date: date.timeIntervalSinceReferenceDate
        case let date as NSDate: date.timeIntervalSinceReferenceDate
        default: nil
        }
    }
}

extension NSSortDescriptor {
    public convenience init(key: String?, ascending: Bool) {
        let path = (key ?? "SELF").split(separator: ".")
        self.init(ascending: ascending) { KeyValue.value(at: path, of: $0) }
    }

    /// The selector is known by its name, which is that of one of the ways to compare strings.
    public convenience init(key: String?, ascending: Bool, selector: Selector?) {
        let (path, name) = ((key ?? "SELF").split(separator: "."), selector?.description.lowercased() ?? "")
        self.init(keyPath: \NSObject.self, ascending: ascending) { left, right in
            let (left, right) = (KeyValue.value(at: path, of: left), KeyValue.value(at: path, of: right))
            guard let one = left as? String, let other = right as? String else {
                return KeyValue.order(left, right) ?? .orderedSame
            }
            return name.contains("standard")
                ? one.localizedStandardCompare(other)
                : one.compare(
                    other, options: name.contains("insensitive") ? .caseInsensitive : [],
                    locale: name.contains("localized") ? .current : nil)
        }
    }

    public convenience init<Root, Value>(keyPath: KeyPath<Root, Value>, ascending: Bool) {
        self.init(ascending: ascending) { ($0 as? Root)?[keyPath: keyPath] }
    }

    private convenience init(ascending: Bool, reading read: @escaping (Any) -> Any?) {
        self.init(keyPath: \NSObject.self, ascending: ascending) { KeyValue.order(read($0), read($1)) ?? .orderedSame }
    }
}

extension NSPredicate {
    public convenience init(format: String, _ arguments: Any?...) {
        self.init(format: format, argumentArray: arguments.map { $0 as Any })
    }

    public convenience init(format: String, argumentArray: [Any]?) {
        guard let test = PredicateParser.parse(format, arguments: argumentArray ?? []) else {
            Fidelity.ignore("the predicate \"\(format)\"", lasts: true)
            self.init(value: false)
            return
        }
        self.init { object, _ in test(object) }
    }
}
