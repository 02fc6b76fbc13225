@MainActor @preconcurrency
public protocol LabelStyle {
    associatedtype Body: View

    typealias Configuration = LabelStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct LabelStyleConfiguration {
    public typealias Title = _ControlPart
    public typealias Icon = _ControlPart

    public let title: Title
    public let icon: Icon
}

extension View {
    public func labelStyle(_ style: some LabelStyle) -> some View {
        styled(AnyStyle(style) { $0.makeBody(configuration: $1) }, named: "labelStyle")
    }
}

public struct DefaultLabelStyle: LabelStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { AutomaticLabel(configuration: configuration) }
}

public struct IconOnlyLabelStyle: LabelStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { configuration.icon }
}

public struct TitleOnlyLabelStyle: LabelStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { ControlLabel(configuration.title) }
}

public struct TitleAndIconLabelStyle: LabelStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        TitleAndIcon(configuration: configuration)
    }
}

private struct TitleAndIcon: View {
    let configuration: LabelStyleConfiguration

    @Environment(\.self) private var environment

    var body: some View {
        let sizes = environment[LabelSizes.self]
        HStack(
            alignment: VerticalAlignment(FirstLineCenter.self),
            spacing: sizes.spacing ?? environment.look.buttons.labelSpacing
        ) {
            if let width = sizes.iconWidth { configuration.icon.frame(width: width) } else { configuration.icon }
            ControlLabel(configuration.title)
        }
    }
}

private struct LabelSizes: EnvironmentKey, Equatable {
    static var defaultValue: LabelSizes { LabelSizes() }

    var iconWidth: CGFloat?
    var spacing: CGFloat?
}

extension LabelStyle where Self == DefaultLabelStyle {
    public static var automatic: DefaultLabelStyle { DefaultLabelStyle() }
}

extension LabelStyle where Self == IconOnlyLabelStyle {
    public static var iconOnly: IconOnlyLabelStyle { IconOnlyLabelStyle() }
}

extension LabelStyle where Self == TitleOnlyLabelStyle {
    public static var titleOnly: TitleOnlyLabelStyle { TitleOnlyLabelStyle() }
}

extension LabelStyle where Self == TitleAndIconLabelStyle {
    public static var titleAndIcon: TitleAndIconLabelStyle { TitleAndIconLabelStyle() }
}

/// The middle of a text's first line, and of anything else.
private enum FirstLineCenter: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat {
        (context.height - (context[.lastTextBaseline] - context[.firstTextBaseline])) / 2
    }
}

struct AutomaticLabel: View {
    let configuration: LabelStyleConfiguration
    @Environment(\.self) private var environment

    private var iconWidth: CGFloat {
        environment[LabelSizes.self].iconWidth ?? environment.scaled(environment.look.buttons.labelIconWidth, as: .body)
    }

    var body: some View {
        switch environment.controlContext {
        case .standard:
            TitleAndIconLabelStyle().makeBody(configuration: configuration)
        case .toolbar:
            configuration.icon
        case .menu:
            HStack(spacing: 0) {
                ControlLabel(configuration.title)
                Spacer(minLength: 8)
                configuration.icon.frame(width: iconWidth)
            }
        case .listRow:
            HStack(spacing: environment[LabelSizes.self].spacing ?? environment.look.buttons.labelSpacingInRow) {
                configuration.icon
                    .imageScale(.large)
                    .defaultForegroundStyle(environment.buttonColor(for: nil))
                    .frame(width: iconWidth)
                    .overhangingRow()
                ControlLabel(configuration.title)
            }
        }
    }
}

extension View {
    public func labelReservedIconWidth(_ value: CGFloat) -> some View {
        changingEnvironment(named: "labelReservedIconWidth") {
            $0[LabelSizes.self].iconWidth = value.checked("An icon's width")
        }
    }

    public func labelIconToTitleSpacing(_ value: CGFloat) -> some View {
        changingEnvironment(named: "labelIconToTitleSpacing") {
            $0[LabelSizes.self].spacing = value.checked("A label's spacing")
        }
    }

}
