import SwiftUI

open class DateComponentsFormatter: Formatter {
    public enum UnitsStyle: Int, Sendable {
        case positional, abbreviated, short, full, spellOut, brief
    }

    public struct ZeroFormattingBehavior: OptionSet, Sendable {
        public let rawValue: UInt

        public static let `default`: Self = Self(rawValue: 1)
        public static let dropLeading: Self = Self(rawValue: 2)
        public static let dropMiddle: Self = Self(rawValue: 4)
        public static let dropTrailing: Self = Self(rawValue: 8)
        public static let dropAll: Self = [.dropLeading, .dropMiddle, .dropTrailing]
        public static let pad: Self = Self(rawValue: 1 << 16)

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }
    }

    private typealias Amount = (unit: CalendarUnit, count: Int)

    public var unitsStyle: UnitsStyle = .positional
    public var allowedUnits: NSCalendar.Unit = []
    public var zeroFormattingBehavior: ZeroFormattingBehavior = .default
    public var maximumUnitCount: Int = 0
    public var calendar: Calendar? = .current
    public var referenceDate: Date?
    public var formattingContext: Formatter.Context = .unknown
    public var includesApproximationPhrase: Bool = false
    public var includesTimeRemainingPhrase: Bool = false
    public var collapsesLargestUnit: Bool = false
    public var allowsFractionalUnits: Bool = false

    private var usedCalendar: Calendar { calendar ?? .current }
    private var locale: Locale { usedCalendar.locale ?? .current }

    public class func localizedString(from components: DateComponents, unitsStyle: UnitsStyle) -> String? {
        let formatter = DateComponentsFormatter()
        formatter.unitsStyle = unitsStyle
        return formatter.string(from: components)
    }

    public func string(from interval: TimeInterval) -> String? {
        let start = referenceDate ?? Date()
        return interval.isFinite ? string(from: start, to: start + interval) : nil
    }

    public func string(from components: DateComponents) -> String? {
        let start = referenceDate ?? Date()
        return usedCalendar.date(byAdding: components, to: start).flatMap { string(from: start, to: $0) }
    }

    public func string(from start: Date, to end: Date) -> String? {
        if allowsFractionalUnits { Fidelity.ignore("DateComponentsFormatter.allowsFractionalUnits", lasts: true) }
        if collapsesLargestUnit { Fidelity.approximate("DateComponentsFormatter.collapsesLargestUnit", lasts: true) }
        let shown = amounts(from: min(start, end), to: max(start, end))
        guard !shown.isEmpty else { return nil }
        let clock = unitsStyle == .positional ? shown.filter { [.hour, .minute, .second].contains($0.unit) } : []
        let digits = clock.enumerated().map { index, amount in
            String(format: index > 0 || zeroFormattingBehavior.contains(.pad) ? "%02ld" : "%ld", amount.count)
        }
        let parts = shown.dropLast(clock.count).map(words) + (digits.isEmpty ? [] : [digits.joined(separator: ":")])
        let text =
            (end < start ? "-" : "")
            + parts.joined(separator: [.short, .full, .spellOut].contains(unitsStyle) ? ", " : " ")
        if includesApproximationPhrase || includesTimeRemainingPhrase {
            locale.requireEnglish(for: "DateComponentsFormatter")
        }
        return (includesApproximationPhrase ? "About " : "") + text + (includesTimeRemainingPhrase ? " remaining" : "")
    }

    open override func string(for object: Any?) -> String? {
        (object as? DateComponents).flatMap { string(from: $0) }
    }

    private func amounts(from start: Date, to end: Date) -> [Amount] {
        let units = CalendarUnit.allCases.filter { allowedUnits.isEmpty || allowedUnits.contains($0.option) }
        let all = CalendarUnit.amounts(of: units, from: start, to: end, in: usedCalendar)
        let shown = droppingZeros(from: all)
        guard maximumUnitCount > 0, shown.count > maximumUnitCount else { return shown }
        // The last unit that is shown is rounded.
        let kept = shown.prefix(maximumUnitCount)
        let below = kept.reduce(start) { $1.unit.adding($1.count, to: $0, in: usedCalendar) }
        let above = kept[maximumUnitCount - 1].unit.adding(1, to: below, in: usedCalendar)
        guard above.timeIntervalSince(end) <= end.timeIntervalSince(below) else { return Array(kept) }
        return Array(
            droppingZeros(from: CalendarUnit.amounts(of: units, from: start, to: above, in: usedCalendar)).prefix(
                maximumUnitCount))
    }

    private func droppingZeros(from amounts: [Amount]) -> [Amount] {
        var behavior = zeroFormattingBehavior
        if behavior.contains(.default) { behavior = unitsStyle == .positional ? .dropLeading : .dropAll }
        if allowedUnits.isEmpty { behavior.insert(.dropLeading) }
        let first = amounts.firstIndex { $0.count != 0 } ?? amounts.count - 1
        let last = amounts.lastIndex { $0.count != 0 } ?? amounts.count - 1
        return amounts.indices.filter { index in
            index == first || amounts[index].count != 0
                || !behavior.contains(index < first ? .dropLeading : index > last ? .dropTrailing : .dropMiddle)
        }.map { amounts[$0] }
    }

    private func words(for amount: Amount) -> String {
        let widths: [UnitsStyle: ICU.UnitWidth] = [
            .positional: .narrow, .abbreviated: .narrow, .brief: .shorter, .short: .short,
        ]
        let number = amount.count.formatted(.number.locale(locale))
        let text = ICU.duration([amount], width: widths[unitsStyle] ?? .wide, locale: locale.identifier)
        guard unitsStyle == .spellOut else { return text }
        let speller = NumberFormatter()
        (speller.numberStyle, speller.locale) = (.spellOut, locale)
        return text.replacing(number, with: speller.string(from: NSNumber(value: amount.count)) ?? number)
    }
}
