/// What code can need without naming it.
enum ImplicitUse {
    /// Protocols and base types whose every requirement is in `members`. A type that inherits from any other outside
    /// name keeps all its members, since dropping one could silently bring a default into use.
    static let understoodSupertypes: Set<String> = [
        "View", "ViewModifier", "PreviewProvider", "App", "Scene", "ObservableObject", "Observable", "Identifiable",
        "Equatable", "Hashable", "Comparable", "Codable", "Decodable", "Encodable", "CaseIterable", "Sendable", "Error",
        "LocalizedError", "CustomStringConvertible", "RawRepresentable", "AnyObject", "NSObject", "String", "Int",
        "Double", "CGFloat",
    ]

    static let members: Set<String> = [
        "body", "Body", "Content", "previews", "Previews", "objectWillChange", "ObjectWillChangePublisher", "id", "ID",
        "hash", "hashValue", "isEqual", "encode", "CodingKeys", "allCases", "AllCases", "errorDescription",
        "failureReason", "recoverySuggestion", "helpAnchor", "description", "debugDescription", "rawValue", "RawValue",
        "callAsFunction", "appendInterpolation", "unownedExecutor",
    ]

    /// Attributes that make the compiler call members of its own accord.
    static let attributes: Set<String> = [
        "propertyWrapper", "resultBuilder", "dynamicMemberLookup", "dynamicCallable", "globalActor",
    ]

    /// Types to which an extension can add what generated code calls: an interpolation, a builder's step, a way to
    /// decode, or a default for a requirement.
    static let hosts: Set<String> = [
        "StringInterpolation", "DefaultStringInterpolation", "ViewBuilder", "ToolbarContentBuilder",
        "KeyedDecodingContainer", "KeyedDecodingContainerProtocol", "KeyedEncodingContainer",
        "KeyedEncodingContainerProtocol",
    ]

    /// Protocols that a type adopts by adopting another, or by being an enumeration.
    static let impliedProtocols: [String] = ["Equatable", "Hashable", "Decodable", "Encodable", "Error"]

    /// Types that literals, inference and view builders bring in.
    static let types: [String] = [
        "View", "String", "Int", "Double", "CGFloat", "Bool", "Array", "Dictionary", "Set", "Optional", "Sequence",
        "Collection", "RandomAccessCollection", "StringProtocol",
        "RawRepresentable", "Identifiable", "Binding", "Color",
    ]
}

extension String {
    /// One of a part's references as the name that it declares.
    var withoutDot: String {
        utf8.first == UInt8(ascii: ".") && utf8.count > 1 && utf8.last != UInt8(ascii: ".") ? String(dropFirst()) : self
    }
}
