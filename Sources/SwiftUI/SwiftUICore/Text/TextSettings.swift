/// All that the environment says about text and images, as one value so that a text looks it up once.
package struct TextSettings: Equatable {
    var attributes = TextAttributes()
    /// The font where the scene sets none.
    var defaultFont = Font.body
    var dynamicTypeSize = DynamicTypeSize.large
    var legibilityWeight: LegibilityWeight?
    var alignment = TextAlignment.leading
    var truncationMode = Text.TruncationMode.tail
    var lineLimit: Int?
    var reservedLines = 0
    var lineSpacing: CGFloat = 0
    var lineHeight: AttributedString.LineHeight?
    var paragraphs: [ParagraphSpacing] = []
    var minimumScaleFactor: CGFloat = 1
    var allowsTightening = false
    /// The inner nil asks for the case as written.
    var textCase: Text.Case??
    var imageScale = Image.Scale.medium
    /// For symbols that are heavier than the text beside them.
    package var leastSymbolWeight: Int?
    var symbolVariants = SymbolVariants.none
    var symbolRenderingMode: SymbolRenderingMode?
    var redactionReasons: RedactionReasons = []
    var isPrivacySensitive = false

    package init() {}

    var isRedacted: Bool {
        redactionReasons.contains(.placeholder) || (isPrivacySensitive && redactionReasons.contains(.privacy))
    }
}

public enum TextAlignment: Hashable, CaseIterable, Sendable {
    case leading, center, trailing
}

extension EnvironmentValues {
    package var textSettings: TextSettings {
        get { self[TextSettingsKey.self] }
        set { self[TextSettingsKey.self] = newValue }
    }

    /// Whoever shows the views sets this. Without it, text takes room and draws nothing.
    package var typesetter: any Typesetter {
        get { self[TypesetterKey.self] }
        set { self[TypesetterKey.self] = newValue }
    }

    /// The font that a plain `Text` would have here.
    package var fontSpec: FontSpec {
        let settings = textSettings
        return settings.attributes.resolvedFont(settings, in: look)
    }

    /// The share of a line's spare width that lies to its left.
    package var textAlignmentFraction: CGFloat {
        switch multilineTextAlignment {
        case .center: 0.5
        case let alignment: (alignment == .leading) == (layoutDirection == .leftToRight) ? 0 : 1
        }
    }

    /// The lines that `lineLimit` keeps room for, and those that it allows.
    package var lineLimits: (min: Int, max: Int?) { (textSettings.reservedLines, lineLimit) }

    /// Whether the scene has set a text case, even to nil.
    package var hasTextCase: Bool { textSettings.textCase != nil }

    public var font: Font? {
        get { textSettings.attributes.font }
        set { textSettings.attributes.font = newValue }
    }

    public var multilineTextAlignment: TextAlignment {
        get { textSettings.alignment }
        set { textSettings.alignment = newValue }
    }

    public var truncationMode: Text.TruncationMode {
        get { textSettings.truncationMode }
        set { textSettings.truncationMode = newValue }
    }

    public var lineLimit: Int? {
        get { textSettings.lineLimit }
        set { textSettings.lineLimit = newValue }
    }

    public var lineSpacing: CGFloat {
        get { textSettings.lineSpacing }
        set { textSettings.lineSpacing = newValue }
    }

    public var minimumScaleFactor: CGFloat {
        get { textSettings.minimumScaleFactor }
        set { textSettings.minimumScaleFactor = newValue }
    }

    public var allowsTightening: Bool {
        get { textSettings.allowsTightening }
        set { textSettings.allowsTightening = newValue }
    }

    public var textCase: Text.Case? {
        get { textSettings.textCase ?? nil }
        set { textSettings.textCase = .some(newValue) }
    }
}

private enum TextSettingsKey: EnvironmentKey {
    static var defaultValue: TextSettings { TextSettings() }
}

private enum TypesetterKey: EnvironmentKey {
    nonisolated(unsafe) static let defaultValue: any Typesetter = BlockTypesetter()
}
