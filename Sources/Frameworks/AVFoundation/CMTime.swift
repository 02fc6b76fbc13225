// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import AudioToolbox

public typealias CMTimeScale = Int32
public typealias CMTimeValue = Int64

public struct CMTime: Comparable, Hashable, Sendable {
    public static let zero: CMTime = CMTime(value: 0, timescale: 1)
    public static let invalid: CMTime = CMTime(value: 0, timescale: 0)

    public var value: CMTimeValue
    public var timescale: CMTimeScale

    public init(value: CMTimeValue, timescale: CMTimeScale) { (self.value, self.timescale) = (value, timescale) }

    public init(seconds: Double, preferredTimescale: CMTimeScale) {
        self =
            CMTimeValue(exactly: (seconds * Double(preferredTimescale)).rounded()).map {
                CMTime(value: $0, timescale: preferredTimescale)
            } ?? .invalid
    }

    public var seconds: Double { Double(value) / Double(timescale) }
    public var isValid: Bool { timescale != 0 }

    public static func == (left: CMTime, right: CMTime) -> Bool {
        left.isValid ? left.seconds == right.seconds : !right.isValid
    }
    public static func < (left: CMTime, right: CMTime) -> Bool { left.seconds < right.seconds }
    public func hash(into hasher: inout Hasher) { hasher.combine(isValid ? seconds : 0) }
}

public func CMTimeGetSeconds(_ time: CMTime) -> Double { time.seconds }
public func CMTimeMake(value: CMTimeValue, timescale: CMTimeScale) -> CMTime {
    CMTime(value: value, timescale: timescale)
}
public func CMTimeMakeWithSeconds(_ seconds: Double, preferredTimescale: CMTimeScale) -> CMTime {
    CMTime(seconds: seconds, preferredTimescale: preferredTimescale)
}
