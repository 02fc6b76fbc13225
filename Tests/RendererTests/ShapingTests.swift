import CairoRenderer
import SwiftUI
import Testing

@MainActor
@Suite struct ShapingTests {
    private func layout(_ string: String, width: CGFloat? = nil) -> TextLayout {
        TextLayout(
            StyledText(string, font: FontSpec(size: 17)), TextLayoutOptions(width: width, scale: 3),
            typesetter: Specimen.typesetter)
    }

    @Test func rightToLeftRunsAreReordered() {
        let mixed = layout("ab אבג cd")
        let lefts = (0..<9).map { mixed.boxes(of: $0..<$0 + 1, width: 100)[0].minX }
        #expect(lefts.indices.sorted { lefts[$0] < lefts[$1] } == [0, 1, 2, 5, 4, 3, 6, 7, 8])
        #expect(mixed.text.notices.isEmpty && mixed.text.glyphs.allSatisfy { $0.index != 0 })
    }

    @Test func arabicLettersJoin() {
        let (alone, joined) = (layout("ب").text.glyphs.map(\.index), layout("ببب").text.glyphs.map(\.index))
        #expect(Set(alone + joined).count == 4)
    }

    @Test func emojiAreOneGlyphInColour() throws {
        #expect(layout("👩‍🚀👍🏽🇳🇴").text.glyphs.count == 3)
        let pixel = try Specimen(Text("🟩").foregroundColor(.red), width: 40, height: 40).picture()[60, 60]
        #expect(pixel >> 8 & 255 > (pixel >> 16 & 255) + 30)
    }

    @Test func chineseBreaksBetweenCharactersAndIsDrawnOrReported() {
        let text = layout("你好世界，你好", width: 70)
        #expect(text.lineStrings == ["你好世", "界，你好"])
        let isMissing = CairoTypesetter.missingResources().contains { $0.package == "fonts-noto-cjk" }
        #expect(
            text.text.notices == (isMissing ? ["no font for Chinese, Japanese or Korean (install fonts-noto-cjk)"] : [])
        )
        #expect(text.text.glyphs.allSatisfy { ($0.index == 0) == isMissing })
    }

    @Test func everyCaretIsFoundAgainAtItsOwnPosition() {
        for string in ["", "one two three four", "a\n\nb\n", "é👍🏽x", "שלום עולם גדול"] {
            let text = layout(string, width: 80)
            for offset in 0...string.count {
                let caret = text.caret(at: offset, width: 80, alignment: 0.5)
                let found = text.offset(at: CGPoint(x: caret.minX, y: caret.midY), width: 80, alignment: 0.5)
                #expect(found == offset, "\(string) at \(offset)")
            }
        }
    }
}
