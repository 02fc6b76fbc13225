@_exported import ActivityKit
import SwiftUI

public struct ActivityViewContext<Attributes: ActivityAttributes> {
    public let attributes: Attributes
    public let state: Attributes.ContentState
    public let isStale: Bool = false
    public let activityID: String = "preview"
}

public struct ActivityConfiguration<Attributes: ActivityAttributes>: WidgetConfiguration {
    public let _content: _WidgetContent

    public init(
        for attributesType: Attributes.Type = Attributes.self,
        @ViewBuilder content: @escaping (ActivityViewContext<Attributes>) -> some View,
        dynamicIsland: @escaping (ActivityViewContext<Attributes>) -> DynamicIsland
    ) {
        _content = _WidgetContent(
            view: { _ in nil },
            activity: { attributes, state in
                guard let attributes = attributes as? Attributes, let state = state as? Attributes.ContentState,
                    case let context = ActivityViewContext(attributes: attributes, state: state)
                else { return nil }
                return (AnyView(content(context)), dynamicIsland(context))
            })
    }
}

public enum DynamicIslandExpandedRegionPosition: Sendable, TraitKey {
    package typealias Value = Self

    case leading, center, trailing, bottom
}

public typealias DynamicIslandExpandedContentBuilder = ViewBuilder

/// `priority` has no effect: the regions share the width evenly.
public struct DynamicIslandExpandedRegion<Content: View>: View {
    private let position: DynamicIslandExpandedRegionPosition
    private let content: Content

    public init(
        _ position: DynamicIslandExpandedRegionPosition, priority: Double = 0, @ViewBuilder content: () -> Content
    ) { (self.position, self.content) = (position, content()) }

    public var body: some View { VStack { content }.trait(DynamicIslandExpandedRegionPosition.self, position) }
}

@MainActor @preconcurrency
public struct DynamicIsland {
    fileprivate let expanded: AnyView
    fileprivate let compact: (leading: AnyView, trailing: AnyView)
    fileprivate let minimal: AnyView

    public init(
        @ViewBuilder expanded: () -> some View, @ViewBuilder compactLeading: () -> some View,
        @ViewBuilder compactTrailing: () -> some View, @ViewBuilder minimal: () -> some View
    ) {
        (self.expanded, compact, self.minimal) = (
            AnyView(expanded()), (AnyView(compactLeading()), AnyView(compactTrailing())), AnyView(minimal())
        )
    }

    /// It has no effect in a preview.
    public func widgetURL(_ url: URL?) -> Self { self }
    /// It has no effect in a preview.
    public func keylineTint(_ color: Color?) -> Self { self }

    public func contentMargins(_ edges: Edge.Set = .all, _ length: Double, for mode: DynamicIslandMode) -> Self {
        Fidelity.ignore("DynamicIsland.contentMargins", lasts: true)
        return self
    }
}

public enum DynamicIslandMode: Sendable { case expanded, compactLeading, compactTrailing, minimal }

public enum ActivityPreviewViewKind: Sendable {
    public enum DynamicIslandPreviewViewState: Sendable { case compact, minimal, expanded }

    case content
    case dynamicIsland(DynamicIslandPreviewViewState)
}

@resultBuilder
public struct _ContentStates<State> {
    public static func buildBlock(_ states: State...) -> [State] { states }
}

/// What `#Preview(as:using:)` expands to. It shows the first state.
@MainActor @preconcurrency
public func _registerPreview<Attributes: ActivityAttributes, Previewed: Widget>(
    _ name: String? = nil, as kind: ActivityPreviewViewKind, using attributes: Attributes, line: Int = #line,
    widget: @escaping @MainActor () -> Previewed,
    @_ContentStates<Attributes.ContentState> contentStates: @escaping @MainActor () -> [Attributes.ContentState]
) {
    SwiftUI._registerPreview(name, line: line) {
        guard let parts = contentStates().first.flatMap({ widget().body._content.activity(attributes, $0) }) else {
            fatalError("\(Previewed.self) is no live activity of \(Attributes.self), or the preview has no state.")
        }
        return ActivityFrame(kind: kind, banner: parts.banner, island: parts.island)
    }
}

extension ActivityAttributes {
    /// Its parameters have no effect: it does not say which widget shows it, so a placeholder does.
    @MainActor @preconcurrency
    public func previewContext(_ contentState: ContentState, isStale: Bool = false, viewKind: ActivityPreviewViewKind)
        -> some View
    {
        _Placeholder("ActivityAttributes.previewContext")
    }
}

extension View {
    public func activityBackgroundTint(_ color: Color?) -> some View {
        preference(key: WidgetBackgroundKey.self, value: color.map { AnyView($0) })
    }
    /// It has no effect in a preview, which has no button to end the activity.
    public func activitySystemActionForegroundColor(_ color: Color?) -> some View { self }
}

/// The sizes are those of Apple's guidelines for an iPhone 393 points wide.
private struct ActivityFrame: View {
    let kind: ActivityPreviewViewKind
    let banner: AnyView
    let island: DynamicIsland

    var body: some View {
        ZStack {
            Color(white: 0.35).ignoresSafeArea()
            switch kind {
            case .content:
                VStack { banner }.frame(width: 371).frame(maxHeight: 160).fixedSize()
                    .backgroundPreferenceValue(WidgetBackgroundKey.self) { $0 ?? AnyView(Color(system: .background)) }
                    .clipShape(RoundedRectangle(cornerRadius: 22))
            case .dynamicIsland(let state):
                content(of: state).background(.black, in: RoundedRectangle(cornerRadius: 44)).environment(
                    \.colorScheme, .dark)
            }
        }
    }

    @ViewBuilder
    private func content(of state: ActivityPreviewViewKind.DynamicIslandPreviewViewState) -> some View {
        switch state {
        case .minimal: island.minimal.font(.subheadline).frame(width: 36.67, height: 36.67)
        case .compact:
            HStack(spacing: 125.33) {
                Group {
                    island.compact.leading
                    island.compact.trailing
                }.frame(width: 52.33, height: 36.67)
            }.font(.subheadline)
        case .expanded:
            SubviewReader(island.expanded) { views in
                let region = { (position: DynamicIslandExpandedRegionPosition) in
                    Borrowed(views.filter { $0[DynamicIslandExpandedRegionPosition.self] == position })
                }
                VStack {
                    HStack(alignment: .top) {
                        VStack { region(.leading) }.frame(maxWidth: .infinity, alignment: .leading)
                        VStack { region(.center) }.padding(.top, 19).frame(minWidth: 125)
                        VStack { region(.trailing) }.frame(maxWidth: .infinity, alignment: .trailing)
                    }
                    region(.bottom)
                }
            }
            .padding(18).frame(width: 371).frame(minHeight: 84, maxHeight: 160).fixedSize()
        }
    }
}
