import TestSupport
import Testing

@MainActor
struct PickerTests {
    private let fruit = StateCell("Apple")
    /// 31 January 2024, 9:41 UTC.
    private let date = StateCell(Date(timeIntervalSince1970: 1_706_694_060))

    private var picker: some View {
        Picker("Fruit", selection: fruit.binding) {
            ForEach(["Apple", "Pear"], id: \.self) { Text($0) }
            Text("Other").tag("Quince")
        }
    }

    private var chosenDate: String { date.value.formatted(.iso8601) }

    private func stage(_ view: some View) -> Stage {
        Stage(.device()) {
            view.environment(\.timeZone, .gmt).environment(\.calendar, Calendar(identifier: .gregorian))
        }
    }

    @Test func everyStyleSelectsByTagOrIdentifier() {
        let cases: [(any View, [String])] = [
            (picker.pickerStyle(.segmented), []), (picker.pickerStyle(.wheel), []), (picker, ["Apple"]),
            (Form { picker }, ["Apple"]), (Form { picker.pickerStyle(.inline) }, []),
            (NavigationStack { Form { picker.pickerStyle(.navigationLink) } }, ["Fruit"]),
        ]
        for (view, opening) in cases {
            for (title, value) in [("Pear", "Pear"), ("Other", "Quince")] {
                fruit.value = "Apple"
                let stage = stage(AnyView(view))
                for text in opening + [title] { stage.tap(text: text) }
                #expect(fruit.value == value, "\(type(of: view))")
                if !opening.isEmpty { #expect(stage.texts.contains(title) && !stage.texts.contains("Apple")) }
            }
        }
    }

    @Test func optionalSelectionTakesPlainAndNilTags() {
        let number = StateCell<Int?>(nil)
        let picker = Picker("", selection: number.binding) {
            Text("None").tag(Int?.none)
            Text("One").tag(1)
        }
        let stage = stage(picker.pickerStyle(.segmented))
        stage.tap(text: "One")
        #expect(number.value == 1)
        stage.tap(text: "None")
        #expect(number.value == nil)
    }

    @Test func wheelTurnsAndStopsAtItsEnd() {
        let stage = stage(picker.pickerStyle(.wheel))
        stage.screen.send(.wheel(at: CGPoint(x: 200, y: 440), distance: CGSize(width: 0, height: 40)))
        #expect(fruit.value == "Pear")
        stage.drag(from: CGPoint(x: 200, y: 440), to: CGPoint(x: 200, y: 100))
        #expect(fruit.value == "Quince")
    }

    @Test func compactDatePickerOpensACalendarAndKeepsTheTime() {
        let stage = stage(DatePicker("When", selection: date.binding))
        stage.tap(text: "Jan 31, 2024")
        #expect(stage.rect(ofText: "1").midX.rounded() == stage.rect(ofText: "MON").midX.rounded())
        stage.tap(text: "15")
        #expect(chosenDate == "2024-01-15T09:41:00Z")
    }

    @Test func calendarKeepsWithinItsRange() {
        let range = (date.value - 86_400)...
        let stage = stage(DatePicker("", selection: date.binding, in: range).datePickerStyle(.graphical))
        stage.tap(text: "29")
        #expect(chosenDate == "2024-01-31T09:41:00Z")
        stage.tap(text: "30")
        #expect(chosenDate == "2024-01-30T09:41:00Z")
    }

    @Test func dateWheelsShortenTheDayAndSwitchThePeriod() {
        stage(DatePicker("", selection: date.binding, displayedComponents: .date).datePickerStyle(.wheel)).tap(
            text: "February")
        stage(DatePicker("", selection: date.binding).datePickerStyle(.wheel)).tap(text: "PM")
        #expect(chosenDate == "2024-02-29T21:41:00Z")
    }

    @Test func datePickerFollowsTheLocale() {
        let stage = stage(DatePicker("", selection: date.binding).environment(\.locale, Locale(identifier: "de_DE")))
        #expect(stage.texts.suffix(2) == ["31. Jan. 2024", "09:41"])
    }

    @Test func multiDatePickerAddsAndRemovesDays() {
        let days = StateCell<Set<DateComponents>>([])
        let stage = stage(MultiDatePicker("", selection: days.binding))
        for day in ["3", "4", "3"] { stage.tap(text: day) }
        #expect(days.value.map(\.day) == [4])
    }

    @Test func colorPickerSetsAColorFromItsGrid() throws {
        let color = StateCell(Color.red)
        let stage = stage(ColorPicker("Ink", selection: color.binding).labelsHidden().named("well"))
        try stage.tap("well")
        stage.settle()
        stage.tap(at: CGPoint(x: 360, y: stage.rect(ofText: "Ink").maxY + 35))
        #expect(color.value.rgba(in: EnvironmentValues()) == .black)
    }

    @Test func aPickerWithSourcesSetsThemAll() {
        let sizes = [StateCell("S"), StateCell("M")]
        let stage = Stage {
            Picker("Size", sources: sizes.map(\.binding), selection: \.self) {
                ForEach(["S", "M", "L"], id: \.self) { Text($0) }
            }
            .pickerStyle(.segmented)
        }
        stage.tap(text: "L")
        #expect(sizes.map(\.value) == ["L", "L"])
    }

    @Test func theInnermostLabelsVisibilityWins() {
        let stage = Stage {
            VStack {
                Toggle("Shown", isOn: .constant(true)).labelsVisibility(.visible)
                Toggle("Hidden", isOn: .constant(true))
            }
            .labelsHidden()
        }
        #expect(stage.texts == ["Shown"])
    }
}
