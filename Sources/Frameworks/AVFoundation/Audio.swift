import SwiftUI

/// Its settings have no effect on the screen. The microphone is not granted.
public final class AVAudioSession: NSObject, Sendable {
    public enum Category: Sendable { case ambient, soloAmbient, playback, record, playAndRecord, multiRoute }
    public enum Mode: Sendable {
        case `default`, measurement, moviePlayback, spokenAudio, voiceChat, videoChat, voicePrompt, videoRecording,
            gameChat
    }
    public enum RecordPermission: Sendable { case undetermined, denied, granted }

    public struct CategoryOptions: OptionSet, Hashable, Sendable {
        public let rawValue: UInt
        public static let mixWithOthers: Self = Self(rawValue: 1)
        public static let duckOthers: Self = Self(rawValue: 2)
        public static let allowBluetooth: Self = Self(rawValue: 4)
        public static let defaultToSpeaker: Self = Self(rawValue: 8)
        public static let allowBluetoothHFP: Self = .allowBluetooth
        public static let allowBluetoothA2DP: Self = Self(rawValue: 32)
        public static let interruptSpokenAudioAndMixWithOthers: Self = Self(rawValue: 65)
        public static let allowAirPlay: Self = Self(rawValue: 16)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public struct SetActiveOptions: OptionSet, Hashable, Sendable {
        public let rawValue: UInt
        public static let notifyOthersOnDeactivation: Self = Self(rawValue: 1)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public enum PortOverride: Sendable { case none, speaker }
    public enum InterruptionType: UInt, Sendable { case ended, began }

    public static let interruptionNotification: Notification.Name = .init("AVAudioSessionInterruptionNotification")
    public static let routeChangeNotification: Notification.Name = .init("AVAudioSessionRouteChangeNotification")
    private static let shared: AVAudioSession = AVAudioSession()

    public static func sharedInstance() -> AVAudioSession { shared }

    public var recordPermission: RecordPermission { .denied }
    public var isOtherAudioPlaying: Bool { false }
    public var secondaryAudioShouldBeSilencedHint: Bool { false }

    public enum RouteSharingPolicy: Sendable { case `default`, longFormAudio, longFormVideo, independent }

    public func setCategory(
        _ category: Category, mode: Mode = .default, policy: RouteSharingPolicy = .default,
        options: CategoryOptions = []
    ) throws {}
    public var outputVolume: Float {
        Fidelity.approximate("the device's volume", lasts: true)
        return 1
    }

    public func setMode(_ mode: Mode) throws {}
    public func setPreferredSampleRate(_ rate: Double) throws {}
    public func setPreferredIOBufferDuration(_ duration: TimeInterval) throws {}
    public func setActive(_ isActive: Bool, options: SetActiveOptions = []) throws {}
    public func overrideOutputAudioPort(_ port: PortOverride) throws {}
    public func requestRecordPermission(_ response: @escaping (Bool) -> Void) { response(false) }
}

public protocol AVAudioPlayerDelegate: NSObjectProtocol {}

/// Sound has no effect on the screen. Its length is unknown, and asking for it is reported.
open class AVAudioPlayer: NSObject {
    public var currentTime: TimeInterval = 0
    public var volume: Float = 1
    public var rate: Float = 1
    public var pan: Float = 0
    public var numberOfLoops: Int = 0
    public var enableRate: Bool = false
    public var isMeteringEnabled: Bool = false
    public weak var delegate: (any AVAudioPlayerDelegate)?
    public private(set) var isPlaying: Bool = false
    public private(set) var url: URL?

    public override init() {}
    public init(data: Data, fileTypeHint: String? = nil) throws {}
    public convenience init(contentsOf url: URL, fileTypeHint: String? = nil) throws {
        try self.init(data: Data(contentsOf: url, options: .mappedIfSafe))
        self.url = url
    }

    public var duration: TimeInterval {
        Fidelity.approximate("the length of a sound", lasts: true)
        return 0
    }

    public var numberOfChannels: Int { 0 }

    public func updateMeters() {}
    public func setVolume(_ volume: Float, fadeDuration: TimeInterval) { self.volume = volume }

    public func averagePower(forChannel channel: Int) -> Float {
        Fidelity.approximate("the loudness of a sound", lasts: true)
        return -160
    }

    @discardableResult public func prepareToPlay() -> Bool { true }

    @discardableResult
    public func play() -> Bool {
        isPlaying = true
        return true
    }

    public func pause() { isPlaying = false }
    public func stop() { isPlaying = false }
}

/// Speech has no effect on the screen.
open class AVSpeechSynthesisVoice: NSObject {
    public let language: String

    public init?(language: String?) { self.language = language ?? Self.currentLanguageCode() }
    /// No voice is installed.
    public init?(identifier: String) { nil }

    public var name: String { language }
    public var identifier: String { language }

    public static func currentLanguageCode() -> String { ScreenRuntime.current.locale.replacing("_", with: "-") }

    public static func speechVoices() -> [AVSpeechSynthesisVoice] {
        Fidelity.approximate("the voices of speech", lasts: true)
        return []
    }
}

/// Speech has no effect on the screen.
open class AVSpeechUtterance: NSObject {
    public var voice: AVSpeechSynthesisVoice?
    public var rate: Float = 0.5
    public var pitchMultiplier: Float = 1
    public var volume: Float = 1

    public var preUtteranceDelay: TimeInterval = 0
    public var postUtteranceDelay: TimeInterval = 0
    public let speechString: String

    public init(string: String) { speechString = string }
}

public protocol AVSpeechSynthesizerDelegate: NSObjectProtocol {}
public enum AVSpeechBoundary: Sendable { case immediate, word }

/// Speech has no effect on the screen.
open class AVSpeechSynthesizer: NSObject {
    public weak var delegate: (any AVSpeechSynthesizerDelegate)?

    public var isSpeaking: Bool { false }

    public var isPaused: Bool { false }
    @discardableResult public func pauseSpeaking(at boundary: AVSpeechBoundary) -> Bool { false }
    @discardableResult public func continueSpeaking() -> Bool { false }
    public func speak(_ utterance: AVSpeechUtterance) {}
    @discardableResult public func stopSpeaking(at boundary: AVSpeechBoundary) -> Bool { true }
}
