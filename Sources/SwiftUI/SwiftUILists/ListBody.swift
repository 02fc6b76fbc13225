/// What a list and a form both are.
struct ListBody: View {
    let content: any View
    var source: ListSelection.Source?
    /// A form has its own, whatever `listStyle` says.
    var kind: _ListKind?
    @Kept private var keptSelection = ListSelection()
    @Kept private var swipes = SwipeGroup()
    @Transient private var sideInsets = EdgeInsets()
    @Kept private var isEmpty = StateCell(false)
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let (look, swipes) = (ListLook(kind: kind, sideInsets: sideInsets, in: environment), swipes)
        let selection = source.map(keptSelection.reading)
        let rows = LazyContent { _ControlPart(content) }.changingEnvironment(named: nil) { environment in
            environment[nearest: ListLook.self] = look
            environment[nearest: ListSelection.self] = selection
            if environment[nearest: SwipeGroup.self] != nil { environment[nearest: SwipeGroup.self] = nil }
            environment.controlContext = .listRow
            environment.automaticButtonStyle = AnyPrimitiveButtonStyle(RowButtonStyle())
        }
        ScrollView {
            SubviewReader(rows) { [isEmpty] subviews in
                ListColumn(subviews: subviews, look: look, selection: selection, swipes: swipes)
                    .onUpdate { _, _ in isEmpty.value = subviews.isEmpty }
            }
        }
        .wrapped(named: nil, rule: FillingRule())
        .watchingLayout { element in
            let insets = element.layout.safeAreaInsets()
            return EdgeInsets(top: 0, leading: insets.leading, bottom: 0, trailing: insets.trailing)
        } action: { _, insets in
            sideInsets = insets
        }
        .layered(environment.hidesScrollBackground ? nil : ListBackdrop(look: look, isEmpty: isEmpty), behind: true)
        .contributing(selection) {
            $0[nearest: ChoosingColumn.self] == nil ? nil : $0[nearest: ListPage.self]?.selection
        }
        .changingEnvironment(named: nil) { environment in
            environment.scrollSettings.margins.leading = 0
            environment.scrollSettings.margins.trailing = 0
        }
    }
}

private struct ListBackdrop: View {
    let look: ListLook
    let isEmpty: StateCell<Bool>

    var body: some View {
        (look.metrics.isPlainWhenEmpty && isEmpty.value ? Color(system: .background) : look.backdrop).ignoresSafeArea()
    }
}

/// Takes the whole offer. A list has no ideal height, so it collapses in a scroll view, as it does on iOS.
private struct FillingRule: WrapperRule, Equatable {
    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        CGSize(width: proposal.width ?? 0, height: proposal.height ?? 0)
    }

    func placement(of child: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> Placement {
        Placement(.zero, ProposedViewSize(size))
    }

    func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? { nil }

    func spacing(of node: LayoutNode) -> ViewSpacing { .plain }

    func traits(of node: LayoutNode) -> LayoutTraits { .free }
}

/// A tinted label without a touch of its own: its row takes the tap.
private struct RowButtonStyle: PrimitiveButtonStyle {
    @Environment(\.self) private var environment: EnvironmentValues

    func makeBody(configuration: Configuration) -> some View {
        if environment.controlContext == .listRow {
            ButtonLabel(label: configuration.label).defaultForegroundStyle(
                environment.buttonColor(for: configuration.role))
        } else {
            BorderlessButtonStyle().makeBody(configuration: configuration)
        }
    }
}
