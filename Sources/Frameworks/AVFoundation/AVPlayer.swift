import SwiftUI

/// No medium is ever read. Reported as "playing a medium".
open class AVAsset: NSObject, @unchecked Sendable {
    public let url: URL

    public init(url: URL, options: [String: Any]? = nil) { self.url = url }

    public var duration: CMTime { unread(.invalid) }
    public var metadata: [AVMetadataItem] { unread([]) }
    public var commonMetadata: [AVMetadataItem] { unread([]) }

    public func load<Value>(_ property: AVAsyncProperty<Value>) async throws -> Value {
        throw unread(CocoaError(.fileReadUnknown))
    }

    private func unread<Value>(_ nothing: Value) -> Value {
        Fidelity.ignore("the contents of a medium", lasts: true)
        return nothing
    }
}

public struct AVAsyncProperty<Value>: Sendable {
    public static var duration: AVAsyncProperty<CMTime> { .init() }
    public static var isPlayable: AVAsyncProperty<Bool> { .init() }
    public static var metadata: AVAsyncProperty<[AVMetadataItem]> { .init() }
    public static var commonMetadata: AVAsyncProperty<[AVMetadataItem]> { .init() }
}

public enum AVMetadataKey: String, Sendable {
    case commonKeyTitle = "title"
    case commonKeyArtist = "artist"
    case commonKeyAlbumName = "albumName"
    case commonKeyArtwork = "artwork"
}

/// None is ever read.
public final class AVMetadataItem: NSObject {
    public let commonKey: AVMetadataKey? = nil
    public let value: Any? = nil
    public let stringValue: String? = nil
    public let dataValue: Data? = nil
}

open class AVURLAsset: AVAsset, @unchecked Sendable {}

/// Reported as "the picture of a video".
open class AVAssetImageGenerator: NSObject {
    public var appliesPreferredTrackTransform: Bool = false
    public var maximumSize: CGSize = .zero
    public var requestedTimeToleranceBefore: CMTime = .zero
    public var requestedTimeToleranceAfter: CMTime = .zero

    public init(asset: AVAsset) {}

    public func copyCGImage(at time: CMTime, actualTime: UnsafeMutablePointer<CMTime>?) throws -> CGImage {
        Fidelity.standIn("the picture of a video", lasts: true)
        throw CocoaError(.fileReadUnknown)
    }

    public func image(at time: CMTime) async throws -> (image: CGImage, actualTime: CMTime) {
        (try copyCGImage(at: time, actualTime: nil), time)
    }
}

/// It never becomes ready. Reported as "playing a medium".
open class AVPlayerItem: NSObject, @unchecked Sendable {
    public enum Status: Sendable { case unknown, readyToPlay, failed }

    public static let didPlayToEndTimeNotification: Notification.Name = .AVPlayerItemDidPlayToEndTime

    public let asset: AVAsset

    public init(asset: AVAsset) { self.asset = asset }
    public convenience init(url: URL) { self.init(asset: AVURLAsset(url: url)) }

    public var status: Status { .unknown }
    public var duration: CMTime { .invalid }
    public var error: (any Error)? { nil }
    public var presentationSize: CGSize { .zero }
    public var isPlaybackLikelyToKeepUp: Bool { false }
    public var isPlaybackBufferEmpty: Bool { true }
    public var preferredForwardBufferDuration: TimeInterval = 0
    public var preferredPeakBitRate: Double = 0

    public func currentTime() -> CMTime { .zero }
    public func seek(to time: CMTime, completionHandler: ((Bool) -> Void)?) { completionHandler?(false) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
extension Notification.Name {
    public static let AVPlayerItemFailedToPlayToEndTime: Self = Self("AVPlayerItemFailedToPlayToEndTimeNotification")
    public static let AVPlayerItemPlaybackStalled: Self = Self("AVPlayerItemPlaybackStalledNotification")
    public static let AVPlayerItemDidPlayToEndTime: Self = Self("AVPlayerItemDidPlayToEndTimeNotification")
}

/// Reported as "playing a medium".
open class AVPlayer: NSObject, @unchecked Sendable {
    public enum TimeControlStatus: Sendable { case paused, waitingToPlayAtSpecifiedRate, playing }
    public enum ActionAtItemEnd: Sendable { case advance, pause, none }

    public enum AudiovisualBackgroundPlaybackPolicy: Sendable { case automatic, pauses, continuesIfPossible }
    public typealias Status = AVPlayerItem.Status

    public private(set) var currentItem: AVPlayerItem? { didSet { _keyValueDidChange(self) } }
    public var audiovisualBackgroundPlaybackPolicy: AudiovisualBackgroundPlaybackPolicy = .automatic
    public var allowsExternalPlayback: Bool = true
    public var defaultRate: Float = 1
    private var time: CMTime = .zero
    public var rate: Float = 0 { didSet { _keyValueDidChange(self) } }
    public var volume: Float = 1 { didSet { _keyValueDidChange(self) } }
    public var isMuted: Bool = false { didSet { _keyValueDidChange(self) } }
    public var actionAtItemEnd: ActionAtItemEnd = .pause
    public var automaticallyWaitsToMinimizeStalling: Bool = true
    public var preventsDisplaySleepDuringVideoPlayback: Bool = true

    public init(playerItem: AVPlayerItem? = nil) { currentItem = playerItem }
    public convenience init(url: URL) { self.init(playerItem: AVPlayerItem(url: url)) }

    public var timeControlStatus: TimeControlStatus { rate == 0 ? .paused : .waitingToPlayAtSpecifiedRate }
    public var status: AVPlayerItem.Status { .unknown }

    public func play() {
        rate = defaultRate
        Fidelity.ignore("playing a medium", lasts: true)
    }

    public func pause() { rate = 0 }
    public func currentTime() -> CMTime { time }
    public func replaceCurrentItem(with item: AVPlayerItem?) { (currentItem, time) = (item, .zero) }

    public func seek(
        to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero,
        completionHandler: ((Bool) -> Void)? = nil
    ) {
        self.time = time
        completionHandler?(true)
    }

    @discardableResult
    public func seek(to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero) async -> Bool {
        self.time = time
        return true
    }

    @discardableResult
    public func addPeriodicTimeObserver(
        forInterval interval: CMTime, queue: DispatchQueue?, using block: @escaping (CMTime) -> Void
    ) -> Any { NSObject() }
    public func removeTimeObserver(_ observer: Any) {}
}

open class AVQueuePlayer: AVPlayer, @unchecked Sendable {
    private var waiting: [AVPlayerItem] = []

    public convenience init(items: [AVPlayerItem]) {
        self.init()
        setItems(items)
    }

    public func items() -> [AVPlayerItem] { (currentItem.map { [$0] } ?? []) + waiting }
    public func advanceToNextItem() { setItems(waiting) }
    public func removeAllItems() { setItems([]) }
    public func remove(_ item: AVPlayerItem) { setItems(items().filter { $0 !== item }) }

    public func insert(_ item: AVPlayerItem, after other: AVPlayerItem?) {
        var all = items()
        all.insert(item, at: all.firstIndex { $0 === other }.map { $0 + 1 } ?? all.count)
        setItems(all)
    }

    private func setItems(_ all: [AVPlayerItem]) {
        waiting = Array(all.dropFirst())
        if all.first !== currentItem { replaceCurrentItem(with: all.first) }
    }
}

/// Reported as "playing a medium".
open class AVPlayerLooper: NSObject {
    public init(player: AVQueuePlayer, templateItem: AVPlayerItem) {}

    public func disableLooping() {}
}

public enum AVLayerVideoGravity: Sendable { case resize, resizeAspect, resizeAspectFill }

/// It is black. Its settings have no effect.
open class AVPlayerLayer: CALayer {
    public var player: AVPlayer?
    public var videoGravity: AVLayerVideoGravity = .resizeAspect

    public required init() {
        super.init()
        standInName = "the picture of a video"
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public convenience init(player: AVPlayer?) { self.init() }
}
