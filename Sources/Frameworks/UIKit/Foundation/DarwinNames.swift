// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public typealias NSInteger = Int
public typealias CFAbsoluteTime = TimeInterval
public typealias CFString = String
public typealias CFData = Data
public typealias CFURL = URL
public typealias CFDictionary = [AnyHashable: Any]
public typealias CFTypeRef = AnyObject

public typealias CFIndex = Int

public let kCFBundleVersionKey: CFString = "CFBundleVersion"
public let kCFBundleNameKey: CFString = "CFBundleName"
public let kCFBundleIdentifierKey: CFString = "CFBundleIdentifier"
public let kCFBundleExecutableKey: CFString = "CFBundleExecutable"
public let NSUserActivityTypeBrowsingWeb: String = "NSUserActivityTypeBrowsingWeb"
public var kCFNull: NSNull! { NSNull() }
public let USEC_PER_SEC: UInt64 = 1_000_000
public let O_EVTONLY: Int32 = O_RDONLY
public let MAXFLOAT: Float = .greatestFiniteMagnitude
public let TARGET_OS_SIMULATOR: Int32 = 1
public let TARGET_IPHONE_SIMULATOR: Int32 = 1

public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { Date().timeIntervalSinceReferenceDate }

public func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }

extension Progress {
    /// For `Progress()`, which an extension cannot declare.
    public convenience init(_parent: Progress? = nil) { self.init(parent: _parent) }
}

extension URLError {
    public enum NetworkUnavailableReason: Int, Sendable { case cellular, expensive, constrained }

    /// The simulated network is none of these.
    public var networkUnavailableReason: NetworkUnavailableReason? { nil }
}

extension Notification.Name {
    public static let NSSystemClockDidChange: Self = Self("NSSystemClockDidChangeNotification")
    public static let NSProcessInfoPowerStateDidChange: Self = Self("NSProcessInfoPowerStateDidChangeNotification")
    public static let NSUbiquityIdentityDidChange: Self = Self("NSUbiquityIdentityDidChangeNotification")
}

extension Data.WritingOptions {
    public static let atomicWrite: Self = .atomic
}

extension RunLoop.Mode {
    public static let tracking: Self = Self("UITrackingRunLoopMode")
}
