/// A text with its strings looked up and its attributes settled, as a row of spans.
@MainActor
struct ResolvedText {
    private(set) var styled: StyledText
    /// One for each span.
    private(set) var looks: [(attributes: TextAttributes, image: ResolvedImage?)] = []
    private let environment: EnvironmentValues
    private let settings: TextSettings
    private weak var element: Element?

    /// - Parameter element: Is updated when a text that tells the time must change.
    init(_ text: Text, in environment: EnvironmentValues, element: Element? = nil) {
        (self.environment, settings, self.element) = (environment, environment.textSettings, element)
        styled = StyledText(spans: [], isRightToLeft: environment.layoutDirection == .rightToLeft)
        styled.spans = []
        append(text.storage, settings.attributes)
        if looks.isEmpty { append("", settings.attributes) }
        // Without a character there is nothing to carry the font, so iOS measures a line of its default one.
        if element != nil, settings.reservedLines == 0, styled.spans.allSatisfy(\.text.isEmpty) {
            for index in styled.spans.indices { styled.spans[index].font = FontSpec(size: 11.6) }
        }
    }

    var string: String { styled.string }

    private mutating func append(_ storage: Text.Storage, _ attributes: TextAttributes) {
        switch storage {
        case .verbatim(let string): append(string, attributes)
        case .styled(let content, let inner): append(content, inner.over(attributes))
        case .sequence(let texts): for text in texts { append(text.storage, attributes) }
        case .localized(let key, let table, let language):
            append(key.text(table: table, language: language, in: environment).storage, attributes)
        case .formatted(let value):
            append(value.text(in: environment).storage, attributes)
            if value.ticks, let element { element.storage(TextTicker.init).schedule(element) }
        case .image(let image):
            let font = attributes.resolvedFont(settings, in: environment.look)
            let resolved = ResolvedImage(image, font: font, in: environment)
            let ascent = resolved.baseline ?? resolved.size.height
            let room = StyledText.Attachment(
                width: resolved.size.width, ascent: ascent, descent: resolved.size.height - ascent)
            append(StyledText.Span(room, font: font), attributes, image: resolved)
        }
    }

    private mutating func append(_ string: String, _ attributes: TextAttributes) {
        let cased = (settings.textCase ?? nil).map { $0 == .uppercase ? string.uppercased() : string.lowercased() }
        var (shown, font) = (cased ?? string, attributes.resolvedFont(settings, in: environment.look))
        if settings.isRedacted {
            // A line may break after any dash.
            (shown, font.family) = (String(shown.map { $0.isNewline ? $0 : "–" }), .redacted)
        }
        append(StyledText.Span(shown, font: font), attributes, image: nil)
    }

    private mutating func append(_ span: StyledText.Span, _ attributes: TextAttributes, image: ResolvedImage?) {

        var span = span
        span.tracking = (attributes.tracking ?? attributes.kerning)?.checked("A text's tracking") ?? 0
        span.baselineOffset = attributes.baselineOffset?.checked("A baseline offset") ?? 0
        styled.spans.append(span)
        looks.append((attributes, image))
    }
}

/// Updates a text that tells the time, once a second.
@MainActor
private final class TextTicker {
    private var alarm: SceneClock.Alarm?

    func schedule(_ element: Element) {
        alarm?.cancel()
        alarm = element.host.clock.schedule(after: 1) { [weak node = element.node] in
            if node?.isMounted == true { node?.invalidate() }
        }
    }
}
