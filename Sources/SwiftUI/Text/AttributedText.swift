extension AttributeScopes {
    public var swiftUI: SwiftUIAttributes.Type { SwiftUIAttributes.self }

    /// The attributes that `Text` draws.
    public struct SwiftUIAttributes: AttributeScope {
        public let font: FontAttribute
        public let foregroundColor: ForegroundColorAttribute
        public let backgroundColor: BackgroundColorAttribute
        public let underlineStyle: UnderlineStyleAttribute
        public let strikethroughStyle: StrikethroughStyleAttribute
        public let kern: KerningAttribute
        public let tracking: TrackingAttribute
        public let baselineOffset: BaselineOffsetAttribute
        public let inlinePresentationIntent: InlinePresentationIntentAttribute

        public enum FontAttribute: AttributedStringKey {
            public typealias Value = Font
            public static let name: String = "SwiftUI.Font"
        }

        public enum ForegroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.ForegroundColor"
        }

        public enum BackgroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.BackgroundColor"
        }

        public enum UnderlineStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.UnderlineStyle"
        }

        public enum StrikethroughStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.StrikethroughStyle"
        }

        public enum KerningAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.Kern"
        }

        public enum TrackingAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.Tracking"
        }

        public enum BaselineOffsetAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.BaselineOffset"
        }

        public enum InlinePresentationIntentAttribute: AttributedStringKey {
            public typealias Value = InlinePresentationIntent
            public static let name: String = "NSInlinePresentationIntent"
        }
    }
}

extension AttributeDynamicLookup {
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.SwiftUIAttributes, Key>)
        -> Key
    {
        self[Key.self]
    }
}

extension AttributedString {
    /// Only inline Markdown is read, whatever the options say, and reading it cannot fail.
    public struct MarkdownParsingOptions: Sendable {
        public enum InterpretedSyntax: Sendable {
            case full, inlineOnly, inlineOnlyPreservingWhitespace
        }

        public enum FailurePolicy: Sendable {
            case throwError, returnPartiallyParsedIfPossible
        }

        public var allowsExtendedAttributes: Bool
        public var interpretedSyntax: InterpretedSyntax

        public init(
            allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
            failurePolicy: FailurePolicy = .throwError, languageCode: String? = nil
        ) {
            self.allowsExtendedAttributes = allowsExtendedAttributes
            self.interpretedSyntax = interpretedSyntax
        }
    }

    public init(markdown: String, options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil)
        throws
    {
        if options.interpretedSyntax == .full, markdown.contains("\n") || markdown.hasPrefix("#") {
            Fidelity.approximate("Markdown blocks in AttributedString")
        }
        self.init(inlineMarkdown: markdown, baseURL: baseURL)
    }

    public init(
        localized key: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        comment: StaticString? = nil
    ) {
        self.init(inlineMarkdown: String(localized: key, table: table), baseURL: nil)
    }

    private init(inlineMarkdown: String, baseURL: URL?) {
        self.init()
        for run in InlineMarkdown.runs(of: inlineMarkdown) {
            var piece = AttributedString(run.text)
            piece.inlinePresentationIntent = run.intent.isEmpty ? nil : run.intent
            piece.link = run.link.flatMap { URL(string: $0, relativeTo: baseURL) }
            append(piece)
        }
    }
}

extension Text {
    @_disfavoredOverload
    public init(_ attributedContent: AttributedString) {
        let texts = attributedContent.runs.map { run in
            Text(verbatim: String(attributedContent[run.range].characters)).styled { attributes in
                attributes = TextAttributes(run.inlinePresentationIntent ?? [])
                attributes.font = run.font
                attributes.foreground = run.foregroundColor.map(AnyShapeStyle.init)
                attributes.background = run.backgroundColor
                if let line = run.underlineStyle { attributes.underline = line }
                if let line = run.strikethroughStyle { attributes.strikethrough = line }
                (attributes.kerning, attributes.tracking, attributes.baselineOffset) = (
                    run.kern, run.tracking, run.baselineOffset
                )
                attributes.makeLink(to: run.link)
            }
        }
        self.init(storage: .sequence(texts))
    }
}
