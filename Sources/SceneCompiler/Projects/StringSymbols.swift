import Support

/// The members of `LocalizedStringResource` that Xcode generates for the manual keys of string catalogs.
enum StringSymbols {
    /// - Parameter declared: The members that the project adds itself.
    static func source(forCatalogs catalogs: [String], declared: Set<String>) -> String {
        var (text, seen) = ("", declared)
        for path in catalogs.sorted() {
            guard let manual = JSONValue.read(ManualKeys.self, fromFile: path)?.texts else { continue }
            let table = String(path.lastPathName.dropLast(".xcstrings".count))
            let scope = table == "Localizable" ? "" : AssetSymbols.identifier(for: table[...], isType: true)
            if !scope.isEmpty, !manual.isEmpty, seen.insert(scope).inserted {
                text += "extension LocalizedStringResource { enum `\(scope)` {} }\n"
            }
            for (key, original) in manual.sorted(by: { $0.key < $1.key }) {
                let name = AssetSymbols.identifier(for: key.replacing(specifier, with: " ")[...], isType: false)
                guard seen.insert(scope.isEmpty ? name : scope + "." + name).inserted else { continue }
                let format = format(in: original) ?? key
                text +=
                    "extension LocalizedStringResource\(scope.isEmpty ? "" : ".`\(scope)`") { \(member(name, key: key, format: format, table: table)) }\n"
            }
        }
        return text
    }

    /// Its position, its name and its conversion. Parsing the pattern for each key would be most of reading a project.
    private nonisolated(unsafe) static let specifier = /%(?:(\d)\$)?(?:\((\w+)\))?(?:\.\d+)?(?:ll|l)?([@diuf])/

    /// Of all the variations, the one with the most arguments.
    private static func format(in value: JSONValue) -> String? {
        if var format = value["stringUnit"]["value"].string {
            for (name, substitution) in value["substitutions"].object {
                format.replace("%#@\(name)@", with: "%(\(name))\(substitution["formatSpecifier"].string ?? "lld")")
            }
            return format
        }
        return value.object.sorted { $0.key < $1.key }.compactMap { format(in: $0.value) }.max {
            $0.ranges(of: specifier).count < $1.ranges(of: specifier).count
        }
    }

    private static func member(_ name: String, key: String, format: String, table: String) -> String {
        var arguments: [Int: String] = [:]
        for (index, match) in format.matches(of: specifier).enumerated() {
            let position = match.1.flatMap { Int($0) } ?? index + 1
            arguments[position] =
                "\(match.2.map { "`\($0)`" } ?? "_") value\(position): \(match.3 == "@" ? "String" : match.3 == "f" ? "Double" : "Int")"
        }
        let ordered = arguments.sorted { $0.key < $1.key }
        // The catalog has the text. The default only carries the arguments, in the order of their positions.
        let value =
            ordered.isEmpty
            ? format.asLiteral : "\"" + ordered.map { "\\(value\($0.key))" }.joined(separator: " ") + "\""
        let head =
            ordered.isEmpty ? "var `\(name)`:" : "func `\(name)`(\(ordered.map(\.value).joined(separator: ", "))) ->"
        return
            "static \(head) LocalizedStringResource { LocalizedStringResource(\(key.asLiteral), defaultValue: \(value), table: \(table.asLiteral), bundle: ._own(in: #fileID)) }"
    }
}

/// The keys of a catalog that get symbols. Their translations, most of the file, are not decoded.
private struct ManualKeys: Decodable {
    private struct Key: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(_ name: String) { stringValue = name }
        init(stringValue: String) { self.init(stringValue) }
        init?(intValue: Int) { nil }
    }

    /// Each key's entry in the source language.
    private(set) var texts: [String: JSONValue] = [:]

    init(from decoder: any Decoder) throws {
        let catalog = try decoder.container(keyedBy: Key.self)
        let language = (try? catalog.decode(String.self, forKey: Key("sourceLanguage"))) ?? "en"
        let strings = try catalog.nestedContainer(keyedBy: Key.self, forKey: Key("strings"))
        for key in strings.allKeys {
            guard let entry = try? strings.nestedContainer(keyedBy: Key.self, forKey: key) else { continue }
            let isManual = (try? entry.decode(String.self, forKey: Key("extractionState"))) == "manual"
            guard (try? entry.decode(Bool.self, forKey: Key("generatesSymbol"))) ?? isManual else { continue }
            let localizations = try? entry.nestedContainer(keyedBy: Key.self, forKey: Key("localizations"))
            texts[key.stringValue] = (try? localizations?.decode(JSONValue.self, forKey: Key(language))) ?? .null
        }
    }
}
