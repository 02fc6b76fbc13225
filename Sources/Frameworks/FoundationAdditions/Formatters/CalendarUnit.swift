import SwiftUI

/// A unit in which a length of time is told, from the largest to the smallest.
typealias CalendarUnit = ICU.TimeUnit

extension CalendarUnit {

    var component: Calendar.Component {
        switch self {
        case .year: .year
        case .month: .month
        case .week: .weekOfMonth
        case .day: .day
        case .hour: .hour
        case .minute: .minute
        case .second: .second
        }
    }

    var option: NSCalendar.Unit {
        switch self {
        case .year: .year
        case .month: .month
        case .week: .weekOfMonth
        case .day: .day
        case .hour: .hour
        case .minute: .minute
        case .second: .second
        }
    }

    /// How many whole ones of each unit lie between two dates, the larger units being filled first.
    static func amounts(of units: [Self], from start: Date, to end: Date, in calendar: Calendar) -> [(
        unit: Self, count: Int
    )] {
        var reached = start
        return units.map { unit in
            let (component, size): (Calendar.Component, Int) = unit == .week ? (.day, 7) : (unit.component, 1)
            let count = (calendar.dateComponents([component], from: reached, to: end).value(for: component) ?? 0) / size
            reached = unit.adding(count, to: reached, in: calendar)
            return (unit, count)
        }
    }

    func adding(_ count: Int, to date: Date, in calendar: Calendar) -> Date {
        calendar.date(byAdding: self == .week ? .day : component, value: self == .week ? 7 * count : count, to: date)
            ?? date
    }
}

extension Locale {
    /// Reports words that only have an English form here.
    func requireEnglish(for name: String) {
        if language.languageCode != .english {
            Fidelity.approximate("\(name) in a language other than English", lasts: true)
        }
    }
}
