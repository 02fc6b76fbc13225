import SwiftUI

extension URL {
    public struct BookmarkCreationOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public static let minimalBookmark: Self = Self(rawValue: 1 << 9)
        public static let suitableForBookmarkFile: Self = Self(rawValue: 1 << 10)
        public static let withoutUI: Self = Self(rawValue: 1 << 8)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public typealias BookmarkResolutionOptions = BookmarkCreationOptions

    /// It holds the address, so it does not follow a file that moves. `options`, `keys` and `base` have no effect.
    public func bookmarkData(
        options: BookmarkCreationOptions = [], includingResourceValuesForKeys keys: Set<URLResourceKey>? = nil,
        relativeTo base: URL? = nil
    ) throws -> Data {
        guard FileManager.default.fileExists(atPath: path) else { throw CocoaError(.fileReadNoSuchFile) }
        return Data(absoluteString.utf8)
    }

    /// `options` and `base` have no effect. `isStale` has no effect but to be cleared.
    public init(
        resolvingBookmarkData data: Data, options: BookmarkResolutionOptions = [], relativeTo base: URL? = nil,
        bookmarkDataIsStale isStale: inout Bool
    ) throws {
        guard let url = URL(string: String(decoding: data, as: UTF8.self)), url.isFileURL else {
            throw CocoaError(.fileReadCorruptFile)
        }
        guard FileManager.default.fileExists(atPath: url.path) else { throw CocoaError(.fileNoSuchFile) }
        (self, isStale) = (url, false)
    }
}
