public enum UIDeviceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
    public var isFlat: Bool { self == .faceUp || self == .faceDown }
    public var isValidInterfaceOrientation: Bool { isPortrait || isLandscape }
}

public enum UIInterfaceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeRight, landscapeLeft

    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

public struct UIInterfaceOrientationMask: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public static let portrait: Self = Self(rawValue: 2)
    public static let portraitUpsideDown: Self = Self(rawValue: 4)
    public static let landscapeRight: Self = Self(rawValue: 8)
    public static let landscapeLeft: Self = Self(rawValue: 16)
    public static let landscape: Self = Self(rawValue: 24)
    public static let allButUpsideDown: Self = Self(rawValue: 26)
    public static let all: Self = Self(rawValue: 30)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// The simulated device.
open class UIDevice: @unchecked Sendable {
    public enum BatteryState: Int, Sendable {
        case unknown, unplugged, charging, full
    }

    public static let current: UIDevice = UIDevice()
    public static let orientationDidChangeNotification: Notification.Name = .init(
        "UIDeviceOrientationDidChangeNotification")

    public nonisolated static let batteryLevelDidChangeNotification: Foundation.Notification.Name = .init(
        "UIDeviceBatteryLevelDidChangeNotification")
    public nonisolated static let batteryStateDidChangeNotification: Foundation.Notification.Name = .init(
        "UIDeviceBatteryStateDidChangeNotification")

    /// `isBatteryMonitoringEnabled` has no effect: nothing is watched or spoken.
    public var isBatteryMonitoringEnabled: Bool = false

    public var userInterfaceIdiom: UIUserInterfaceIdiom { UITraitCollection.current.userInterfaceIdiom }
    public var orientation: UIDeviceOrientation { UIScreen.main.isLandscape ? .landscapeLeft : .portrait }
    public var model: String { UIKitHost.current.isPad ? "iPad" : "iPhone" }
    public var localizedModel: String { model }
    public var name: String { model }
    public var systemName: String { UIKitHost.current.isPad ? "iPadOS" : "iOS" }
    public var systemVersion: String {
        let (major, minor) = ScreenRuntime.current.look.version.release
        return "\(major).\(minor)"
    }
    public var identifierForVendor: UUID? { UUID(uuidString: "00000000-0000-4000-8000-000000000000") }
    public var isMultitaskingSupported: Bool { true }
    /// It has no effect: there are no sensors.
    public var isProximityMonitoringEnabled: Bool = false
    public var batteryLevel: Float { 1 }
    public var batteryState: BatteryState { .full }

    public func beginGeneratingDeviceOrientationNotifications() {}

    public func endGeneratingDeviceOrientationNotifications() {}

    /// Apps turn the screen by the key "orientation".
    public func setValue(_ value: Any?, forKey key: String) {
        if key != "orientation"
            || (value as? Int).flatMap(UIInterfaceOrientation.init)?.isLandscape != UIScreen.main.isLandscape
        {
            Fidelity.ignore("turning the screen from code", lasts: true)
        }
    }
}
