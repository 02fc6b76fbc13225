public struct UIAccessibilityTraits: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public static let none: Self = []
    public static let button: Self = Self(rawValue: 1)
    public static let link: Self = Self(rawValue: 2)
    public static let image: Self = Self(rawValue: 4)
    public static let selected: Self = Self(rawValue: 8)
    public static let header: Self = Self(rawValue: 16)
    public static let staticText: Self = Self(rawValue: 32)
    public static let notEnabled: Self = Self(rawValue: 64)
    public static let updatesFrequently: Self = Self(rawValue: 128)
    public static let searchField: Self = Self(rawValue: 256)
    public static let adjustable: Self = Self(rawValue: 512)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// The simulated device's settings. Those that the previewer does not offer are off.
public enum UIAccessibility {
    public enum Notification: Sendable {
        case announcement, layoutChanged, screenChanged, pageScrolled
    }

    public nonisolated static let voiceOverStatusDidChangeNotification: Foundation.Notification.Name = .init(
        "UIAccessibilityVoiceOverStatusDidChangeNotification")
    public nonisolated static let reduceMotionStatusDidChangeNotification: Foundation.Notification.Name = .init(
        "UIAccessibilityReduceMotionStatusDidChangeNotification")
    public nonisolated static let reduceTransparencyStatusDidChangeNotification: Foundation.Notification.Name = .init(
        "UIAccessibilityReduceTransparencyStatusDidChangeNotification")
    public nonisolated static let boldTextStatusDidChangeNotification: Foundation.Notification.Name = .init(
        "UIAccessibilityBoldTextStatusDidChangeNotification")

    public static let isVoiceOverRunning: Bool = false
    public static let isSwitchControlRunning: Bool = false
    public static let isGuidedAccessEnabled: Bool = false
    public static let isAssistiveTouchRunning: Bool = false
    public static let isOnOffSwitchLabelsEnabled: Bool = false
    public static let isClosedCaptioningEnabled: Bool = false
    public static let isMonoAudioEnabled: Bool = false
    public static let isSpeakScreenEnabled: Bool = false
    public static let isShakeToUndoEnabled: Bool = true
    public static let isGrayscaleEnabled: Bool = false
    public static let isInvertColorsEnabled: Bool = false
    public static let prefersCrossFadeTransitions: Bool = false
    public static let buttonShapesEnabled: Bool = false
    public static let isVideoAutoplayEnabled: Bool = true
    public static var isReduceMotionEnabled: Bool { isOn(.reduceMotion) }
    public static var isReduceTransparencyEnabled: Bool { isOn(.reduceTransparency) }
    public static var isBoldTextEnabled: Bool { isOn(.boldText) }
    public static var isDarkerSystemColorsEnabled: Bool { isOn(.increaseContrast) }
    public static var shouldDifferentiateWithoutColor: Bool { isOn(.differentiateWithoutColor) }

    /// `post` has no effect: nothing is watched or spoken.
    public static func post(notification: Notification, argument: Any?) {}

    private static func isOn(_ setting: AccessibilitySetting) -> Bool {
        UIKitHost.current.accessibility.contains(setting)
    }
}
