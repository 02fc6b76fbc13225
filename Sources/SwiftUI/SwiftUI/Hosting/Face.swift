/// The SwiftUI view that shows what one of UIKit's own classes shows.
struct Face: View {
    let view: UIView
    let revision: Int

    var body: some View {
        AnyView(content).disabled((view as? UIControl)?.isEnabled == false)
            .changingEnvironment(named: nil) { environment in
                // UIKit takes no fonts or styles from around it.
                (environment.textSettings, environment.controlContext, environment.automaticButtonStyle) = (
                    TextSettings(), .standard, nil
                )
                environment.resetForegroundStyle()
            }
    }

    private var content: any View {
        if let name = view.standInName { return _Placeholder(name) }
        if let own = view.makeFace?() as? any View { return own }
        if let stack = view.controller as? UINavigationController {
            return NavigationFace(controller: stack, revision: revision)
        }
        if let tabs = view.controller as? UITabBarController { return TabsFace(controller: tabs, revision: revision) }
        switch view {
        case let table as UITableView: return TableFace(table: table, revision: revision)
        case let collection as UICollectionView:
            return collection.listConfiguration.map {
                CollectionListFace(collection: collection, style: $0, revision: revision)
            } ?? EmptyView()
        case let cell as UICollectionViewCell: return CellContent(configuration: cell.contentConfiguration)
        case let hosting as HostingView: return AnyView(hosting.content)
        case let label as UILabel: return Self.label(label)
        case let image as UIImageView: return Self.image(image)
        case let field as UITextField: return FieldFace(field: field, revision: revision)
        case let text as UITextView: return TextViewFace(view: text, revision: revision)
        case let bar as UISearchBar: return SearchBarFace(bar: bar, revision: revision)
        case let button as UIButton: return ButtonFace(button: button, revision: revision)
        case let control as UIControl: return control.face
        case let calendar as UICalendarView: return Self.calendar(calendar)
        case let picker as UIPickerView: return Self.wheels(picker)
        case let spinner as UIActivityIndicatorView:
            return ProgressView().controlSize(spinner.style == .large ? .large : .regular).tint(
                spinner.color.map(Color.init(uiColor:)) ?? .secondary
            ).opacity(spinner.isAnimating || !spinner.hidesWhenStopped ? 1 : 0)
        case let bar as UIProgressView:
            return ProgressView(value: min(max(bar.progress, 0), 1)).tint(Color(bar.progressTintColor ?? bar.tintColor))
        case let effect as UIVisualEffectView where effect.effect is UIGlassEffect: return Self.glass(effect)
        case let effect as UIVisualEffectView: return (effect.effect as? UIBlurEffect).map(Self.blur) ?? EmptyView()
        case is UINavigationBar, is UITabBar, is UIToolbar: return _Placeholder("\(type(of: view))")
        default: return EmptyView()
        }
    }

    private static func label(_ label: UILabel) -> some View {
        label.styled.view
            .truncationMode(
                label.lineBreakMode == .byTruncatingHead
                    ? .head : label.lineBreakMode == .byTruncatingMiddle ? .middle : .tail
            )
            .minimumScaleFactor(label.adjustsFontSizeToFitWidth ? max(label.minimumScaleFactor, 0.01) : 1)
            .allowsTightening(label.allowsDefaultTighteningForTruncation)
            .shadow(
                color: Color(label.shadowColor ?? .clear), radius: 0, x: label.shadowOffset.width,
                y: label.shadowOffset.height
            )
            .frame(maxWidth: .infinity, alignment: Alignment(horizontal: label.styled.edge, vertical: .center))
            .padding(EdgeInsets(inside: label.frame.size, around: label.textFrame))
    }

    @ViewBuilder
    private static func image(_ view: UIImageView) -> some View {
        if let picture = view.image {
            let image = Image(uiImage: picture).foregroundStyle(.tint).font(
                view.preferredSymbolConfiguration.map { Font($0.font) })
            let stretched = Image(uiImage: picture).resizable().foregroundStyle(.tint)
            let corners: [UIView.ContentMode: Alignment] = [
                .top: .top, .bottom: .bottom, .left: .leading, .right: .trailing, .topLeft: .topLeading,
                .topRight: .topTrailing, .bottomLeft: .bottomLeading, .bottomRight: .bottomTrailing,
            ]
            switch view.contentMode {
            case .scaleToFill, .redraw: stretched
            case .scaleAspectFit: stretched.scaledToFit()
            case .scaleAspectFill: stretched.scaledToFill()
            default:
                image.frame(
                    minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity,
                    alignment: corners[view.contentMode] ?? .center)
            }
        }
    }

    private static func blur(_ effect: UIBlurEffect) -> any View {
        let name = "\(effect.style)".lowercased()
        let materials: [(String, Material)] = [
            ("ultrathin", .ultraThin), ("thin", .thin), ("thick", .thick), ("chrome", .bar), ("system", .regular),
            ("extralight", .regular), ("prominent", .regular),
        ]
        return Rectangle().fill(materials.first { name.contains($0.0) }?.1 ?? .ultraThin).changingEnvironment(
            named: nil
        ) { environment in
            if name.hasSuffix("dark") { environment.colorScheme = .dark }
            if name.hasSuffix("light") { environment.colorScheme = .light }
        }
    }

    private static func glass(_ view: UIVisualEffectView) -> some View {
        let effect = view.effect as? UIGlassEffect
        return Color.clear.glassEffect(
            (effect?.style == .clear ? Glass.clear : .regular).tint(effect?.tintColor.map(Color.init(uiColor:))),
            in: RoundedRectangle(cornerRadius: view.layer.cornerRadius))
    }

    private static func calendar(_ view: UICalendarView) -> some View {
        let (behavior, range) = (view.selectionBehavior, view.availableDateRange)
        let day = Binding {
            behavior?.selectedDate.flatMap(view.calendar.date) ?? Date()
        } set: { date in
            guard let behavior else { return }
            behavior.selectedDate = view.calendar.dateComponents([.calendar, .era, .year, .month, .day], from: date)
            behavior.delegate?.dateSelection(behavior, didSelectDate: behavior.selectedDate)
        }
        return DatePicker("", selection: day, in: range.start...range.end, displayedComponents: .date).datePickerStyle(
            .graphical
        )
        .fontDesign([.rounded: .rounded, .serif: .serif, .monospaced: .monospaced][view.fontDesign])
        .changingEnvironment(named: nil) {
            ($0.calendar, $0.locale, $0.timeZone) = (view.calendar, view.locale, view.timeZone ?? $0.timeZone)
        }
        .ignoring("a UICalendarView without a selection", if: behavior?.selectedDate == nil)
    }

    private static func wheels(_ picker: UIPickerView) -> some View {
        HStack(spacing: 0) {
            ForEach(0..<picker.numberOfComponents, id: \.self) { part in
                let selection = Binding {
                    picker.selectedRow(inComponent: part)
                } set: { row in
                    picker.selectRow(row, inComponent: part, animated: false)
                    picker.delegate?.pickerView(picker, didSelectRow: row, inComponent: part)
                }
                Picker("", selection: selection) {
                    ForEach(0..<picker.numberOfRows(inComponent: part), id: \.self) {
                        Text(verbatim: picker.delegate?.pickerView(picker, titleForRow: $0, forComponent: part) ?? "")
                    }
                }
                .pickerStyle(.wheel)
            }
        }
    }
}
