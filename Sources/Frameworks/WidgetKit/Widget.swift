@_exported import AppIntents
import SwiftUI

@MainActor @preconcurrency
public protocol Widget {
    associatedtype Body: WidgetConfiguration

    init()

    var body: Body { get }
}

@MainActor @preconcurrency
public protocol WidgetConfiguration {
    var _content: _WidgetContent { get }
}

public struct _WidgetContent: WidgetConfiguration {
    /// Nil for an entry of another type than the provider's.
    let view: (any TimelineEntry) -> AnyView?
    var hasMargins = true
    /// Given the attributes and the state of a live activity.
    var activity: (Any, Any) -> (banner: AnyView, island: DynamicIsland)? = { _, _ in nil }

    public var _content: Self { self }
}

/// A preview states its entries, so neither the provider nor the intent is asked for any.
public struct StaticConfiguration<Content: View>: WidgetConfiguration {
    public let _content: _WidgetContent

    /// `kind` and `provider` have no effect: a preview gives the family and the entries, and shows no gallery.
    public init<Provider: _TimelineProviding>(
        kind: String, intent: Any.Type = Void.self, provider: Provider,
        @ViewBuilder content: @escaping (Provider.Entry) -> Content
    ) {
        _content = _WidgetContent { ($0 as? Provider.Entry).map { AnyView(content($0)) } }
    }
}

public typealias AppIntentConfiguration = StaticConfiguration
public typealias IntentConfiguration = StaticConfiguration

/// `configurationDisplayName`, `description`, `supportedFamilies` and `containerBackgroundRemovable` have no effect: a
/// preview gives the family and the entries, and shows no gallery.
extension WidgetConfiguration {
    public func contentMarginsDisabled() -> _WidgetContent { _WidgetContent(view: _content.view, hasMargins: false) }

    // These concern the widget gallery.

    public func configurationDisplayName(_ name: some _UnseenText) -> Self { self }
    public func configurationDisplayName(_ key: LocalizedStringKey) -> Self { self }
    public func description(_ text: some _UnseenText) -> Self { self }
    public func description(_ key: LocalizedStringKey) -> Self { self }
    /// It has no effect: a preview shows no gallery.
    public func promptsForUserConfiguration() -> Self { self }
    /// It has no effect: a preview shows the iPhone's own form.
    public func supplementalActivityFamilies(_ families: [ActivityFamily]) -> Self { self }
    /// It has no effect: a preview shows no gallery.
    public func disfavoredLocations(_ locations: [WidgetLocation], for families: [WidgetFamily]) -> Self { self }
    public func supportedFamilies(_ families: [WidgetFamily]) -> Self { self }
    public func containerBackgroundRemovable(_ isRemovable: Bool = true) -> Self { self }
}

/// There is no home screen to reload.
public final class WidgetCenter: Sendable {
    public static let shared: WidgetCenter = WidgetCenter()

    public func reloadAllTimelines() {}
    public func invalidateConfigurationRecommendations() {}
    public func currentConfigurations() async throws -> [WidgetInfo] { [] }
    public func getCurrentConfigurations(_ completion: @escaping (Result<[WidgetInfo], any Error>) -> Void) {
        completion(.success([]))
    }
    /// `reloadTimelines` has no effect: a preview gives the family and the entries, and shows no gallery.
    public func reloadTimelines(ofKind kind: String) {}
}

public enum WidgetLocation: Sendable { case homeScreen, lockScreen, standBy, iPhoneWidgetsOnMac, carPlay }

/// None is installed.
public struct WidgetInfo: Hashable, Sendable {
    public let kind: String
    public let family: WidgetFamily
}

/// There is no Control Center to reload, so it has no effect.
public final class ControlCenter: Sendable {
    public static let shared: ControlCenter = ControlCenter()

    public func reloadAllControls() {}
    public func reloadControls(ofKind kind: String) {}
}
