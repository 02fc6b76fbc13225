import SwiftUI

/// What `#Preview(as:)` expands to. It shows the first entry.
@MainActor @preconcurrency
public func _registerPreview<Previewed: Widget>(
    _ name: String? = nil, as family: WidgetFamily, line: Int = #line, widget: @escaping @MainActor () -> Previewed,
    @_TimelineBuilder timeline: @escaping @MainActor () -> [any TimelineEntry]
) {
    SwiftUI._registerPreview(name, line: line) {
        let content = widget().body._content
        guard let view = timeline().first.flatMap(content.view) else {
            fatalError("The preview's timeline has no entry of the type that the provider of \(Previewed.self) gives.")
        }
        return WidgetFrame(family: family, hasMargins: content.hasMargins, content: view)
    }
}

@resultBuilder
public struct _TimelineBuilder {
    public static func buildExpression(_ entry: some TimelineEntry) -> [any TimelineEntry] { [entry] }
    public static func buildBlock(_ parts: [any TimelineEntry]...) -> [any TimelineEntry] { buildArray(parts) }
    public static func buildArray(_ parts: [[any TimelineEntry]]) -> [any TimelineEntry] { parts.flatMap(\.self) }
}

public struct WidgetPreviewContext {
    fileprivate let family: WidgetFamily

    public init(family: WidgetFamily) {
        self.family = family
    }
}

extension View {
    public func previewContext(_ context: WidgetPreviewContext) -> some View {
        WidgetFrame(family: context.family, hasMargins: true, content: self)
    }
}

/// A widget at its size, in the middle of a plain screen.
private struct WidgetFrame<Content: View>: View {
    let family: WidgetFamily
    let hasMargins: Bool
    let content: Content

    var body: some View {
        let framed = ZStack { content }.padding(hasMargins && !family.isOnLockScreen ? 16 : 0)
            .frame(width: family.size.width, height: family.size.height).environment(\.widgetFamily, family)
        ZStack {
            Color(white: 0.35).ignoresSafeArea()
            if family.isOnLockScreen {
                framed.clipShape(
                    RoundedRectangle(cornerRadius: family == .accessoryCircular ? 36 : 0, style: .circular)
                )
                .environment(\.colorScheme, .dark).grayscale(1).approximating("WidgetRenderingMode.vibrant")
            } else {
                framed.backgroundPreferenceValue(WidgetBackgroundKey.self) { $0 ?? AnyView(Color(system: .background)) }
                    .environment(\.isInWidget, true).clipShape(RoundedRectangle(cornerRadius: 22))
            }
        }
    }
}
