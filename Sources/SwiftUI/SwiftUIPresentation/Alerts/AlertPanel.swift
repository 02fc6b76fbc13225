/// An alert, in the middle of the room that the keyboard leaves.
struct AlertPanel: View {

    let presentation: Presentation
    let title: ItemLabel?
    let message: ItemLabel?
    let actions: [Subview]
    let addsCancel: Bool
    @Environment(\.look.panels) private var metrics

    var body: some View {
        Scrim(presentation: presentation, dismisses: false)
        LookReader { look in
            if look.glass == nil {
                card
            } else {
                GlassAlert(presentation: presentation, title: title, message: message, fields: fields, choices: choices)
            }
        }
        .emerging(with: presentation.progress, from: 1.15)
    }

    private var card: some View {
        VStack(spacing: 0) {
            heading.layoutPriority(1)
            Hairline()
            ScrollingWhenTall { buttons }.frame(minHeight: metrics.alertButton.height)
        }
        .frame(width: metrics.alertWidth)
        .platter(cornerRadius: \.panels.cornerRadius)
    }

    private var fields: [Subview] { actions.filter { $0[ButtonTrait.self] == nil && $0.element.textField != nil } }

    private var choices: [Choice] {
        let choices = Choice.all(in: actions)
        if choices.isEmpty { return [Choice(label: ItemLabel(title: .system("OK")), role: nil)] }
        let needsCancel = choices.contains { $0.role == .destructive } && choices.last?.role != .cancel
        return addsCancel && needsCancel ? choices + [.cancel] : choices
    }

    private var heading: some View {
        let (fields, padding) = (fields, metrics.alertHeadingPadding)
        return VStack(spacing: 0) {
            ScrollingWhenTall {
                VStack(spacing: 4) {
                    title?.title.font(.headline)
                    message?.title.font(.footnote)
                }
                .multilineTextAlignment(.center)
                .frame(maxWidth: .infinity)
                .padding(
                    EdgeInsets(
                        top: padding.top, leading: padding.side,
                        bottom: fields.isEmpty ? padding.bottom : padding.aboveFields, trailing: padding.side))
            }
            if !fields.isEmpty {
                VStack(spacing: 0) {
                    ForEach(fields) { field in
                        if field.id != fields[0].id { Hairline() }
                        field.padding(.horizontal, 7).frame(height: metrics.alertFieldHeight)
                    }
                }
                .background(Color(system: .tertiaryBackground), in: RoundedRectangle(cornerRadius: 7))
                .overlay { RoundedRectangle(cornerRadius: 7).strokeBorder(Color(system: .separator), lineWidth: 0.33) }
                .padding(EdgeInsets(top: 0, leading: 15, bottom: 13, trailing: 15))
                .focusingFirst(of: fields)
            }
        }
    }

    @ViewBuilder private var buttons: some View {
        let choices = choices
        let column = VStack(spacing: 0) {
            ForEach(choices.indices, id: \.self) { index in
                if index > 0 { Hairline() }
                row(choices[index])
            }
        }
        if choices.count == 2 {
            let pair = choices[1].role == .cancel ? choices.reversed() : choices
            ViewThatFits(in: .horizontal) {
                HStack(spacing: 0) {
                    ForEach(0..<2) { row(pair[$0]).frame(minWidth: metrics.alertWidth / 2) }
                }
                .overlay { Hairline(axis: .vertical) }
                column
            }
        } else {
            column
        }
    }

    private func row(_ choice: Choice) -> some View {
        choice.row(metrics.alertButton, closing: presentation)
    }
}

extension View {
    func focusingFirst(of fields: [Subview]) -> some View {
        onUpdate { node, _ in
            guard node.isNew, let first = fields[0].element.textField else { return }
            node.host.afterLayout { first.takeFocus() }
        }
    }
}
