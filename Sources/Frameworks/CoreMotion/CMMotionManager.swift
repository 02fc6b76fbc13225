import Foundation

public struct CMAcceleration: Sendable {
    public var x: Double = 0
    public var y: Double = 0
    public var z: Double = 0
}

public struct CMAttitude: Sendable {
    public var roll: Double = 0
    public var pitch: Double = 0
    public var yaw: Double = 0
}

public struct CMAccelerometerData: Sendable {
    public let acceleration: CMAcceleration
}

public struct CMDeviceMotion: Sendable {
    public let attitude: CMAttitude
    public let gravity: CMAcceleration
    public let userAcceleration: CMAcceleration
    public let rotationRate: CMAcceleration
}

/// As in the simulator there are no sensors, so it has no effect.
open class CMMotionManager: NSObject {
    public var accelerometerUpdateInterval: TimeInterval = 0.01
    public var deviceMotionUpdateInterval: TimeInterval = 0.01

    public var isAccelerometerAvailable: Bool { false }
    public var isDeviceMotionAvailable: Bool { false }
    public var accelerometerData: CMAccelerometerData? { nil }
    public var deviceMotion: CMDeviceMotion? { nil }

    public func startAccelerometerUpdates() {}
    public func startAccelerometerUpdates(
        to queue: OperationQueue, withHandler handler: @escaping (CMAccelerometerData?, (any Error)?) -> Void
    ) {}
    public func startDeviceMotionUpdates() {}
    public func startDeviceMotionUpdates(
        to queue: OperationQueue, withHandler handler: @escaping (CMDeviceMotion?, (any Error)?) -> Void
    ) {}
    public var gyroUpdateInterval: TimeInterval = 0.01
    public var isGyroAvailable: Bool { false }
    public var isMagnetometerAvailable: Bool { false }
    public var isAccelerometerActive: Bool { false }
    public var isDeviceMotionActive: Bool { false }
    public var gyroData: CMGyroData? { nil }

    public func startGyroUpdates() {}
    public func startGyroUpdates(
        to queue: OperationQueue, withHandler handler: @escaping (CMGyroData?, (any Error)?) -> Void
    ) {}
    public func startDeviceMotionUpdates(
        using frame: CMAttitudeReferenceFrame, to queue: OperationQueue,
        withHandler handler: @escaping (CMDeviceMotion?, (any Error)?) -> Void
    ) {}
    public func stopGyroUpdates() {}
    public func stopAccelerometerUpdates() {}
    public func stopDeviceMotionUpdates() {}
}

public enum CMAttitudeReferenceFrame: Sendable {
    case xArbitraryZVertical, xArbitraryCorrectedZVertical, xMagneticNorthZVertical, xTrueNorthZVertical
}

public struct CMGyroData: Sendable {
    public let rotationRate: CMAcceleration
}
