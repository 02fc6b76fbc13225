import SwiftUI

public protocol TimelineEntry {
    var date: Date { get }
}

public struct Timeline<EntryType: TimelineEntry> {
    public let entries: [EntryType]
    public let policy: TimelineReloadPolicy

    public init(entries: [EntryType], policy: TimelineReloadPolicy) {
        self.entries = entries
        self.policy = policy
    }
}

public enum TimelineReloadPolicy: Equatable, Sendable {
    case atEnd, never
    case after(Date)
}

public struct TimelineProviderContext: Sendable {
    public let family: WidgetFamily
    public let isPreview: Bool

    public var displaySize: CGSize { family.size }
}

/// What the three kinds of provider share. Their other methods are never called, and so not required.
public protocol _TimelineProviding {
    associatedtype Entry: TimelineEntry
    typealias Context = TimelineProviderContext

    func placeholder(in context: Context) -> Entry
}

public protocol TimelineProvider: _TimelineProviding {}
public protocol AppIntentTimelineProvider: _TimelineProviding {}
public protocol IntentTimelineProvider: _TimelineProviding {}

public struct TimelineEntryRelevance: Codable, Hashable, Sendable {
    public var score: Float
    public var duration: TimeInterval

    public init(score: Float, duration: TimeInterval = 0) { (self.score, self.duration) = (score, duration) }
}
