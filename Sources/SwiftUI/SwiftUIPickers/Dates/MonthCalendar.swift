/// One month as a grid of days, under a heading that leads to other months.
struct MonthCalendar: View {

    /// A day of the month that is shown at first.
    let start: Date
    let limits: ClosedRange<Date>
    let isSelected: (Date) -> Bool
    let select: (Date) -> Void
    /// The month that was turned to, for as long as `start` stays what it was then.
    @State private var turned: (start: Date, month: Date)?
    @State private var showsWheels = false
    @Environment(\.dateNames) private var names
    @Environment(\.look.pickers) private var metrics

    private var month: DateInterval {
        let date = turned?.start == start ? turned?.month ?? start : start
        return names.calendar.dateInterval(of: .month, for: date) ?? DateInterval(start: date, duration: 0)
    }

    var body: some View {
        VStack(spacing: 0) {
            heading.frame(height: metrics.calendarHeadingHeight).padding(.horizontal, 8)
            ZStack { if showsWheels { wheels } else { grid } }.wrapped(named: nil, rule: MonthRule(metrics: metrics))
        }
        .padding(.top, metrics.calendarHeadingTop)
        .padding(.bottom, metrics.calendarBottom)
        .frame(minWidth: 280, idealWidth: 320, maxWidth: .infinity)
        .dimmedWhenDisabled()
        .approximating("the size of the calendar")
    }

    private var heading: some View {
        HStack(spacing: 0) {
            HStack(spacing: 6) {
                Text(verbatim: names.string(month.start, "yMMMM"))
                    .systemText(.headline, color: showsWheels ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary))
                Chevron(size: CGSize(width: 7, height: 12), lineWidth: 2.2).foregroundStyle(.tint)
                    .rotationEffect(.degrees(showsWheels ? 90 : 0))
            }
            .touchableThroughout()
            .onPress { showsWheels.toggle() }
            Spacer()
            if !showsWheels {
                arrow(to: month.start - 1, isAllowed: month.start > limits.lowerBound).scaleEffect(x: -1)
                    .padding(.trailing, 12)
                arrow(to: month.end, isAllowed: month.end <= limits.upperBound).padding(.trailing, -8)
            }
        }
    }

    private func arrow(to date: Date, isAllowed: Bool) -> some View {
        Chevron(size: CGSize(width: 10, height: 17), lineWidth: 2.4)
            .foregroundStyle(isAllowed ? AnyShapeStyle(.tint) : AnyShapeStyle(Color(system: .tertiaryLabel)))
            .frame(width: 30, height: metrics.calendarHeadingHeight)
            .touchableThroughout()
            .onPress { turned = (start, date) }
            .disabled(!isAllowed)
    }

    private var wheels: some View {
        let columns = DateColumns(date: month.start, names: names) {
            turned = (start, min(max($0, limits.lowerBound), limits.upperBound))
        }
        return HStack(spacing: 0) {
            columns.month
            columns.year
        }
        .wheelFrame()
    }

    private var grid: some View {
        let (calendar, first, weekdays) = (names.calendar, month.start, names.weekdays)
        let blanks = (calendar.component(.weekday, from: first) - calendar.firstWeekday + 7) % 7
        let count = names.dayCount(inMonthOf: first)
        let weeks = (blanks + count + 6) / 7
        return VStack(spacing: 0) {
            HStack(spacing: 0) {
                ForEach(weekdays.indices, id: \.self) {
                    Text(verbatim: weekdays[$0].uppercased()).frame(maxWidth: .infinity)
                }
            }
            .systemText(.system(size: 13, weight: .semibold), color: Color(system: .tertiaryLabel))
            .frame(height: metrics.calendarWeekdays.height)
            .padding(.top, metrics.calendarWeekdays.top)
            ForEach(0..<weeks) { week in
                HStack(spacing: 0) {
                    ForEach(0..<7) { column in
                        let offset = week * 7 + column - blanks
                        ZStack {
                            Color.clear
                            if (0..<count).contains(offset),
                                let date = calendar.date(byAdding: .day, value: offset, to: first)
                            {
                                day(date, number: offset + 1)
                            }
                        }
                    }
                }
                .frame(minHeight: 0, maxHeight: .infinity)
            }
        }
    }

    private func day(_ date: Date, number: Int) -> some View {
        let (isSelected, isToday) = (isSelected(date), names.calendar.isDate(date, inSameDayAs: Date()))
        let isAllowed = date >= names.calendar.startOfDay(for: limits.lowerBound) && date <= limits.upperBound
        let isInverted = isSelected && !isToday && metrics.calendarSelectsInLabelColor
        let color: any ShapeStyle =
            switch (isAllowed, isSelected, isToday) {
            case (false, _, _): Color(system: .tertiaryLabel)
            case (_, true, true): Color.white
            case _ where isInverted: Color(system: .background)
            case (_, false, false): Color.primary
            default: TintShapeStyle()
            }
        return Text(verbatim: String(number))
            .systemText(
                .system(size: metrics.calendarDay.fontSize, weight: isSelected ? .semibold : .regular),
                color: AnyShapeStyle(color)
            )
            .frame(maxWidth: metrics.calendarDay.side, maxHeight: metrics.calendarDay.side)
            .background {
                if isInverted {
                    Circle().fill(Color.primary)
                } else if isSelected || (isToday && metrics.calendarSelectsInLabelColor) {
                    Circle().fill(.tint.opacity(isSelected && isToday ? 1 : 0.12))
                }
            }
            .touchableThroughout()
            .onPress { select(date) }
            .disabled(!isAllowed)
    }
}

/// Gives the weekdays and the weeks one height, however many weeks there are.
private struct MonthRule: WrapperRule {
    let metrics: PickerMetrics

    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        let width = proposal.width ?? metrics.wheelSize.width
        let weeks = metrics.calendarGridShare.map { $0 * min(width, metrics.calendarWidestGrid) }
        let (top, height) = metrics.calendarWeekdays
        return CGSize(width: width, height: top + height + (weeks ?? metrics.calendarGridHeight))
    }

    func placement(of child: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> Placement {
        let own = child.size(for: ProposedViewSize(size))
        return Placement(
            CGPoint(x: (size.width - own.width) / 2, y: (size.height - own.height) / 2), ProposedViewSize(size))
    }

    func traits(of node: LayoutNode) -> LayoutTraits { .free }
}
