import PreviewSession
import SwiftUI

/// How the last save went, and what in the picture is not to be trusted.
struct StatusBarView: View {
    static let switches: [Command] = [.slow, .pause, .nextFrame]

    let status: SessionStatus
    let showsNotes: Bool
    let switchedOn: Set<Command>

    var body: some View {
        HStack(spacing: 7) {
            Circle().fill(summary.color).frame(width: 7, height: 7)
            Text(summary.text).foregroundColor(Theme.faintText).fixedSize()
            Spacer(minLength: 4)
            if let headline = status.noteHeadline {
                ChromeButton(.toggleNotes, isOn: showsNotes, tip: showsNotes ? nil : "Show all notes") {
                    HStack(spacing: 5) {
                        Image(systemName: "exclamationmark.triangle.fill").font(.system(size: 10))
                        Text(headline)
                    }
                    .foregroundColor(Theme.warning)
                    .padding(.horizontal, 6)
                    .frame(height: 20)
                }
            }
            HStack(spacing: 0) {
                ForEach(Self.switches, id: \.self) {
                    SymbolButton($0, isOn: switchedOn.contains($0))
                }
            }
        }
        .font(Theme.small)
        .padding(.leading, 12)
        .padding(.trailing, 6)
        .frame(maxHeight: .infinity)
        .panel(lineOn: .top)
        .keepingPicture()
    }

    private var summary: (text: String, color: Color) {
        if status.isBuilding { return (status.activity, Theme.accent) }
        if let problem = Problem(status) { return (problem.title, Theme.error) }
        guard let time = status.lastReload else {
            return status.previews.isEmpty ? ("Loading…", Theme.accent) : ("Ready", Theme.success)
        }
        return ("Reloaded in \(Int((time / .milliseconds(1)).rounded())) ms", Theme.success)
    }
}
