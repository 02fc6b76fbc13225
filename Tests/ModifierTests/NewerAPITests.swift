import FoundationNetworking
import SwiftUI
import TestSupport
import Testing
import WebKit

@MainActor
struct NewerAPITests {
    private struct Reader: View {
        let text: (EnvironmentValues) -> String
        @Environment(\.self) private var environment

        var body: some View { Text(verbatim: text(environment)) }
    }

    @Test func aRangeOfControlSizesBoundsTheOuterOne() {
        let reader = Reader { "\($0.controlSize)" }
        let stage = Stage {
            reader.controlSize(ControlSize.small ... .regular).controlSize(.large)
            reader.controlSize(ControlSize.small...).controlSize(.large)
        }
        #expect(stage.texts == ["regular", "large"])
    }

    @Test func aFontResolvesAtTheTextSize() {
        let stage = Stage {
            Reader { environment in
                let fonts = [Font.default, .headline.italic()].map { $0.resolve(in: environment.fontResolutionContext) }
                return fonts.map { "\($0.pointSize) \($0.isBold) \($0.isItalic)" }.joined(separator: ", ")
            }.dynamicTypeSize(.xLarge)
        }
        #expect(stage.texts == ["19.0 false false, 19.0 true true"])
    }

    @Test func attributesChangeInTheSelectionOrForWhatIsTypedNext() throws {
        var text = AttributedString("one two")
        var selection = AttributedTextSelection(range: try #require(text.range(of: "two")))
        text.transformAttributes(in: &selection) { $0.font = .title }
        #expect(text.runs.map(\.font) == [nil, .title])

        selection = AttributedTextSelection()
        #expect(selection.typingAttributes(in: text).font == .title)
        text.transformAttributes(in: &selection) { $0.font = .caption }
        #expect(selection.typingAttributes(in: text).font == .caption && text.runs.map(\.font) == [nil, .title])
    }

    @Test func aRequestGivesItsAddress() throws {
        let url = try #require(URL(string: "https://example.invalid/a.png"))
        var request = URLRequest(url: url)
        request.setValue("b", forHTTPHeaderField: "A")
        let page = WebPage()
        let stage = Stage { [request] in
            AsyncImage(request: request)
            WebView(page).onAppear { page.load(request) }
        }
        #expect(page.url == url)
        let names = stage.screen.host.reports.map(\.name)
        #expect(names.contains { $0.contains(url.absoluteString) })
        #expect(Set(names).isSuperset(of: ["the headers of an AsyncImage's request", "loading a WebPage", "WebView"]))
    }

    @Test func whatAPhoneWouldShowOtherwiseIsReported() {
        let stage = Stage {
            GeometryReader { Text("\($0.containerCornerInsets.topLeading.width)") }.containerCornerOffset(.leading)
                .dragContainer(for: String.self, itemID: \.self) { $0 }
            Reader { "\(Color(red: 1, green: 0, blue: 0).exposureAdjust(1).resolveHDR(in: $0))" }
        }
        #expect(stage.texts.last == "#FF0000FF")
        #expect(
            Set(stage.screen.host.reports.map(\.name)) == [
                "containerCornerInsets", "containerCornerOffset", "exposureAdjust",
            ])
    }
}
