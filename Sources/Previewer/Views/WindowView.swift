import SwiftUI

/// Everything in the window but the devices.
struct WindowView: View {
    let state: WindowState
    let arrangement: Arrangement

    var body: some View {
        let (layout, switchedOn) = (state.layout, state.switchedOn)
        ZStack {
            labels
            if arrangement.panels.indices.contains(state.activeScreen) { marks }
            floaters.placed(in: layout.stage.insetBy(dx: 12, dy: 12), alignment: .bottom)
            if let gallery = state.gallery {
                GalleryView(gallery: gallery, file: state.file, preview: state.preview).placed(in: layout.stage)
            }
            ToolbarView(
                deviceName: state.deviceName, configuration: state.configuration, zoom: arrangement.stage.zoom,
                switchedOn: switchedOn
            )
            .placed(in: layout.toolbar)
            if state.showsBrowser {
                BrowserView(list: state.list, isSearching: state.isSearching, file: state.file, preview: state.preview)
                    .placed(in: layout.browser)
            }
            HeaderView(
                fileName: state.file.lastPathComponent, previews: state.previewNames, preview: state.preview,
                comparison: state.comparison, switchedOn: switchedOn.intersection(HeaderView.switches)
            )
            .placed(in: layout.header)
            if let console = state.console { ConsoleView(page: console).placed(in: layout.console) }
            StatusBarView(
                status: state.status, showsNotes: state.showsNotes,
                switchedOn: switchedOn.intersection(StatusBarView.switches)
            )
            .placed(in: layout.statusBar)
            if let inspector = state.inspector {
                InspectorView(inspector: inspector.withoutMarks, height: layout.size.height).placed(
                    in: layout.inspector)
            }
            if let chooser = state.chooser { ChooserView(chooser: chooser, layout: layout) }
            if let tip = state.tip { TooltipView(hotspot: tip.hotspot, anchor: tip.anchor, layout: layout) }
        }
        .font(Theme.body)
        .foregroundColor(Theme.text)
    }

    @ViewBuilder
    private var marks: some View {
        let transform = arrangement.stage.transform(ofScreen: state.activeScreen).concatenating(state.pixelsToPoints)
        if let inspector = state.inspector {
            MarksView(inspector: inspector, transform: transform, stage: state.layout.stage)
        } else if let view = state.outlined {
            view.outline.applying(transform).stroke(Mark.selection, lineWidth: 2).allowsHitTesting(false)
        }
    }

    private var labels: some View {
        let (slots, panels) = (arrangement.stage.slots, state.comparison == nil ? [] : arrangement.panels)
        return ForEach(panels.indices, id: \.self) { index in
            Text(panels[index].label).font(Theme.small).lineLimit(1)
                .foregroundColor(index == state.activeScreen ? Theme.text : Theme.faintText)
                .placed(in: slots[index].label.applying(state.pixelsToPoints), alignment: .bottom)
                .allowsHitTesting(false)
        }
    }

    private var floaters: some View {
        VStack(spacing: 8) {
            if let toast = state.toast {
                Text(toast).lineLimit(3).padding(.horizontal, 12).padding(.vertical, 8).card(radius: 8)
                    .allowsHitTesting(false)
            }
            if let problem = state.problem { ProblemCard(problem: problem) }
            if state.showsNotes, !state.status.notes.isEmpty { NotesCard(notes: state.status.notes) }
        }
    }
}
