import CairoRenderer
import SwiftUI
import Testing

/// Sizes come from Apple's published type ramp. The other expected values are derived from the rules.
@MainActor
@Suite struct TextTests {
    private let words = Text("one two three four five six seven eight nine ten")

    private func spans(_ text: Text) -> [StyledText.Span] {
        let element = Specimen(text)
        return withExtendedLifetime(element) {
            (element.leaves[0].layout.rule as? TextRule)?.layout(of: element.leaves[0].layout).text.source.spans ?? []
        }
    }

    @Test func textStylesFollowDynamicType() {
        let cases: [(Font, DynamicTypeSize, size: CGFloat, pitch: CGFloat)] = [
            (.body, .xSmall, 14, 19), (.body, .accessibility5, 53, 62), (.largeTitle, .xxxLarge, 40, 48),
            (.caption2, .large, 11, 13),
            (.title3, .accessibility1, 31, 38), (.system(size: 20), .accessibility5, 20, 23.87),
            (.body.leading(.tight), .large, 17, 20),
        ]
        for (font, typeSize, size, pitch) in cases {
            let height = Specimen(Text("a\nb").font(font).dynamicTypeSize(typeSize)).size.height
            #expect((0..<0.34).contains(height - size * 1.193359 - pitch + 0.005), "\(size) at \(typeSize): \(height)")
        }
        #expect(DynamicTypeSize.allCases.allSatisfy { DynamicTypeSize(name: "\($0)") == $0 })
        #expect(
            Specimen(Text("a").dynamicTypeSize(...DynamicTypeSize.large).dynamicTypeSize(.accessibility3)).size
                == Specimen(Text("a")).size)
    }

    @Test func aScaledMetricGrowsWithItsStyle() {
        struct Gauge: View {
            @ScaledMetric var length: CGFloat = 22
            var body: some View { Text("\(Int(length))") }
        }
        #expect(Specimen(Gauge().dynamicTypeSize(.accessibility5)).lines == ["62"])
    }

    @Test func theInnermostModifierWins() {
        let fonts = spans(
            (Text("a").font(.caption).fontWeight(.light) + Text("b").italic()).font(.title).fontWeight(.heavy)
        ).map(\.font)
        #expect(
            fonts.map(\.size) == [12, 28] && fonts.map(\.weight) == [300, 800]
                && fonts.map(\.isItalic) == [false, true])
        #expect(
            [Font.title, .body, .headline].map { spans(Text("a").font($0).bold())[0].font.weight } == [700, 600, 700])
    }

    @Test func limitsAndTruncation() {
        #expect(Specimen(words.lineLimit(1), width: 125).lines == ["one two three…"])
        #expect(Specimen(words.lineLimit(1).truncationMode(.head), width: 125).lines == ["…eight nine ten"])
        #expect(
            Specimen(words.lineLimit(1).truncationMode(.middle), width: 125).lines[0].wholeMatch(of: /one.*….*ten/)
                != nil)
        #expect(Specimen(Text("a\nb\nc").lineLimit(2)).lines == ["a\n", "b…"])
        #expect(Specimen(Text("WWWW"), width: 35).lines == ["WW", "WW"])
        #expect(Specimen(Text("aaa bbb ccc ddd"), width: 110).lines == ["aaa bbb ", "ccc ddd"])
        #expect(
            Specimen(Text("a").lineLimit(3, reservesSpace: true)).size.height == Specimen(Text("a\nb\nc")).size.height)
        #expect(Specimen(Text("a\nb\nc\nd").lineLimit(2...3)).lines.count == 3)
        #expect(Specimen(Text("")).size == CGSize(width: 0, height: 14))
    }

    @Test func shrinkingComesBeforeTruncating() {
        let shrunk = Specimen(words.lineLimit(1).minimumScaleFactor(0.3), width: 200)
        #expect(shrunk.lines[0].hasSuffix("ten") && shrunk.size.width > 195 && shrunk.size.height < 14)
        #expect(Specimen(words.lineLimit(1).minimumScaleFactor(0.9), width: 200).lines[0].hasSuffix("…"))
        let natural = Specimen(words).size.width
        #expect(Specimen(words.lineLimit(1).allowsTightening(true), width: natural - 5).lines[0].hasSuffix("ten"))
    }

    @Test func spacingAddsUp() {
        let plain = Specimen(Text("abc\nabc")).size
        #expect(abs(Specimen(Text("abc\nabc").kerning(2)).size.width - plain.width - 6) < 0.01)
        #expect(abs(Specimen(Text("abc\nabc").lineSpacing(5)).size.height - plain.height - 5) < 0.01)
        #expect(Specimen(Text("11").monospacedDigit()).size == Specimen(Text("80").monospacedDigit()).size)
        #expect(abs(Specimen(Text("illWW").monospaced()).size.width - 5 * 17 * 0.618) < 0.34)
    }

    @Test func alignmentMovesTheShortLineAndMirrors() throws {
        func start(_ view: some View) throws -> Int {
            try Specimen(view, width: 100, height: 44, scale: 1).picture().ink(
                in: PixelRect(x: 0, y: 24, width: 100, height: 20)
            ).x
        }
        let text = Text("WWWWW\nI")
        let starts = try TextAlignment.allCases.map { try start(text.multilineTextAlignment($0)) }
        #expect(starts[0] < 15 && abs(starts[1] - 49) <= 1 && starts[2] > 85)
        #expect(try start(text.environment(\.layoutDirection, .rightToLeft)) == starts[2])
    }

    @Test func linesAreDrawnUnderAndThrough() throws {
        func ink(_ text: Text) throws -> PixelRect { try Specimen(text, width: 60, height: 30).picture().ink() }
        #expect(try ink(Text("x").underline()).maxY > ink(Text("x")).maxY + 4)
        #expect(try ink(Text(".").strikethrough()).y < ink(Text(".")).y - 4)
    }

    @Test func interpolationFormatsAsIOSDoes() {
        let name = "*not bold*"
        let cases: [(Text, String)] = [
            (Text("\(1_234_567) \(-1000) \(2.5)"), "1,234,567 -1,000 2.500000"),
            (Text("\(0.256, specifier: "%.1f")%"), "0.3%"),
            (Text("100% \(name) %@"), "100% *not bold* %@"), (Text("50% off %d"), "50% off %d"),
            (Text("\(7, specifier: "%03d") \(7, specifier: "%s")"), "007 7"), (Text(0.5, format: .percent), "50%"),
            (Text("^[\(2) box](inflect: true), ^[\(1) day](inflect: true)"), "2 boxes, 1 day"),
            (Text(verbatim: "**a**"), "**a**"),
            (Text("a \(Image(systemName: "star")) b"), "a \u{FFFC} b"),
        ]
        for (text, expected) in cases { #expect(Specimen(text).lines == [expected]) }
        let german = VStack {
            Text("\(1234.5, specifier: "%.1f")")
            Text(Date(timeIntervalSince1970: 86_400 * 40.5), style: .date)
        }
        #expect(
            Specimen(german.environment(\.locale, Locale(identifier: "de_DE"))).lines == [
                "1.234,5", "10. Februar 1970",
            ])
    }

    @Test func markdownStylesItsSpans() throws {
        func marked(_ text: Text) -> String {
            spans(text).filter { !$0.text.isEmpty }.map { span in
                let marks =
                    (span.font.weight == nil ? "" : "B") + (span.font.isItalic ? "I" : "")
                    + (span.font.family == .monospaced ? "M" : "")
                return marks.isEmpty ? span.text : "\(marks)<\(span.text)>"
            }.joined()
        }
        let cases = [
            "**a** *b* _c_ `*d*`": "B<a> I<b> I<c> M<*d*>", "***a***": "BI<a>", "**a *b* c**": "B<a >BI<b>B< c>",
            "2 * 3 * 4": "2 * 3 * 4",
            "snake_case_name": "snake_case_name", "\\*a\\*": "*a*", "**open": "**open",
            "[a](https://b.c) [d] (e)": "a [d] (e)", "~~a~~": "a",
        ]
        for (source, expected) in cases { #expect(marked(Text(LocalizedStringKey(source))) == expected) }
        var attributed = try AttributedString(markdown: "a **b**")
        attributed[try #require(attributed.range(of: "a"))].font = .body.italic()
        #expect(marked(Text(attributed)) == "I<a> B<b>")
    }

    @Test func redactionKeepsTheHeightAndHidesTheLetters() throws {
        let redacted = Specimen(Text("Secret").redacted(reason: .placeholder), width: 100, height: 40)
        #expect(redacted.size.height == Specimen(Text("Secret")).size.height)
        #expect(try redacted.picture().ink().isEmpty && distance(redacted.picture()[150, 60], 0xFFD6_D6D6) <= 1)
    }

    @Test func anyNumbersAndCharactersLayOut() {
        let odd = Text("\0\u{200D}\u{202E}e\u{301}\r\n\t\u{10FFFF}")
        for value in [CGFloat.nan, .infinity, -5, 0, 1e12] {
            let size = Specimen(
                odd.font(.system(size: value)).kerning(value).lineSpacing(value).minimumScaleFactor(value)
            ).size
            #expect(size.width.isFinite && size.width >= 0 && size.height.isFinite, "\(value)")
        }
    }

    @Test func aMarkdownImageKeepsItsAddress() throws {
        _ = CairoTypesetter()
        let text = try AttributedString(markdown: "a ![star](emoji://star)")
        #expect(text.runs.map { $0.imageURL?.absoluteString } == [nil, "emoji://star"])
    }
}
