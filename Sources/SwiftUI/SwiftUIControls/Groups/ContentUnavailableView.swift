public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
    private let label: Label
    private let description: Description
    private let actions: Actions
    @Environment(\.look.controls.unavailable) private var metrics

    public init(
        @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
        @ViewBuilder actions: () -> Actions = { EmptyView() }
    ) {
        (self.label, self.description, self.actions) = (label(), description(), actions())
    }

    public var body: some View {
        VStack(spacing: 0) {
            VStack(spacing: metrics.descriptionPadding.top) {
                label.labelStyle(UnavailableLabelStyle()).defaultFont(.title2.bold())
            }
            SubviewReader(description.defaultFont(.subheadline).defaultForegroundStyle(Color.secondary)) { lines in
                if lines.isEmpty {
                    EmptyView().approximating("the spacing of ContentUnavailableView")
                } else {
                    VStack(spacing: metrics.descriptionPadding.top) { Borrowed(lines) }
                        .padding(.top, metrics.descriptionPadding.top)
                        .padding(.bottom, metrics.descriptionPadding.bottom)
                }
            }
            SubviewReader(actions.defaultFont(.subheadline)) { buttons in
                if !buttons.isEmpty {
                    VStack(spacing: 16) { Borrowed(buttons) }.padding(.top, metrics.actionsGap)
                        .approximating("the spacing of ContentUnavailableView")
                }
            }
        }
        .multilineTextAlignment(.center)
        .environment(\.controlContext, .standard)
        .padding(
            EdgeInsets(
                top: metrics.padding.top, leading: metrics.padding.side, bottom: metrics.padding.bottom,
                trailing: metrics.padding.side)
        )
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .onUpdate { [metrics] _, _ in
            if !metrics.isMeasured { Fidelity.approximate("the spacing of ContentUnavailableView") }
        }
    }
}

extension ContentUnavailableView
where Label == SwiftUIControls.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    private init(_ label: Label, description: Text?) {
        (self.label, self.description, actions) = (label, description, EmptyView())
    }

    public init(_ title: LocalizedStringKey, systemImage name: String, description: Text? = nil) {
        self.init(Label(title, systemImage: name), description: description)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String, description: Text? = nil) {
        self.init(Label(title, systemImage: name), description: description)
    }

    public init(_ title: LocalizedStringKey, image name: String, description: Text? = nil) {
        self.init(Label(title, image: name), description: description)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image name: String, description: Text? = nil) {
        self.init(Label(title, image: name), description: description)
    }

    public static var search: Self { search(text: "") }

    public static func search(text: String) -> Self {
        Self(
            text.isEmpty ? "No Results" : "No Results for “\(text)”" as String, systemImage: "magnifyingglass",
            description: Text(verbatim: "Check the spelling or try a new search."))
    }
}

private struct UnavailableLabelStyle: LabelStyle {
    @Environment(\.look.controls.unavailable) private var metrics
    @ScaledMetric private var growth: CGFloat = 100

    func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: metrics.iconGap) {
            configuration.icon.font(.system(size: metrics.iconSize * (metrics.isMeasured ? growth / 100 : 1)))
                .defaultForegroundStyle(Color.secondary)
            configuration.title
        }
    }
}
