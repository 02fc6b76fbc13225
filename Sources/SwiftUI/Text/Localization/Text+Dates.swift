extension Text {
    public struct DateStyle: Hashable, Sendable {
        fileprivate enum Kind {
            case time, date, relative, offset, timer
        }

        fileprivate let kind: Kind

        public static let time: DateStyle = DateStyle(kind: .time)
        public static let date: DateStyle = DateStyle(kind: .date)
        public static let relative: DateStyle = DateStyle(kind: .relative)
        public static let offset: DateStyle = DateStyle(kind: .offset)
        public static let timer: DateStyle = DateStyle(kind: .timer)
    }

    public init(_ date: Date, style: DateStyle) {
        let value = FormattedValue(date, style: style, ticks: style != .time && style != .date) { environment in
            let elapsed = Date().timeIntervalSince(date)
            switch style.kind {
            case .time: return Text(date, format: Date.FormatStyle(date: .omitted, time: .shortened))
            case .date: return Text(date, format: Date.FormatStyle(date: .long, time: .omitted))
            case .relative: return Text(verbatim: Self.span(elapsed, units: 2, width: .abbreviated, environment.locale))
            case .offset:
                return Text(
                    verbatim: (elapsed < 0 ? "-" : "+") + Self.span(elapsed, units: 1, width: .wide, environment.locale)
                )
            case .timer:
                return Text(verbatim: Self.clock(abs(elapsed).rounded(elapsed < 0 ? .up : .down), showsHours: true))
            }
        }
        self.init(storage: .formatted(value))
    }

    public init(_ dates: ClosedRange<Date>) {
        let value = FormattedValue(dates, style: 0) { environment in
            let isOneDay = environment.calendar.isDate(dates.lowerBound, inSameDayAs: dates.upperBound)
            let style = Date.IntervalFormatStyle(locale: environment.locale, timeZone: environment.timeZone)
            return Text(
                verbatim: (isOneDay ? style.hour().minute() : style.month().day()).format(
                    dates.lowerBound..<dates.upperBound))
        }
        self.init(storage: .formatted(value))
    }

    public init(_ interval: DateInterval) {
        self.init(interval.start...interval.end)
    }

    public init(
        timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
        let (start, end) = (timerInterval.lowerBound, timerInterval.upperBound)
        let value = FormattedValue([start, end, pauseTime], style: [countsDown, showsHours], ticks: pauseTime == nil) {
            _ in
            let now = min(max(pauseTime ?? Date(), start), end)
            let seconds = countsDown ? end.timeIntervalSince(now).rounded(.up) : now.timeIntervalSince(start)
            return Text(verbatim: Self.clock(seconds, showsHours: showsHours))
        }
        self.init(storage: .formatted(value))
    }

    private static func span(
        _ seconds: Double, units: Int, width: Duration.UnitsFormatStyle.UnitWidth, _ locale: Locale
    ) -> String {
        let style = Duration.UnitsFormatStyle(
            allowedUnits: [.days, .hours, .minutes, .seconds], width: width, maximumUnitCount: units)
        return style.locale(locale).format(.seconds(wholeSeconds(seconds)))
    }

    private static func clock(_ interval: Double, showsHours: Bool) -> String {
        let seconds = wholeSeconds(interval)
        return showsHours && seconds >= 3600
            ? String(format: "%ld:%02ld:%02ld", seconds / 3600, seconds / 60 % 60, seconds % 60)
            : String(format: "%ld:%02ld", seconds / 60, seconds % 60)
    }

    private static func wholeSeconds(_ interval: Double) -> Int {
        abs(interval) < 1e15 ? Int(abs(interval)) : 0
    }
}
