import Drawing

/// The `Contents.json` of an image set or a colour set.
struct AssetContents: Decodable {
    struct Variant: Decodable {
        fileprivate let idiom: String?
        fileprivate let appearances: [[String: String]]?
        fileprivate let color: ColorValue?
        fileprivate let scale: String?
        let filename: String?
        /// The caps that Xcode's slicing editor sets.
        fileprivate let resizing: Resizing?

        var isSliced: Bool { resizing != nil }

        /// Nil for a single-scale picture.
        var pixelsPerPoint: CGFloat? {
            scale.flatMap { Double($0.dropLast()) }.flatMap { (0.01...100).contains($0) ? CGFloat($0) : nil }
        }

        /// How badly it suits an iPhone in one appearance.
        fileprivate func unsuitability(isDark: Bool) -> Int {
            let values = appearances?.compactMap { $0["value"]?.lowercased().filter(\.isLetter) } ?? []
            let wanted = isDark ? "dark" : "light"
            let isForAnother = values.contains { $0 != wanted && $0 != "high" }
            let device = idiom?.lowercased().filter(\.isLetter) ?? "universal"
            return (isForAnother ? 32 : values.contains(wanted) ? 0 : 1) + (values.contains("high") ? 2 : 0)
                + (device == "iphone" ? 0 : device == "universal" ? 8 : 16)
        }
    }

    private let images: [Variant]?
    private let colors: [Variant]?
    private let properties: Properties?

    fileprivate struct Resizing: Decodable {}

    private struct Properties: Decodable {
        let intent: String?

        enum CodingKeys: String, CodingKey {
            case intent = "template-rendering-intent"
        }
    }

    init(_ data: Data) throws {
        self = try JSONDecoder().decode(Self.self, from: data)
    }

    var isTemplate: Bool { properties?.intent == "template" }

    /// The file for a screen: of its scale, or else of the largest.
    func image(isDark: Bool, scale: CGFloat) -> Variant? {
        func rank(_ variant: Variant) -> (Int, CGFloat) {
            let own = variant.pixelsPerPoint ?? scale
            return (variant.unsuitability(isDark: isDark), own == scale ? -100 : -own)
        }
        return images?.filter { $0.filename != nil }.min { rank($0) < rank($1) }
    }

    /// Nil for an empty set, as `AccentColor` is in a new project.
    func color(isDark: Bool) throws(ResourceError) -> RGBA? {
        let best = colors?.filter { $0.color != nil }.min {
            $0.unsuitability(isDark: isDark) < $1.unsuitability(isDark: isDark)
        }
        return try best?.color?.resolved(isDark: isDark)
    }
}

private struct ColorValue: Decodable {
    /// Xcode writes a fraction (`0.500`), a byte (`128`) or a hexadecimal byte (`0x80`); old catalogs hold plain numbers.
    struct Component: Decodable {
        let fraction: Double
        /// An alpha of `1` is opaque, where a red of `1` is nearly none.
        let asAlpha: Double

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            let text = try ((try? container.decode(String.self)) ?? String(container.decode(Double.self)))
                .trimmingCharacters(in: .whitespaces)
            guard let value = Double(text), value.isFinite else {
                throw DecodingError.dataCorruptedError(
                    in: container, debugDescription: "\"\(text)\" is no colour component")
            }
            fraction = text.contains(".") ? value : value / 255
            asAlpha = value <= 1 && !text.hasPrefix("0x") ? value : fraction
        }
    }

    let space: String?
    let components: [String: Component]?
    let reference: String?

    enum CodingKeys: String, CodingKey {
        case space = "color-space"
        case components, reference
    }

    func resolved(isDark: Bool) throws(ResourceError) -> RGBA {
        if let reference {
            guard let color = Self.systemColor(reference) else {
                throw .broken("the system colour \(reference) is not known")
            }
            return color.resolved(ColorTraits(isDark: isDark))
        }
        let channels = ["red", "green", "blue"].compactMap { (components?[$0] ?? components?["white"])?.fraction }
        guard channels.count == 3 else { throw .broken("a colour component is missing") }
        let (red, green, blue, alpha) = (channels[0], channels[1], channels[2], components?["alpha"]?.asAlpha ?? 1)
        switch space {
        case "display-p3": return RGBA(displayP3Red: red, green: green, blue: blue, alpha: alpha)
        case "extended-linear-srgb": return RGBA(linearRed: red, green: green, blue: blue, alpha: alpha)
        default: return RGBA(red: red, green: green, blue: blue, alpha: alpha)
        }
    }

    /// `secondarySystemBackgroundColor` is `secondaryBackground`.
    private static func systemColor(_ reference: String) -> SystemColor? {
        func plain(_ name: String) -> String {
            name.lowercased().replacingOccurrences(of: "system", with: "").replacingOccurrences(of: "color", with: "")
        }
        return SystemColor.allCases.first { plain("\($0)") == plain(reference) }
    }
}
