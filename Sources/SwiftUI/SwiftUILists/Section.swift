/// Rows that belong together, with a header and a footer.
public struct Section<Parent, Content, Footer> {
    private let header: Parent
    private let content: Content
    private let footer: Footer
    private var isExpanded: Binding<Bool>?
}

extension Section: View where Parent: View, Content: View, Footer: View {
    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer
    ) {
        self.init(header: header(), content: content(), footer: footer())
    }

    public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
        self.init(header: header, content: content(), footer: footer)
    }

    public var body: some View {
        SectionScope {
            if Parent.self != EmptyView.self { SectionEnd(part: .header, content: header, isExpanded: isExpanded) }
            if isExpanded?.wrappedValue != false { content }
            if Footer.self != EmptyView.self { SectionEnd(part: .footer, content: footer) }
        }
    }
}

@MainActor
extension Section where Parent: View, Content: View, Footer == EmptyView {
    public init(
        isExpanded: Binding<Bool>? = nil, @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent
    ) {
        self.init(header: header(), content: content(), footer: EmptyView(), isExpanded: isExpanded)
    }

    public init(header: Parent, @ViewBuilder content: () -> Content) {
        self.init(header: header, content: content(), footer: EmptyView())
    }
}

@MainActor
extension Section where Parent == EmptyView, Content: View, Footer: View {
    public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) {
        self.init(header: EmptyView(), content: content(), footer: footer())
    }

    public init(footer: Footer, @ViewBuilder content: () -> Content) {
        self.init(header: EmptyView(), content: content(), footer: footer)
    }
}

@MainActor
extension Section where Parent == EmptyView, Content: View, Footer == EmptyView {
    public init(@ViewBuilder content: () -> Content) {
        self.init(header: EmptyView(), content: content(), footer: EmptyView())
    }
}

@MainActor
extension Section where Parent == Text, Content: View, Footer == EmptyView {
    public init(_ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: () -> Content) {
        self.init(header: Text(titleKey), content: content(), footer: EmptyView(), isExpanded: isExpanded)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: () -> Content) {
        self.init(header: Text(title), content: content(), footer: EmptyView(), isExpanded: isExpanded)
    }
}

/// A header or a footer, in the type that its list gives it.
private struct SectionEnd: View {
    let part: SectionPart
    let content: any View
    var isExpanded: Binding<Bool>?
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        if environment.controlContext == .listRow, let look = environment[nearest: ListLook.self] {
            SubviewReader(styled(for: look)) { views in
                if let isExpanded, look.kind == .sidebar {
                    HStack {
                        Borrowed(views)
                        Spacer()
                        DisclosureChevron(isExpanded: isExpanded.wrappedValue)
                    }
                    .touchableThroughout()
                    .onPress { withAnimation { isExpanded.wrappedValue.toggle() } }
                } else if views.count > 1 {
                    VStack(alignment: .leading) { Borrowed(views) }
                } else {
                    Borrowed(views)
                }
            }
            .trait(SectionPart.self, part)
        } else {
            _ControlPart(content).trait(SectionPart.self, part)
        }
    }

    private func styled(for look: ListLook) -> some View {
        let isProminent = part == .header && environment.headerProminence == .increased
        return _ControlPart(content)
            .defaultFont(look.font(of: part, isProminent: isProminent))
            .defaultForegroundStyle(isProminent ? Color.primary : .secondary)
            .changingEnvironment(named: nil) { environment in
                (environment.controlContext, environment.automaticButtonStyle) = (
                    .standard, AnyPrimitiveButtonStyle(HeaderButtonStyle())
                )
                if part == .header, look.isGrouped, !look.metrics.hasLargeHeaders, !isProminent,
                    !environment.hasTextCase
                {
                    environment.textCase = .uppercase
                }
            }
    }
}

/// A button in a header or a footer keeps the body font, unless it was given one.
private struct HeaderButtonStyle: PrimitiveButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
        BorderlessButtonStyle().makeBody(configuration: configuration).defaultFont(.body)
    }
}

/// Points down while what it belongs to is expanded.
struct DisclosureChevron: View {
    let isExpanded: Bool

    var body: some View {
        Image(systemName: isExpanded ? "chevron.down" : "chevron.forward")
            .font(.footnote.weight(.semibold))
            .foregroundStyle(.tint)
            .frame(width: 10)
    }
}
