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

    /// Types that literals, inference and view builders bring in.
    static let types: [String] = [
        "View", "String", "Int", "Double", "CGFloat", "Bool", "Array", "Dictionary", "Set", "Optional", "Sequence",
        "Collection", "RandomAccessCollection", "StringProtocol", "StringInterpolation", "DefaultStringInterpolation",
        "RawRepresentable", "Identifiable", "Binding", "Color",
    ]
}
