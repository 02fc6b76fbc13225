import PreviewSession
import SwiftUI

/// The panel: the tree, and under it what is known of the selection.
struct InspectorView: View {
    let inspector: InspectorState
    let height: CGFloat

    var body: some View {
        let layout = InspectorLayout(height: height)
        VStack(spacing: 0) {
            bar {
                Text("Inspector").font(Theme.strong).padding(.leading, 4)
                Spacer()
                ChipButton(
                    title: "Select", action: .inspector(.setPicking(true)), isOn: inspector.isPicking,
                    tip: "Clicks select views, and keys walk the tree")
                ChipButton(
                    title: "Touch", action: .inspector(.setPicking(false)), isOn: !inspector.isPicking,
                    tip: "Clicks and keys go to the scene")
            }
            TreeView(
                rows: inspector.answer.rows, place: inspector.answer.place, switchedOff: inspector.whatIf.switchedOff
            )
            .frame(height: layout.treeHeight)
            bar {
                tab("Layout", .layout)
                tab("Steps", .steps)
                tab("State", .state)
                tab(
                    inspector.answer.warningCount > 0 ? "Warnings (\(inspector.answer.warningCount))" : "Warnings",
                    .warnings)
                Spacer()
                if inspector.whatIf != WhatIf() {
                    ChipButton(
                        title: "Undo", action: .inspector(.undoExperiments),
                        tip: "Back to the file's own layout"
                    )
                    .background(RoundedRectangle(cornerRadius: 6).fill(Theme.warning.opacity(0.25)))
                }
            }
            .overlay(alignment: .top) { Theme.line.frame(height: 1) }
            content.frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .top)
        }
        .panel(lineOn: .leading)
    }

    @ViewBuilder
    private var content: some View {
        if inspector.tab == .warnings {
            WarningsView(warnings: inspector.answer.warnings, count: inspector.answer.warningCount)
        } else if inspector.tab == .state {
            StateView(
                state: inspector.answer.detail?.state, bodies: inspector.answer.bodies,
                bodyCount: inspector.answer.bodyCount)
        } else if let detail = inspector.answer.detail {
            if inspector.tab == .steps {
                StepsView(steps: detail.steps, place: inspector.answer.place)
            } else {
                DetailView(detail: detail, whatIf: inspector.whatIf).id(detail.view.key)
            }
        } else {
            EmptyNote(text: "Click a view, on the screen or in the tree, to see why it is where it is.")
        }
    }

    private func tab(_ title: String, _ tab: InspectorState.Tab) -> some View {
        ChipButton(title: title, action: .inspector(.show(tab)), isOn: inspector.tab == tab)
    }

    private func bar(@ViewBuilder content: () -> some View) -> some View {
        HStack(spacing: 2, content: content)
            .padding(.horizontal, 8)
            .frame(height: InspectorLayout.barHeight)
            .overlay(alignment: .bottom) { Theme.line.frame(height: 1) }
            .keepingPicture()
    }
}

/// Stands in for a list that has nothing in it.
struct EmptyNote: View {
    let text: String

    var body: some View {
        Text(text).foregroundColor(Theme.faintText).multilineTextAlignment(.center).padding(32)
    }
}
