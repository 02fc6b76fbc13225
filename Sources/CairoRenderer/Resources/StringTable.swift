import Drawing

/// The entries of a `.strings`, `.stringsdict` or `.xcstrings` file.
struct StringTable {
    /// By language, then by key.
    private(set) var entries: [String: [String: Translation]] = [:]
    private(set) var sourceLanguage: String?

    /// - Parameter device: `iphone` or `ipad`.
    init(_ data: Data, path: String, device: String) throws(ResourceError) {
        if path.hasSuffix(".xcstrings") {
            guard let catalog = try? JSONDecoder().decode(Catalog.self, from: data) else {
                throw .broken("not a string catalog")
            }
            sourceLanguage = catalog.sourceLanguage
            for (key, entry) in catalog.strings {
                for (language, value) in entry.localizations ?? [:] {
                    entries[language, default: [:]][key] = value.translation(in: language, on: device)
                }
            }
            return
        }
        let language = Self.language(ofFile: path)
        entries[language] = try Self.propertyList(data).compactMapValues {
            Self.translation(of: $0, in: language, on: device)
        }
    }

    private static func translation(of value: Any, in language: String, on device: String) -> Translation? {
        guard let rules = value as? [String: Any] else {
            return (value as? String).map { Translation($0, language: language) }
        }
        if let devices = rules["NSStringDeviceSpecificRuleType"] as? [String: Any] {
            return (devices[device] ?? devices["other"] ?? devices["iphone"]).flatMap {
                translation(of: $0, in: language, on: device)
            }
        }
        if let widths = rules["NSStringVariableWidthRuleType"] as? [String: Any] {
            return widths.max { Int($0.key) ?? 0 < Int($1.key) ?? 0 }.flatMap {
                translation(of: $0.value, in: language, on: device)
            }
        }
        let variables = rules.compactMapValues { $0 as? [String: String] }.mapValues {
            Translation.Variable(argument: nil, forms: $0)
        }
        return (rules["NSStringLocalizedFormatKey"] as? String).map {
            Translation($0, variables: variables, language: language)
        }
    }

    /// The name of its `.lproj` folder, or `Base` outside one.
    static func language(ofFile path: String) -> String {
        let folder = path.split(separator: "/").dropLast().last ?? ""
        return folder.hasSuffix(".lproj") ? folder.dropLast(6).replacingOccurrences(of: "_", with: "-") : "Base"
    }

    private static func propertyList(_ data: Data) throws(ResourceError) -> [String: Any] {
        var data = data
        // UTF-16 starts with its mark, or else holds zeros, which UTF-8 text never does.
        if data.prefix(2).contains(where: { $0 == 0 || $0 == 0xFF }) {
            let encoding: String.Encoding =
                data.prefix(2).contains(0xFF) ? .utf16 : data.first == 0 ? .utf16BigEndian : .utf16LittleEndian
            guard let text = String(data: data, encoding: encoding) else { throw .broken("not valid UTF-16") }
            data = Data(text.utf8)
        }
        if data.starts(with: [0xEF, 0xBB, 0xBF]) { data = Data(data.dropFirst(3)) }
        if data.isEmpty { return [:] }
        if let list = try? PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any] {
            return list
        }
        let foreign = data.split(separator: 0x0A, omittingEmptySubsequences: false).firstIndex {
            String(validating: $0, as: UTF8.self) == nil
        }
        throw .broken(foreign.map { "line \($0 + 1) is not UTF-8, so save it as that" } ?? "not a valid string table")
    }
}

private struct Catalog: Decodable {
    struct Entry: Decodable {
        let localizations: [String: Value]?
    }

    struct Unit: Decodable {
        let value: String?
    }

    struct Value: Decodable {
        let stringUnit: Unit?
        /// `plural` or `device`, and then its cases.
        let variations: [String: [String: Value]]?
        let substitutions: [String: Value]?
        let argNum: Int?
        let formatSpecifier: String?

        /// - Parameter outer: The substitutions of the entry that this is a variation of.
        func translation(in language: String, on device: String, outer: [String: Translation.Variable] = [:])
            -> Translation?
        {
            var variables = outer.merging((substitutions ?? [:]).mapValues(\.variable)) { $1 }
            if let devices = variations?["device"] {
                return (devices[device] ?? devices["other"] ?? devices["iphone"])?.translation(
                    in: language, on: device, outer: variables)
            }
            if variations?["plural"] != nil {
                variables["whole"] = variable
                return Translation("%#@whole@", variables: variables, language: language)
            }
            guard var text = stringUnit?.value, !text.isEmpty else { return nil }
            // An argument may have a name, which only its generated symbol uses. A pattern is parsed at each use.
            if zip(text.utf8, text.utf8.dropFirst()).contains(where: {
                "%$".utf8.contains($0) && $1 == UInt8(ascii: "(")
            }) {
                text.replace(/(%(?:\d\$)?)\(\w+\)/, with: \.output.1)
            }
            return Translation(text, variables: variables, language: language)
        }

        private var variable: Translation.Variable {
            let forms = (variations?["plural"] ?? [:]).compactMapValues {
                $0.stringUnit?.value?.replacingOccurrences(of: "%arg", with: "%" + (formatSpecifier ?? "lld"))
            }
            return Translation.Variable(argument: argNum.map { max($0, 1) - 1 }, forms: forms)
        }
    }

    let sourceLanguage: String?
    let strings: [String: Entry]
}
