import SwiftUI

/// Everything in the window but the devices.
struct WindowView: View {
    let state: WindowState
    let arrangement: Arrangement

    var body: some View {
        let layout = state.layout
        ZStack {
            labels
            if let inspector = state.inspector, arrangement.panels.indices.contains(state.activeScreen) {
                let transform = arrangement.stage.transform(ofScreen: state.activeScreen)
                MarksView(
                    inspector: inspector, transform: transform.concatenating(state.pixelsToPoints), stage: layout.stage)
            }
            floaters.placed(in: layout.stage.insetBy(dx: 12, dy: 12), alignment: .bottom)
            ToolbarView(
                deviceName: state.deviceName, os: state.configuration.os, zoom: arrangement.stage.zoom,
                switchedOn: state.switchedOn
            )
            .placed(in: layout.toolbar)
            if state.showsBrowser {
                BrowserView(list: state.list, isSearching: state.isSearching, file: state.file, preview: state.preview)
                    .placed(in: layout.browser)
            }
            HeaderView(
                fileName: state.file.lastPathComponent, previews: state.previewNames, preview: state.preview,
                comparison: state.comparison
            )
            .placed(in: layout.header)
            StatusBarView(status: state.status, showsNotes: state.showsNotes).placed(in: layout.statusBar)
            if let inspector = state.inspector {
                InspectorView(inspector: inspector, height: layout.size.height).placed(in: layout.inspector)
            }
            if state.showsHelp { HelpCard().placed(in: layout.stage.insetBy(dx: 12, dy: 4), alignment: .center) }
            if let tip = state.tip { TooltipView(hotspot: tip.hotspot, anchor: tip.anchor, layout: layout) }
        }
        .font(Theme.body)
        .foregroundColor(Theme.text)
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
