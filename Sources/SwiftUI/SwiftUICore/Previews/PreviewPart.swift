/// One of the views that a provider's `previews` lists, with the settings on it.
@MainActor
struct PreviewPart {
    private static let limit = 1000

    var view: any View
    /// Innermost first.
    var settings: [(inout ScenePreview) -> Void] = []

    static func parts(of view: any View) -> [PreviewPart] {
        Array(((view as? any PreviewGroup)?.previewParts ?? [PreviewPart(view: view)]).prefix(limit))
    }

    fileprivate func modified(by modifier: some ViewModifier) -> PreviewPart {
        func apply(to content: some View) -> any View { content.modifier(modifier) }
        return PreviewPart(
            view: apply(to: view), settings: settings + [(modifier as? PreviewSetting)?.apply].compactMap(\.self))
    }
}

/// A view that only lists or modifies others.
@MainActor
private protocol PreviewGroup {
    var previewParts: [PreviewPart] { get }
}

extension TupleView: PreviewGroup {
    fileprivate var previewParts: [PreviewPart] { views.flatMap(PreviewPart.parts) }
}

extension Group: PreviewGroup where Content: View {
    fileprivate var previewParts: [PreviewPart] { PreviewPart.parts(of: content) }
}

extension ForEach: PreviewGroup where Content: View {
    fileprivate var previewParts: [PreviewPart] { data.flatMap { PreviewPart.parts(of: content($0)) } }
}

extension _Statement: PreviewGroup {
    fileprivate var previewParts: [PreviewPart] {
        func locate(_ view: some View) -> any View { SwiftUICore._Statement(content: view, location: location) }
        return PreviewPart.parts(of: content).map { PreviewPart(view: locate($0.view), settings: $0.settings) }
    }
}

extension _Fragment: PreviewGroup {
    fileprivate var previewParts: [PreviewPart] { PreviewPart.parts(of: content) }
}

extension _ConditionalContent: PreviewGroup where First: View, Second: View {
    fileprivate var previewParts: [PreviewPart] {
        switch storage {
        case .first(let view): PreviewPart.parts(of: view)
        case .second(let view): PreviewPart.parts(of: view)
        }
    }
}

extension ModifiedContent: PreviewGroup where Content: View, Modifier: ViewModifier {
    fileprivate var previewParts: [PreviewPart] { PreviewPart.parts(of: content).map { $0.modified(by: modifier) } }
}
