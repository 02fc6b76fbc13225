private import Synchronization

/// What `Locale.current` and `Calendar.current` are to a scene: those of its screen, never those of the machine.
package enum SceneLocale {
    private static let state = Mutex("en_US")

    package static var identifier: String {
        get { state.withLock { $0 } }
        set { state.withLock { $0 = newValue } }
    }

    package static var locale: Locale { Locale(identifier: identifier) }

    package static var calendar: Calendar {
        var calendar = Calendar(identifier: .gregorian)
        calendar.locale = locale
        return calendar
    }
}
