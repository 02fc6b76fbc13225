import CCairo
import Drawing

/// A set of font files, searchable by name and by character.
///
/// Fontconfig only lists them. Its configuration files are never read, so the machine's preferences have no say.
final class FontIndex: @unchecked Sendable {
    struct Entry {
        let path: String
        let index: Int
        let families: [String]
        /// The PostScript and full names.
        let names: [String]
        /// As the file has them.
        let spelling: (family: String, name: String)
        let weight: Int
        let isItalic: Bool
        let isNormalWidth: Bool
        fileprivate let characters: OpaquePointer?

        func covers(_ scalar: Unicode.Scalar) -> Bool {
            FcCharSetHasChar(characters, scalar.value) != 0
        }

        /// How badly the face suits a style.
        func distance(weight: Int, isItalic: Bool) -> Int {
            abs(self.weight - weight) + (self.isItalic == isItalic ? 0 : 1000) + (isNormalWidth ? 0 : 2000)
        }
    }

    static let installed: FontIndex = FontIndex { configuration in
        let rules = """
            <fontconfig><dir>/usr/share/fonts</dir><dir>/usr/local/share/fonts</dir><dir prefix="xdg">fonts</dir>
            <cachedir>/var/cache/fontconfig</cachedir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>
            """
        FcConfigParseAndLoadFromMemory(configuration, rules, 0)
        FcConfigBuildFonts(configuration)
        return FcConfigGetFonts(configuration, FcSetSystem)
    }

    /// In a fixed order.
    let entries: [Entry]
    /// The files that were named, and hold no font.
    private(set) var damagedFiles: [String] = []
    private let configuration: OpaquePointer?

    convenience init(files: [String]) {
        self.init { configuration in
            for file in files { FcConfigAppFontAddFile(configuration, file) }
            return FcConfigGetFonts(configuration, FcSetApplication)
        }
        damagedFiles = Set(files).subtracting(entries.map(\.path)).sorted()
    }

    private init(_ load: (OpaquePointer?) -> UnsafeMutablePointer<FcFontSet>?) {
        configuration = FcConfigCreate()
        let set = load(configuration)?.pointee
        entries = UnsafeBufferPointer(start: set?.fonts, count: Int(set?.nfont ?? 0)).compactMap(Self.entry)
            .sorted { ($0.path, $0.index) < ($1.path, $1.index) }
    }

    deinit {
        FcConfigDestroy(configuration)
    }

    /// The face with a PostScript or full name, or that of a family which best suits the style.
    func face(named name: String, weight: Int?, isItalic: Bool) -> Entry? {
        let wanted = name.lowercased()
        let exact = entries.first { $0.names.contains(wanted) }
        if let exact, weight == nil, !isItalic { return exact }
        let family = exact?.families.first ?? wanted
        let (weight, isItalic) = (weight ?? exact?.weight ?? 400, isItalic || exact?.isItalic == true)
        return entries.filter { $0.families.contains(family) }
            .min { $0.distance(weight: weight, isItalic: isItalic) < $1.distance(weight: weight, isItalic: isItalic) }
    }

    /// The best face that has a character, with plain sans-serif families first.
    func face(covering scalar: Unicode.Scalar, weight: Int, isItalic: Bool) -> Entry? {
        func rank(_ entry: Entry) -> (Int, Int) {
            let family = entry.families.first ?? ""
            let preferences = [
                family == "noto sans cjk sc", family.hasPrefix("noto sans") && !family.contains("mono"),
                family == "dejavu sans", !family.contains("emoji"), true,
            ]
            return (preferences.firstIndex(of: true) ?? 0, entry.distance(weight: weight, isItalic: isItalic))
        }
        return entries.filter { $0.covers(scalar) }.min { rank($0) < rank($1) }
    }

    private static func entry(_ pattern: OpaquePointer?) -> Entry? {
        func strings(_ key: String) -> [String] {
            var (values, value): ([String], UnsafeMutablePointer<FcChar8>?) = ([], nil)
            while FcPatternGetString(pattern, key, Int32(values.count), &value) == FcResultMatch, let value {
                values.append(String(cString: value))
            }
            return values
        }
        func number(_ key: String) -> Int32? {
            var value: Int32 = 0
            return FcPatternGetInteger(pattern, key, 0, &value) == FcResultMatch ? value : nil
        }
        // A variable font as a whole has a range for its weight. Its named instances are listed too.
        guard let path = strings(FC_FILE).first, let weight = number(FC_WEIGHT) else { return nil }
        // HarfBuzz reads neither Type 1 nor WOFF, and Debian installs such twins beside OpenType files.
        guard ["TrueType", "CFF"].contains(strings(FC_FONTFORMAT).first),
            ![".woff", ".woff2"].contains(where: path.hasSuffix)
        else { return nil }
        var characters: OpaquePointer?
        FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters)
        return Entry(
            path: path, index: Int(number(FC_INDEX) ?? 0), families: strings(FC_FAMILY).map { $0.lowercased() },
            names: (strings(FC_POSTSCRIPT_NAME) + strings(FC_FULLNAME)).map { $0.lowercased() },
            spelling: (strings(FC_FAMILY).first ?? "", strings(FC_POSTSCRIPT_NAME).first ?? ""),
            weight: Int(FcWeightToOpenType(weight)), isItalic: number(FC_SLANT) ?? 0 != FC_SLANT_ROMAN,
            isNormalWidth: number(FC_WIDTH) ?? FC_WIDTH_NORMAL == FC_WIDTH_NORMAL, characters: characters)
    }
}
