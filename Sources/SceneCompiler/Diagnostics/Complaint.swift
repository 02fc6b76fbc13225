/// What an error message says is wrong, as far as that bears on whose fault it is.
enum Complaint: Equatable {
    /// No type, function, variable, attribute or macro has this name.
    case unknownName(String)
    /// The owner is the outermost name of the type that was searched.
    case unknownMember(String, owner: String)
    /// It exists, but not on Linux.
    case unavailable(String)
    case unknownLabel(String)
    case needsObjectiveC
    case overridesNothing
    /// Build settings or the compiler's version decide such an error.
    case dependsOnSettings
    case tooComplex
    case other

    private static let settingPhrases = [
        "actor-isolated", "failed to produce diagnostic",
        "without initializing all",
    ]

    init(_ message: String) {
        let quoted = Self.quotations(in: message)
        let name = String((quoted.first ?? "").trimmingPrefix("$"))
        if ["cannot find ", "unknown attribute ", "no macro named "].contains(where: message.hasPrefix), !quoted.isEmpty
        {
            self = .unknownName(name)
        } else if message.contains(" has no member ") || message.contains(" has no dynamic member "), quoted.count >= 2
        {
            let isDynamic = message.contains("key path from root type")
            let member = quoted[quoted.count - (isDynamic ? 2 : 1)]
            self = .unknownMember(
                String(member.trimmingPrefix("$")), owner: Self.owner(isDynamic ? quoted[quoted.count - 1] : name))
        } else if message.contains("' is not a member type of "), quoted.count >= 2 {
            self = .unknownMember(name, owner: Self.owner(quoted[1]))
        } else if message.hasPrefix("cannot infer contextual base in reference to member") {
            self = .unknownMember(name, owner: "")
        } else if message.contains("' is unavailable") || message.contains("swift-corelibs-foundation") {
            self = .unavailable(String(name.prefix { $0 != "(" }))
        } else if message.contains(" does not override ") {
            self = .overridesNothing
        } else if message.hasPrefix("extra argument '") {
            self = .unknownLabel(name)
        } else if message.contains("unable to type-check") {
            self = .tooComplex
        } else if Self.settingPhrases.contains(where: { message.contains($0) }) {
            self = .dependsOnSettings
        } else {
            self = message.contains("Objective-C") ? .needsObjectiveC : .other
        }
    }

    /// Whether a name is missing, which no other error can be the cause of.
    var isAboutName: Bool {
        switch self {
        case .unknownName, .unavailable: true
        case .unknownMember(_, let owner): !owner.isEmpty
        default: false
        }
    }

    static func quotations(in message: String) -> [String] {
        message.split(separator: "'", omittingEmptySubsequences: false).enumerated()
            .filter { !$0.offset.isMultiple(of: 2) }.map { String($0.element) }
    }

    private static func owner(_ type: String) -> String {
        // What an unknown function's arguments are taken for.
        if type == "Any" { return "" }
        if type.hasSuffix("?") { return "Optional" }
        if type.hasPrefix("[") { return "Collection" }
        var type = Substring(type)
        for prefix in ["(", "any ", "some ", Toolchain.sceneModule + "."] { type = type.trimmingPrefix(prefix) }
        return String(type.prefix { $0.isLetter || $0.isNumber || $0 == "_" })
    }
}
