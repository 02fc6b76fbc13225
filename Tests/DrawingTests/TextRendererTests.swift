import TestSupport
import Testing

@MainActor
struct TextRendererTests {
    private struct Marked: TextAttribute {}

    /// Notes what it is given, and fills the box of each marked glyph.
    private struct Marker: TextRenderer {
        let counts: StateCell<[[Int]]>

        func draw(layout: Text.Layout, in ctx: inout GraphicsContext) {
            counts.value = layout.map { $0.map(\.count) }
            for glyph in layout.flatMap({ $0 }).flatMap({ $0 }) {
                if glyph[Marked.self] != nil { ctx.fill(Path(glyph.typographicBounds.rect), with: .color(.pureRed)) }
                ctx.draw(glyph)
            }
        }
    }

    @Test func aRendererSeesLinesRunsAndGlyphs() {
        let counts = StateCell<[[Int]]>([])
        let stage = Stage.small {
            (Text("ab") + Text("cde").customAttribute(Marked()) + Text("\nf")).textRenderer(Marker(counts: counts))
        }
        check(stage.fills.count, 3)
        check(counts.value.map { Array($0.prefix(2)) }, [[2, 3], [1]])
    }

    @Test func drawingEveryGlyphGivesThePlainText() throws {
        let plain = try Stage.small { Text("Plain text") }.picture().png()
        let rendered = try Stage.small { Text("Plain text").textRenderer(Marker(counts: StateCell([]))) }.picture()
            .png()
        check(rendered, plain)
    }

    @Test func aStringIsMeasuredAsItWraps() {
        let font = UIFont.systemFont(ofSize: 17)
        let box = withExtendedLifetime(Stage.small { EmptyView() }) {
            "one two three".boundingRect(
                with: CGSize(width: 70, height: 999), options: .usesLineFragmentOrigin, attributes: [.font: font],
                context: nil)
        }
        check(box.height, 2 * font.lineHeight)
    }
}
