import FoundationAdditions
import SwiftUI
import Testing

struct FormatterTests {
    private let english = Locale(identifier: "en_US")
    private let now = Date(timeIntervalSinceReferenceDate: 7e8)

    @Test func aPersonsNameIsSplitAndJoined() throws {
        let name = try PersonNameComponents("ada King Lovelace")
        let styles: [PersonNameComponentsFormatter.Style] = [.short, .medium, .long, .abbreviated]
        #expect(styles.map { name.formatted(.name(style: $0)) } == ["ada", "ada Lovelace", "ada King Lovelace", "AL"])
        #expect(PersonNameComponentsFormatter().personNameComponents(from: " ") == nil)
    }

    @Test func aRelativeDateIsInItsLargestWholeUnit() {
        let formatter = RelativeDateTimeFormatter()
        formatter.locale = english
        func texts(_ seconds: Double...) -> [String] {
            seconds.map { formatter.localizedString(for: now + $0, relativeTo: now) }
        }
        #expect(texts(-110, 10800, -700_000, -35e6) == ["1 minute ago", "in 3 hours", "1 week ago", "1 year ago"])
        (formatter.dateTimeStyle, formatter.unitsStyle) = (.named, .short)
        #expect(texts(-86400, 0, -300) == ["yesterday", "now", "5 min. ago"])
        formatter.locale = Locale(identifier: "de_DE")
        #expect(texts(86400) == ["morgen"])
    }

    @Test func aDurationFollowsItsStyleAndUnits() {
        func text(_ seconds: Double, _ configure: (DateComponentsFormatter) -> Void = { _ in }) -> String? {
            let formatter = DateComponentsFormatter()
            formatter.calendar?.locale = english
            formatter.referenceDate = now
            configure(formatter)
            return formatter.string(from: seconds)
        }
        #expect(text(3725) == "1:02:05")
        #expect(text(65) { ($0.allowedUnits, $0.zeroFormattingBehavior) = ([.minute, .second], .pad) } == "01:05")
        #expect(text(90000) { ($0.allowedUnits, $0.unitsStyle) = ([.hour, .minute], .abbreviated) } == "25h")
        #expect(text(3660) { $0.unitsStyle = .full } == "1 hour, 1 minute")
        #expect(text(6600) { ($0.unitsStyle, $0.maximumUnitCount) = (.short, 1) } == "2 hr")
        #expect(text(0) { $0.unitsStyle = .spellOut } == "zero seconds")
        #expect(text(.nan) == nil)
    }

    @Test func aMeasurementIsInTheLocalesUnit() {
        let (warmth, way) = (
            Measurement(value: 21, unit: UnitTemperature.celsius), Measurement(value: 5, unit: UnitLength.kilometers)
        )
        #expect(warmth.formatted(.init(width: .abbreviated, locale: english)) == "70°F")
        #expect(way.formatted(.init(width: .wide, locale: english)) == "3.1 miles")
        #expect(way.formatted(.measurement(width: .narrow, usage: .asProvided)) == "5km")
        let formatter = MeasurementFormatter()
        formatter.locale = english
        #expect(formatter.string(from: way) == "3.107 mi")
    }

    @Test func aListHasItsLanguagesConjunction() {
        let formatter = ListFormatter()
        formatter.locale = english
        #expect(formatter.string(from: ["a", "b", 3]) == "a, b, and 3")
    }
}
