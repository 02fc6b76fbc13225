// swift-format-ignore-file: AlwaysUseLowerCamelCase

import SwiftUI

public let AVFormatIDKey: String = "AVFormatIDKey"
public let AVSampleRateKey: String = "AVSampleRateKey"
public let AVNumberOfChannelsKey: String = "AVNumberOfChannelsKey"
public let AVEncoderAudioQualityKey: String = "AVEncoderQualityKey"
public let AVEncoderBitRateKey: String = "AVEncoderBitRateKey"
public let AVAudioSessionInterruptionTypeKey: String = "AVAudioSessionInterruptionTypeKey"

public let AVAudioSessionInterruptionOptionKey: String = "AVAudioSessionInterruptionOptionKey"
public let AVAudioSessionRouteChangeReasonKey: String = "AVAudioSessionRouteChangeReasonKey"
public let AVLinearPCMBitDepthKey: String = "AVLinearPCMBitDepthKey"
public let AVLinearPCMIsBigEndianKey: String = "AVLinearPCMIsBigEndianKey"
public let AVLinearPCMIsFloatKey: String = "AVLinearPCMIsFloatKey"
public let AVSpeechUtteranceDefaultSpeechRate: Float = 0.5
public let AVSpeechUtteranceMinimumSpeechRate: Float = 0
public let AVSpeechUtteranceMaximumSpeechRate: Float = 1
public typealias AVAudioFrameCount = UInt32

public enum AVAudioQuality: Int, Sendable {
    case min = 0
    case low = 32
    case medium = 64
    case high = 96
    case max = 127
}

public protocol AVAudioRecorderDelegate: NSObjectProtocol {}

/// The microphone is not granted.
public final class AVAudioApplication: NSObject, Sendable {
    public static let shared: AVAudioApplication = AVAudioApplication()

    public var recordPermission: AVAudioSession.RecordPermission { .denied }

    public static func requestRecordPermission(completionHandler: @escaping (Bool) -> Void) { completionHandler(false) }
    public static func requestRecordPermission() async -> Bool { false }
}

/// Reported as "the microphone".
open class AVAudioRecorder: NSObject {
    public let url: URL
    public weak var delegate: (any AVAudioRecorderDelegate)?
    public var isMeteringEnabled: Bool = false

    public init(url: URL, settings: [String: Any]) throws { self.url = url }

    public var isRecording: Bool { false }
    public var currentTime: TimeInterval { 0 }

    @discardableResult public func prepareToRecord() -> Bool { false }

    @discardableResult
    public func record() -> Bool {
        Fidelity.ignore("the microphone", lasts: true)
        return false
    }

    public func pause() {}
    public func stop() {}
    public func updateMeters() {}
    public func averagePower(forChannel channel: Int) -> Float { -160 }
    public func peakPower(forChannel channel: Int) -> Float { -160 }
}

public final class AVAudioTime: NSObject {}
public final class AVAudioFormat: NSObject {
    public private(set) var sampleRate: Double = 44_100
    public private(set) var channelCount: UInt32 = 1

    public override init() {}
    public init?(standardFormatWithSampleRate rate: Double, channels: UInt32) {
        (sampleRate, channelCount) = (rate, channels)
    }
}

public final class AVAudioPCMBuffer: NSObject {
    public let format: AVAudioFormat
    public let frameCapacity: AVAudioFrameCount
    /// It has no effect: no buffer is played.
    public var frameLength: AVAudioFrameCount = 0
    private let channels: UnsafeMutablePointer<UnsafeMutablePointer<Float>>

    public init?(pcmFormat: AVAudioFormat, frameCapacity: AVAudioFrameCount) {
        (format, self.frameCapacity, channels) = (
            pcmFormat, frameCapacity, .allocate(capacity: Int(pcmFormat.channelCount))
        )
        for index in 0..<Int(pcmFormat.channelCount) {
            channels[index] = .allocate(capacity: Int(frameCapacity))
            channels[index].initialize(repeating: 0, count: Int(frameCapacity))
        }
    }

    deinit {
        for index in 0..<Int(format.channelCount) { channels[index].deallocate() }
        channels.deallocate()
    }

    public var floatChannelData: UnsafePointer<UnsafeMutablePointer<Float>>? { UnsafePointer(channels) }
}

public struct AVAudioPlayerNodeBufferOptions: OptionSet, Sendable {
    public let rawValue: UInt
    public static let loops: Self = Self(rawValue: 1)
    public static let interrupts: Self = Self(rawValue: 2)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// Sound has no effect on the screen.
open class AVAudioPlayerNode: AVAudioNode {
    public private(set) var isPlaying: Bool = false

    public func scheduleBuffer(
        _ buffer: AVAudioPCMBuffer, at time: AVAudioTime? = nil, options: AVAudioPlayerNodeBufferOptions = [],
        completionHandler: (() -> Void)? = nil
    ) {}
    public func play() { isPlaying = true }
    public func pause() { isPlaying = false }
    public func stop() { isPlaying = false }
}

/// No sound ever reaches a tap. Reported as "the microphone".
open class AVAudioNode: NSObject {
    public var volume: Float = 1
    public var outputVolume: Float = 1

    public func inputFormat(forBus bus: Int) -> AVAudioFormat { AVAudioFormat() }
    public func outputFormat(forBus bus: Int) -> AVAudioFormat { AVAudioFormat() }
    public func removeTap(onBus bus: Int) {}

    public func installTap(
        onBus bus: Int, bufferSize: AVAudioFrameCount, format: AVAudioFormat?,
        block: @escaping (AVAudioPCMBuffer, AVAudioTime) -> Void
    ) { Fidelity.ignore("the microphone", lasts: true) }
}

public typealias AVAudioInputNode = AVAudioNode
public typealias AVAudioMixerNode = AVAudioNode

/// Sound has no effect on the screen.
open class AVAudioEngine: NSObject {
    public let inputNode: AVAudioNode = AVAudioNode()
    public let outputNode: AVAudioNode = AVAudioNode()
    public let mainMixerNode: AVAudioNode = AVAudioNode()
    public private(set) var isRunning: Bool = false

    public func attach(_ node: AVAudioNode) {}
    public func connect(_ node: AVAudioNode, to other: AVAudioNode, format: AVAudioFormat?) {}
    public func prepare() {}
    public func reset() {}
    public func start() throws { isRunning = true }
    public func pause() { isRunning = false }
    public func stop() { isRunning = false }
}
