// swift-format-ignore-file: AlwaysUseLowerCamelCase

public typealias CFTimeInterval = Double

public let NSEC_PER_SEC: UInt64 = 1_000_000_000
public let NSEC_PER_MSEC: UInt64 = 1_000_000

/// Follows the scene's clock.
public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { TimerSource.now().timeIntervalSinceReferenceDate }

public func CACurrentMediaTime() -> CFTimeInterval { ProcessInfo.processInfo.systemUptime }
