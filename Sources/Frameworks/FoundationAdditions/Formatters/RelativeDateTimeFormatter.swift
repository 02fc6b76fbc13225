import SwiftUI

open class RelativeDateTimeFormatter: Formatter {
    public enum DateTimeStyle: Int, Sendable {
        case numeric, named
    }

    public enum UnitsStyle: Int, Sendable {
        case full, spellOut, short, abbreviated
    }

    public var dateTimeStyle: DateTimeStyle = .numeric
    public var unitsStyle: UnitsStyle = .full
    public var formattingContext: Formatter.Context = .unknown
    public var calendar: Calendar! = .current
    public var locale: Locale! = .current

    /// In the largest unit of which a whole one lies between the dates.
    public func localizedString(for date: Date, relativeTo reference: Date) -> String {
        let calendar = calendar ?? .current
        let (unit, count) =
            CalendarUnit.amounts(of: CalendarUnit.allCases, from: reference, to: date, in: calendar).first {
                $0.count != 0
            } ?? (.second, 0)
        let fields: [CalendarUnit: Date.AnchoredRelativeFormatStyle.Field] = [
            .year: .year, .month: .month, .week: .week, .day: .day, .hour: .hour, .minute: .minute,
        ]
        let widths: [UnitsStyle: Date.RelativeFormatStyle.UnitsStyle] = [
            .spellOut: .spellOut, .short: .abbreviated, .abbreviated: .narrow,
        ]
        let style = Date.AnchoredRelativeFormatStyle(
            anchor: unit.adding(count, to: reference, in: calendar), allowedFields: [fields[unit] ?? .second],
            presentation: dateTimeStyle == .named ? .named : .numeric, unitsStyle: widths[unitsStyle] ?? .wide,
            locale: locale ?? .current, calendar: calendar,
            capitalizationContext: formattingContext == .beginningOfSentence ? .beginningOfSentence : .unknown)
        return style.format(reference)
    }

    public func localizedString(fromTimeInterval interval: TimeInterval) -> String {
        let now = Date()
        return localizedString(for: now + interval, relativeTo: now)
    }

    public func localizedString(from components: DateComponents) -> String {
        let now = Date()
        return localizedString(for: (calendar ?? .current).date(byAdding: components, to: now) ?? now, relativeTo: now)
    }

    open override func string(for object: Any?) -> String? {
        (object as? Date).map { localizedString(for: $0, relativeTo: Date()) }
    }
}
