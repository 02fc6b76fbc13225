/// A string to look up later. Foundation has this type on iOS only.
/// `comment` has no effect: it is for translators.
public struct LocalizedStringResource: Equatable, ExpressibleByStringInterpolation, Sendable {
    public enum BundleDescription: Sendable {
        case main
        case forClass(AnyClass)
        case atURL(URL)
    }

    let value: LocalizedStringKey
    public let table: String?
    public let bundle: BundleDescription
    /// Nil follows the screen.
    private var chosenLocale: Locale?

    public init(
        _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil,
        bundle: BundleDescription = .main, comment: StaticString? = nil
    ) {
        (value, self.table, chosenLocale, self.bundle) = (keyAndValue, table, locale, bundle)
    }

    public init(
        _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil,
        bundle: BundleDescription = .main, comment: StaticString? = nil
    ) {
        var value = defaultValue
        value.name = key.description
        self.init(value, table: table, locale: locale, bundle: bundle)
    }

    @_disfavoredOverload
    public init(
        _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil, bundle: Bundle,
        comment: StaticString? = nil
    ) {
        self.init(keyAndValue, table: table, locale: locale, bundle: .atURL(bundle.location))
    }

    @_disfavoredOverload
    public init(
        _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil,
        bundle: Bundle, comment: StaticString? = nil
    ) {
        self.init(key, defaultValue: defaultValue, table: table, locale: locale, bundle: .atURL(bundle.location))
    }

    public init(stringLiteral value: String) {
        self.init(LocalizedStringKey(value))
    }

    public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
        self.init(LocalizedStringKey(stringInterpolation: stringInterpolation))
    }

    public var key: String { value.name ?? value.key }
    public var defaultValue: String.LocalizationValue { value }

    public var locale: Locale {
        get { chosenLocale ?? Locale(identifier: ScreenRuntime.current.locale) }
        set { chosenLocale = newValue }
    }

    var qualifiedTable: String? {
        guard case .atURL(let url) = bundle else { return table }
        return ResourceName.text(for: table ?? "Localizable", in: url)
    }

    /// The language that its locale or its bundle asks for, whatever the screen's.
    var chosenLanguage: String? {
        if case .atURL(let url) = bundle, url.pathExtension == "lproj" {
            return url.deletingPathExtension().lastPathComponent
        }
        return chosenLocale?.identifier
    }

    public static func == (left: Self, right: Self) -> Bool {
        (left.value, left.table, left.chosenLanguage) == (right.value, right.table, right.chosenLanguage)
    }
}

extension Text {
    @_disfavoredOverload
    public init(_ resource: LocalizedStringResource) {
        if resource.chosenLanguage == nil {
            self.init(resource.value, tableName: resource.qualifiedTable)
        } else {
            self.init(AttributedString(localized: resource))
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

public protocol CustomLocalizedStringResourceConvertible {
    var localizedStringResource: LocalizedStringResource { get }
}

extension LocalizedStringResource: CustomLocalizedStringResourceConvertible {
    public var localizedStringResource: LocalizedStringResource { self }
}
