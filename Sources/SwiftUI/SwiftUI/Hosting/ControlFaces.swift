extension UIControl {
    /// Reads one of its values, and tells its targets when the user has changed that.
    fileprivate func binding<Value>(get: @escaping @MainActor () -> Value, set: @escaping @MainActor (Value) -> Void)
        -> Binding<Value>
    {
        Binding(get: get) { [self] value in
            set(value)
            sendActions(for: [.valueChanged, .primaryActionTriggered])
        }
    }

    func tap() {
        sendActions(for: .touchDown)
        sendActions(for: [.touchUpInside, .primaryActionTriggered])
    }

    var face: any View {
        switch self {
        case let toggle as UISwitch:
            return Toggle(
                "",
                isOn: binding {
                    toggle.isOn
                } set: {
                    toggle.isOn = $0
                }
            ).labelsHidden().tint(toggle.onTintColor.map(Color.init(uiColor:)) ?? .green)
        case let slider as UISlider:
            let value = Binding {
                slider.value
            } set: { value in
                slider.value = value
                if slider.isContinuous { slider.sendActions(for: .valueChanged) }
            }
            return Slider(value: value, in: slider.minimumValue...max(slider.minimumValue, slider.maximumValue)) {
                isEditing in
                slider.sendActions(
                    for: isEditing ? .touchDown : [.touchUpInside, slider.isContinuous ? [] : .valueChanged])
            }
            .tint(Color(slider.minimumTrackTintColor ?? tintColor))
        case let stepper as UIStepper:
            return Stepper(
                "",
                value: binding {
                    stepper.value
                } set: {
                    stepper.value = $0
                }, in: stepper.minimumValue...max(stepper.minimumValue, stepper.maximumValue), step: stepper.stepValue
            ).labelsHidden()
        case let segments as UISegmentedControl:
            return Picker(
                "",
                selection: binding {
                    segments.selectedSegmentIndex
                } set: {
                    segments.selectedSegmentIndex = $0
                }
            ) {
                ForEach(segments.items.indices, id: \.self) { index in
                    if let image = segments.items[index] as? UIImage {
                        Image(uiImage: image)
                    } else {
                        Text(verbatim: "\(segments.items[index])")
                    }
                }
            }
            .pickerStyle(.segmented).environment(nearest: segments)
        case let pages as UIPageControl:
            return PageDots(
                count: pages.hidesForSinglePage && pages.numberOfPages == 1 ? 0 : pages.numberOfPages,
                index: binding {
                    pages.currentPage
                } set: {
                    pages.currentPage = $0
                }, hasPlate: pages.backgroundStyle == .prominent, colors: pages
            ) { page in
                pages.shownImage(forPage: page).map {
                    AnyView(
                        Image(uiImage: $0).renderingMode(.template).font(
                            $0.symbolConfiguration.map { Font($0.font) } ?? .caption2))
                }
            }
        case let picker as UIDatePicker:
            let first = picker.minimumDate ?? .distantPast
            let range = first...max(first, picker.maximumDate ?? .distantFuture)
            let parts: DatePickerComponents =
                picker.datePickerMode == .time
                ? .hourAndMinute : picker.datePickerMode == .date ? .date : [.date, .hourAndMinute]
            let plain = DatePicker(
                "",
                selection: binding {
                    picker.date
                } set: {
                    picker.date = $0
                }, in: range, displayedComponents: parts
            ).labelsHidden().changingEnvironment(named: nil) { environment in
                environment.locale = picker.locale ?? environment.locale
                environment.calendar = picker.calendar ?? environment.calendar
                environment.timeZone = picker.timeZone ?? environment.timeZone
            }
            return switch picker.preferredDatePickerStyle {
            case .wheels: plain.datePickerStyle(.wheel)
            case .inline: plain.datePickerStyle(.graphical)
            case .automatic, .compact: plain.datePickerStyle(.compact)
            }
        default: return Button(action: tap) { Color.clear.contentShape(Rectangle()) }.buttonStyle(.plain)
        }
    }
}

extension View {
    fileprivate func environment(nearest control: UISegmentedControl) -> some View {
        changingEnvironment(named: nil) { $0[nearest: UISegmentedControl.self] = control }
    }
}
