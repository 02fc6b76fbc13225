import Foundation

/// Touch has no effect on the screen.
public struct CHHapticEventParameter {
    public enum ID: Sendable { case hapticIntensity, hapticSharpness, attackTime, decayTime, releaseTime, sustained }

    public init(parameterID: ID, value: Float) {}
}

/// Touch has no effect on the screen.
public struct CHHapticEvent {
    public enum EventType: Sendable { case hapticTransient, hapticContinuous }

    public init(
        eventType: EventType, parameters: [CHHapticEventParameter], relativeTime: TimeInterval,
        duration: TimeInterval = 0
    ) {}
}

/// Touch has no effect on the screen.
public struct CHHapticPattern {
    public init(events: [CHHapticEvent], parameters: [CHHapticEventParameter]) throws {}
}

/// Touch has no effect on the screen.
public struct CHHapticPatternPlayer {
    public func start(atTime time: TimeInterval) throws {}
    public func stop(atTime time: TimeInterval) throws {}
}

public struct CHHapticDeviceCapability {
    public let supportsHaptics: Bool = false
}

/// As in the simulator, it has no effect.
public final class CHHapticEngine {
    public enum StoppedReason: Int, Sendable {
        case audioSessionInterrupt = 1
        case applicationSuspended, idleTimeout, notifyWhenFinished, engineDestroyed, systemError
    }

    public var stoppedHandler: (StoppedReason) -> Void = { _ in }
    public var resetHandler: () -> Void = {}
    public var isAutoShutdownEnabled: Bool = false
    public var playsHapticsOnly: Bool = false

    public init() throws {}

    public static func capabilitiesForHardware() -> CHHapticDeviceCapability { CHHapticDeviceCapability() }

    public func start() throws {}
    public func start(completionHandler: (((any Error)?) -> Void)?) { completionHandler?(nil) }
    public func stop(completionHandler: (((any Error)?) -> Void)? = nil) { completionHandler?(nil) }
    public func makePlayer(with pattern: CHHapticPattern) throws -> CHHapticPatternPlayer { CHHapticPatternPlayer() }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public let CHHapticTimeImmediate: TimeInterval = 0
