/// A confirmation dialog: a card of choices at the bottom of the screen, above one that cancels.
struct DialogPanel: View {
    let presentation: Presentation
    let title: ItemLabel?
    let message: ItemLabel?
    let actions: [Subview]
    let addsCancel: Bool
    @CurrentNode private var node: ViewNode?

    var body: some View {
        let all = Choice.all(in: actions)
        let choices = all.filter { $0.role != .cancel }
        let cancel = all.first { $0.role == .cancel } ?? (addsCancel ? .cancel : nil)
        let hasHeading = title != nil || message != nil

        Scrim(presentation: presentation, dismisses: cancel != nil) { cancel?.action() }
        VStack(spacing: 8) {
            ScrollingWhenTall {
                if hasHeading { heading }
                ForEach(choices.indices, id: \.self) { index in
                    if index > 0 || hasHeading { Hairline() }
                    choices[index].row(fontSize: 20, height: 57, closing: presentation)
                }
            }
            .platter(cornerRadius: 14)
            cancel?.row(fontSize: 20, height: 57, closing: presentation)
                .layered(Color(system: .tertiaryBackground), behind: true)
                .clipShape(RoundedRectangle(cornerRadius: 14))
        }
        .padding(.horizontal, 8)
        .padding(.bottom, node?.host.viewport.insets.bottom == 0 ? 8 : 0)
        .frame(maxWidth: 440)
        .rising(with: presentation.progress)
        .frame(maxHeight: .infinity, alignment: .bottom)
        .approximatingOnPad("confirmationDialog")
    }

    private var heading: some View {
        VStack(spacing: 6) {
            title?.title.font(.footnote.weight(.semibold))
            message?.title.font(.footnote)
        }
        .foregroundStyle(Color.secondary)
        .multilineTextAlignment(.center)
        .padding(EdgeInsets(top: 14.33, leading: 16, bottom: title != nil && message != nil ? 24 : 14, trailing: 16))
    }
}
