// swift-format-ignore-file: AlwaysUseLowerCamelCase

import SwiftUI

public let CSSearchableItemActionType: String = "com.apple.corespotlightitem"
public let CSSearchableItemActivityIdentifier: String = "kCSSearchableItemActivityIdentifier"
public let CSQueryContinuationActionType: String = "com.apple.corespotlightquerycontinuation"
public let CSSearchQueryString: String = "kCSSearchQueryString"

/// It has no effect: the device has no home screen to search from.
public final class CSSearchableItemAttributeSet: NSObject {
    public var title: String?
    public var displayName: String?
    public var contentDescription: String?
    public var keywords: [String]?
    public var thumbnailData: Data?
    public var thumbnailURL: URL?
    public var contentURL: URL?
    public var contentCreationDate: Date?
    public var contentModificationDate: Date?
    public var relatedUniqueIdentifier: String?

    public init(contentType: UTType) {}
    public init(itemContentType: String) {}
}

/// It has no effect: the device has no home screen to search from.
public final class CSSearchableItem: NSObject {
    public var expirationDate: Date!

    public init(uniqueIdentifier: String?, domainIdentifier: String?, attributeSet: CSSearchableItemAttributeSet) {}
}

/// It has no effect: the device has no home screen to search from.
public final class CSSearchableIndex: NSObject, Sendable {
    public typealias Handler = ((any Error)?) -> Void

    public init(name: String) {}

    public static func `default`() -> CSSearchableIndex { CSSearchableIndex(name: "") }
    public static func isIndexingAvailable() -> Bool { true }

    public func indexSearchableItems(_ items: [CSSearchableItem], completionHandler: Handler? = nil) {
        completionHandler?(nil)
    }
    public func indexSearchableItems(_ items: [CSSearchableItem]) async throws {}
    public func deleteSearchableItems(withIdentifiers identifiers: [String], completionHandler: Handler? = nil) {
        completionHandler?(nil)
    }
    public func deleteSearchableItems(withIdentifiers identifiers: [String]) async throws {}
    public func deleteSearchableItems(withDomainIdentifiers identifiers: [String], completionHandler: Handler? = nil) {
        completionHandler?(nil)
    }
    public func deleteSearchableItems(withDomainIdentifiers identifiers: [String]) async throws {}
    public func deleteAllSearchableItems(completionHandler: Handler? = nil) { completionHandler?(nil) }
    public func deleteAllSearchableItems() async throws {}
}
