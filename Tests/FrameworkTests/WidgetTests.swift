import TestSupport
import Testing
import WidgetKit

struct WidgetTests {
    @MainActor @Test func aContainerBackgroundFillsTheMargins() throws {
        let stage = Stage {
            Color.black.accessibilityIdentifier("content").containerBackground(.red, for: .widget)
                .previewContext(WidgetPreviewContext(family: .systemSmall))
        }
        stage.settle()
        #expect(stage.frame("content") == [137, 337, 126, 126])
        #expect(try stage.color(x: 125, y: 400) == 0xFF3B30)
        #expect(try stage.color(x: 122, y: 322) == stage.color(x: 0, y: 0))
    }

    @Test func aPreviewShowsItsFirstEntry() async throws {
        let sandbox = try Sandbox([
            "A.swift": """
            import AppIntents
            import WidgetKit
            struct Choice: WidgetConfigurationIntent {
                static var title: LocalizedStringResource { "Choice" }
                static var description: IntentDescription { "Picks a tea." }
                @Parameter(title: "Tea", default: "Assam") var tea: String
            }
            struct Cup: TimelineEntry { let date: Date; let choice: Choice }
            struct Provider: AppIntentTimelineProvider {
                func placeholder(in context: Context) -> Cup { Cup(date: .now, choice: Choice()) }
                func timeline(for choice: Choice, in context: Context) async -> Timeline<Entry> {
                    Timeline(entries: [], policy: .atEnd)
                }
            }
            struct CupView: View {
                @Environment(\\.widgetFamily) private var family
                var entry: Provider.Entry
                var body: some View { Text(entry.choice.tea + " \\(family)").accessibilityIdentifier("text") }
            }
            struct TeaWidget: Widget {
                var body: some WidgetConfiguration {
                    AppIntentConfiguration(kind: "tea", intent: Choice.self, provider: Provider()) { entry in
                        CupView(entry: entry).containerBackground(.fill.tertiary, for: .widget)
                    }
                    .configurationDisplayName("Tea").description("A cup.").supportedFamilies([.systemLarge])
                }
            }
            #Preview(as: .systemLarge) {
                TeaWidget()
            } timeline: {
                Cup(date: .now, choice: Choice())
                Cup(date: .distantFuture, choice: Choice())
            }
            """
        ])
        let outcome = try await sandbox.run("layout", "A.swift", "--json")
        try #require(outcome.status == 0, "\(outcome.errors)")
        #expect(try outcome.text(of: "text") == "Assam systemLarge")
    }
}
