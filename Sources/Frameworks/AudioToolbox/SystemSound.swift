// swift-format-ignore-file: AlwaysUseLowerCamelCase

public typealias SystemSoundID = UInt32

public let kSystemSoundID_Vibrate: SystemSoundID = 4095

/// Sound has no effect on the screen.
public func AudioServicesPlaySystemSound(_ sound: SystemSoundID) {}
/// Sound has no effect on the screen.
public func AudioServicesPlayAlertSound(_ sound: SystemSoundID) {}
