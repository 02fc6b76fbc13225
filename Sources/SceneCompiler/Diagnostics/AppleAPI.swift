import Support

/// The names in Apple's SDK, to tell API that this previewer lacks from a mistake in the scene.
enum AppleAPI {
    private static let sections: [String: Set<String>] = {
        let bytes = [UInt8](contentsOfFile: Installation.asset("apple-api.txt").path) ?? []
        var sections: [String: Set<String>] = [:]
        var current = ""
        for line in bytes.split(separator: .newline) where line.first != .hash {
            let words = line.split(separator: .space).map { String(decoding: $0, as: UTF8.self) }
            if words.first?.hasPrefix("[") == true {
                current = words[0]
            } else {
                sections[current, default: []].formUnion(words)
            }
        }
        return sections
    }()

    private static let prefixes = [
        "UI", "NS", "CG", "CA", "CF", "CI", "CL", "CM", "CN", "CT", "CK", "CV", "MK", "AV", "WK", "SK", "SF", "SCN",
        "PH",
        "PK", "HK", "LA", "UN", "AS", "ML", "MF", "MP", "VN", "EK", "QL", "MTL", "PDF", "Sec", "kSec", "kCG", "kCF",
        "kCL",
        "objc_", "GK", "NL", "NW", "LP", "CSSearchable", "MX", "CB", "CH", "WC", "BGTask", "kUT",
    ]

    /// What `canImport` finds on iOS.
    static var frameworks: Set<String> { sections["[frameworks]"] ?? [] }

    /// SwiftUI's own types, modifiers, keys and members.
    static var swiftUI: Set<String> { sections["[swiftui]"] ?? [] }

    /// The version of iOS that brought each name.
    static let arrivals: [String: [Int]] = family("since").reduce(into: [:]) { all, section in
        for name in section.value { all[name] = section.key.versionNumbers }
    }
    /// The module that must be imported for each name.
    static let homes: [String: String] = family("import").reduce(into: [:]) { all, section in
        for name in section.value { all[name] = section.key }
    }
    /// The modifiers of what stands in a builder and is no view, by the name of its kind.
    static let contentModifiers: [String: Set<String>] = family("content")

    /// The sections `[family.KEY]`.
    private static func family(_ name: String) -> [String: Set<String>] {
        sections.reduce(into: [:]) { all, section in
            if section.key.hasPrefix("[\(name).") {
                all[String(section.key.dropFirst(name.count + 2).dropLast())] = section.value
            }
        }
    }

    static func isPlain(_ name: String) -> Bool { sections["[plain]"]?.contains(name) == true }

    static func isClosed(_ type: String) -> Bool { sections["[closed]"]?.contains(type) == true }

    static func isComplete(_ name: String) -> Bool { sections["[complete]"]?.contains(name) == true }

    static func knows(_ name: String) -> Bool {
        swiftUI.contains(name) || sections["[foundation]"]?.contains(name) == true
            || sections["[combine]"]?.contains(name) == true || isOfOtherFramework(name)
    }

    /// Which of the modules that every file sees here has a known name.
    static func home(of name: String) -> String {
        if sections["[combine]"]?.contains(name) == true { return "Combine" }
        return sections["[foundation]"]?.contains(name) == true ? "Foundation" : "SwiftUI"
    }

    static func isOfOtherFramework(_ name: String) -> Bool {
        sections["[other]"]?.contains(name) == true || hasFrameworkPrefix(name)
    }

    static func hasFrameworkPrefix(_ name: String) -> Bool {
        prefixes.contains { name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true }
            && name.contains(where: \.isLowercase)
    }

    /// Whether only some kinds of view have this modifier, so that using it on another is a mistake on iOS too.
    static func isSpecific(_ name: String) -> Bool {
        sections["[specific]"]?.contains(name) == true
    }
}
