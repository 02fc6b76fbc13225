/// A string to look up later. Foundation has this type on iOS only.
public struct LocalizedStringResource: Equatable, ExpressibleByStringInterpolation, Sendable {
    let value: LocalizedStringKey
    public let table: String?

    public init(_ keyAndValue: String.LocalizationValue, table: String? = nil, comment: StaticString? = nil) {
        value = keyAndValue
        self.table = table
    }

    public init(stringLiteral value: String) {
        self.init(LocalizedStringKey(value))
    }

    public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
        self.init(LocalizedStringKey(stringInterpolation: stringInterpolation))
    }

    public var key: String { value.key }
}

extension Text {
    @_disfavoredOverload
    public init(_ resource: LocalizedStringResource) {
        self.init(resource.value, tableName: resource.table)
    }
}

extension String {
    public typealias LocalizationValue = LocalizedStringKey

    public init(
        localized key: LocalizationValue, defaultValue: LocalizationValue? = nil, table: String? = nil,
        bundle: Bundle? = nil,
        locale: Locale? = nil, comment: StaticString? = nil
    ) {
        let written = defaultValue ?? key
        var environment = EnvironmentValues()
        environment.locale = locale ?? Locale(identifier: Resources.locale)
        let translation = Resources.provider?.translation(
            of: key.key, table: table, locale: bundle?.language ?? Resources.locale)
        let format = written.format(translation, locale: environment.locale)
        self = format.text(for: format.template, inflects: false).storage.plainString(in: environment)
    }

    @_disfavoredOverload
    public init(localized resource: LocalizedStringResource) {
        self.init(localized: resource.value, table: resource.table)
    }

    /// Formats a string that `NSLocalizedString` gave, choosing plural forms where it came from a `.stringsdict`.
    public static func localizedStringWithFormat(_ format: String, _ arguments: any CVarArg...) -> String {
        let values = arguments.map { value -> LocalizedStringKey.Argument in
            (value as? Int).map { .integer($0) } ?? (value as? Double).map { .number($0) }
                ?? .text(Text(verbatim: "\(value)"))
        }
        // A plural entry has no single text, so its key stands for it until the numbers are known.
        return String(localized: LocalizedStringKey(format: format, arguments: values))
    }
}

/// This hides Foundation's function, which would look beside the previewer.
// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSLocalizedString(
    _ key: String, tableName: String? = nil, bundle: Bundle = .main, value: String = "", comment: String
) -> String {
    guard let translation = Resources.provider?.translation(of: key, table: tableName, locale: bundle.language) else {
        return value.isEmpty ? key : value
    }
    return translation.variables.isEmpty ? translation.format : key
}

extension Text.Storage {
    fileprivate func plainString(in environment: EnvironmentValues) -> String {
        switch self {
        case .verbatim(let string): string
        case .image: ""
        case .localized(let key, let table): String(localized: key, table: table)
        case .formatted(let value): value.text(in: environment).storage.plainString(in: environment)
        case .sequence(let texts): texts.map { $0.storage.plainString(in: environment) }.joined()
        case .styled(let content, _): content.plainString(in: environment)
        }
    }
}

/// Takes a `LocalizedStringResource` where no string literal can, so that literals have no further overload to try.
public protocol _Resource {
    var _text: Text { get }
}

extension LocalizedStringResource: _Resource {
    public var _text: Text { Text(self) }
}
