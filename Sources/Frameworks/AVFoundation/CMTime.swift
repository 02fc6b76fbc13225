// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import AudioToolbox
import Foundation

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
    public var isNumeric: Bool { isValid }
    public var isIndefinite: Bool { false }

    public static func + (left: CMTime, right: CMTime) -> CMTime {
        CMTime(seconds: left.seconds + right.seconds, preferredTimescale: max(left.timescale, right.timescale))
    }

    public static func - (left: CMTime, right: CMTime) -> CMTime {
        left + CMTime(value: -right.value, timescale: right.timescale)
    }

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

public func CMTimeAdd(_ left: CMTime, _ right: CMTime) -> CMTime { left + right }
public func CMTimeSubtract(_ left: CMTime, _ right: CMTime) -> CMTime { left - right }

public struct CMTimeRange: Hashable, Sendable {
    public var start: CMTime
    public var duration: CMTime

    public init(start: CMTime, duration: CMTime) { (self.start, self.duration) = (start, duration) }
    public init(start: CMTime, end: CMTime) { self.init(start: start, duration: end - start) }

    public var end: CMTime { start + duration }
    public func containsTime(_ time: CMTime) -> Bool { start <= time && time < end }
}

public func AVMakeRect(aspectRatio: CGSize, insideRect room: CGRect) -> CGRect {
    let factor = min(room.width / aspectRatio.width, room.height / aspectRatio.height)
    return room.insetBy(
        dx: (room.width - aspectRatio.width * factor) / 2, dy: (room.height - aspectRatio.height * factor) / 2)
}
