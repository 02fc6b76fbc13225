// swift-format-ignore-file: AlwaysUseLowerCamelCase

import SwiftUI
private import Synchronization

private let monitors: Mutex<[ObjectIdentifier: (lock: NSRecursiveLock, users: Int)]> = Mutex([:])

@discardableResult
public func objc_sync_enter(_ object: AnyObject) -> Int32 {
    let lock = monitors.withLock { all in
        all[ObjectIdentifier(object), default: (NSRecursiveLock(), 0)].users += 1
        return all[ObjectIdentifier(object)]?.lock
    }
    lock?.lock()
    return 0
}

@discardableResult
public func objc_sync_exit(_ object: AnyObject) -> Int32 {
    monitors.withLock { all in
        guard let (lock, users) = all[ObjectIdentifier(object)] else { return -1 }
        lock.unlock()
        all[ObjectIdentifier(object)] = users > 1 ? (lock, users - 1) : nil
        return 0
    }
}

/// In nanoseconds, on the simulated clock.
public func mach_absolute_time() -> UInt64 { UInt64(CACurrentMediaTime() * 1e9) }

public let _SYS_NAMELEN: Int32 = 65

/// It knows the machine's name, as the simulator's does. Any other is reported.
/// `newValue` and `newSize` have no effect: nothing can be set.
@discardableResult
public func sysctlbyname(
    _ name: String, _ value: UnsafeMutableRawPointer?, _ size: UnsafeMutablePointer<Int>?,
    _ newValue: UnsafeMutableRawPointer?, _ newSize: Int
) -> Int32 {
    guard name == "hw.machine" else {
        Fidelity.ignore("sysctlbyname(\"\(name)\")", lasts: true)
        return -1
    }
    var system = utsname()
    uname(&system)
    let bytes = withUnsafeBytes(of: system.machine) { Array($0.prefix { $0 != 0 }) } + [0]
    guard value == nil || size?.pointee ?? 0 >= bytes.count else { return -1 }
    value?.copyMemory(from: bytes, byteCount: bytes.count)
    size?.pointee = bytes.count
    return 0
}
