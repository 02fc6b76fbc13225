import SwiftUI

// The dynamic linker looks in the executable first. By defining these symbols of Foundation and Dispatch, it makes a
// scene's dates, timers and locale follow the simulation, with no change to the scene. Each must keep its original's signature.

extension Date {
    @_silgen_name("$s20FoundationEssentials4DateVACycfC")
    public static func overridingInit() -> Date { SceneTime.date }

    @_silgen_name("$s20FoundationEssentials4DateV3nowACvgZ")
    public static func overridingNow() -> Date { SceneTime.date }

    @_silgen_name("$s20FoundationEssentials4DateV20timeIntervalSinceNowACSd_tcfC")
    public static func overridingInit(timeIntervalSinceNow: TimeInterval) -> Date {
        SceneTime.date + timeIntervalSinceNow
    }

    @_silgen_name("$s20FoundationEssentials4DateV20timeIntervalSinceNowSdvg")
    public func overridingTimeIntervalSinceNow() -> TimeInterval { timeIntervalSince(SceneTime.date) }
}

extension Locale {
    @_silgen_name("$s20FoundationEssentials6LocaleV7currentACvgZ")
    public static func overridingCurrent() -> Locale { SceneLocale.locale }

    @_silgen_name("$s20FoundationEssentials6LocaleV19autoupdatingCurrentACvgZ")
    public static func overridingAutoupdatingCurrent() -> Locale { SceneLocale.locale }
}

extension Calendar {
    @_silgen_name("$s20FoundationEssentials8CalendarV7currentACvgZ")
    public static func overridingCurrent() -> Calendar { SceneLocale.calendar }

    @_silgen_name("$s20FoundationEssentials8CalendarV19autoupdatingCurrentACvgZ")
    public static func overridingAutoupdatingCurrent() -> Calendar { SceneLocale.calendar }
}

extension UUID {
    /// Repeatable only where time is simulated: a live scene's new identifiers must differ from its carried ones.
    @_silgen_name("$s20FoundationEssentials4UUIDVACycfC")
    public static func overridingInit() -> UUID {
        var system = SystemRandomNumberGenerator()
        let bits =
            SceneTime.isSimulated ? [SceneRandom().next(), SceneRandom().next()] : [system.next(), system.next()]
        var bytes = bits.withUnsafeBytes { $0.loadUnaligned(as: uuid_t.self) }
        // Version 4, variant 1.
        bytes.6 = bytes.6 & 0x0F | 0x40
        bytes.8 = bytes.8 & 0x3F | 0x80
        return UUID(uuid: bytes)
    }
}

extension DispatchTime {
    /// Holds each thread's last reading of the clock.
    private static let lastReading: pthread_key_t = {
        var key = pthread_key_t()
        pthread_key_create(&key, nil)
        return key
    }()

    @_silgen_name("$s8Dispatch0A4TimeV3nowACyFZ")
    public static func overridingNow() -> DispatchTime {
        var time = timespec()
        clock_gettime(CLOCK_MONOTONIC, &time)
        let nanoseconds = time.tv_sec * 1_000_000_000 + time.tv_nsec
        pthread_setspecific(lastReading, UnsafeRawPointer(bitPattern: nanoseconds))
        return DispatchTime(uptimeNanoseconds: UInt64(nanoseconds))
    }

    /// A simulation counts from the reading that the deadline was worked out from, however long ago that was.
    fileprivate var secondsAhead: Double {
        let reading = SceneTime.isSimulated ? UInt64(UInt(bitPattern: pthread_getspecific(Self.lastReading))) : 0
        let start = reading > 0 ? reading : Self.now().uptimeNanoseconds
        return (uptimeNanoseconds < start ? 0 : Double(uptimeNanoseconds - start)) / 1e9
    }
}

extension DispatchQueue {
    @_silgen_name(
        "$s8Dispatch0A5QueueC10asyncAfter8deadline3qos5flags7executeyAA0A4TimeV_AA0A3QoSVAA0A13WorkItemFlagsVyyYbXBtF")
    public func overridingAsyncAfter(
        deadline: DispatchTime, qos: DispatchQoS, flags: DispatchWorkItemFlags,
        execute work: @escaping @Sendable @convention(block) () -> Void
    ) {
        overridingAsyncAfter(deadline: deadline, execute: DispatchWorkItem(qos: qos, flags: flags, block: work))
    }

    @_silgen_name("$s8Dispatch0A5QueueC10asyncAfter8deadline7executeyAA0A4TimeV_AA0A8WorkItemCtF")
    public func overridingAsyncAfter(deadline: DispatchTime, execute work: DispatchWorkItem) {
        let delay = deadline.secondsAhead
        guard SceneTime.isRunning else { return asyncAfter(wallDeadline: .now() + delay, execute: work) }
        nonisolated(unsafe) let work = work
        SceneTime.schedule(after: delay) { self.async(execute: work) }
    }
}

extension Timer {
    @_silgen_name("$s10Foundation5TimerC09scheduledB016withTimeInterval7repeats5blockACSd_SbyACYbctFZ")
    public static func overridingScheduledTimer(
        withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void
    ) -> Timer {
        let timer = Timer(timeInterval: interval, repeats: repeats, block: block)
        if SceneTime.isRunning {
            timer.fire(after: max(interval, 0.001))
        } else {
            RunLoop.current.add(timer, forMode: .default)
        }
        return timer
    }

    private func fire(after interval: TimeInterval) {
        nonisolated(unsafe) let timer = self
        SceneTime.schedule(after: interval) {
            timer.fire()
            if timer.isValid { timer.fire(after: interval) }
        }
    }
}
