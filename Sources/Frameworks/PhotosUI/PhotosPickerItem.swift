@_exported import Photos
import SwiftUI

/// A photo of the library, which is empty.
public struct PhotosPickerItem: Hashable, Sendable {
    public enum EncodingDisambiguationPolicy: Sendable {
        case automatic, current, compatible
    }

    public let itemIdentifier: String?

    public var supportedContentTypes: [UTType] { [] }

    public init(itemIdentifier: String) {
        self.itemIdentifier = itemIdentifier
    }

    public func loadTransferable<Value: Transferable>(type: Value.Type) async throws -> Value? {
        throw _UnavailableError("the photo library")
    }

    @discardableResult
    public func loadTransferable<Value: Transferable>(
        type: Value.Type, completionHandler: @escaping (Result<Value?, any Error>) -> Void
    ) -> Progress {
        completionHandler(.failure(_UnavailableError("the photo library")))
        return Progress(totalUnitCount: 0)
    }
}

public enum PhotosPickerSelectionBehavior: Sendable {
    case `default`, ordered, continuous, continuousAndOrdered
}

public indirect enum PHPickerFilter: Hashable, Sendable {
    case images, videos, livePhotos, screenshots, screenRecordings, panoramas, bursts, depthEffectPhotos
    case slomoVideos, timelapseVideos, cinematicVideos
    case any(of: [PHPickerFilter])
    case all(of: [PHPickerFilter])
    case not(PHPickerFilter)
}
