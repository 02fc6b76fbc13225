import PreviewSession
import SwiftUI

/// The buttons. They stand in a column because a phone leaves width to spare, and no height.
struct ToolbarView: View {
    let deviceName: String
    let configuration: ScreenConfiguration
    let zoom: Double
    let switchedOn: Set<Command>

    var body: some View {
        VStack(alignment: .leading, spacing: 1) {
            heading("Device")
            stepper(.previousDevice, .nextDevice) {
                ChromeButton(.open(.device)) {
                    Text(deviceName).font(Theme.small).frame(maxWidth: .infinity).frame(height: 26)
                }
            }
            menu(.system, "iphone", Setting.system(configuration.os).title, isOn: false)
            menu(
                .typeSize, "textformat.size", configuration.typeSize == "large" ? "Type size" : configuration.typeSize,
                isOn: configuration.typeSize != "large")
            menu(
                .language, "globe", Setting.locale(configuration.locale).title,
                isOn: configuration.locale != "en_US" || configuration.isRightToLeft)
            menu(.accessibility, "accessibility", "Accessibility", isOn: !configuration.accessibility.isEmpty)
            rows(.landscape, .dark, .keyboard, .safeArea, .guides)
            heading("Scene")
            rows(.browse, .sideBySide, .inspector, .console, .network, .reset)
            heading("Picture")
            rows(.screenshot, .record)
            stepper(.zoomOut, .zoomIn) {
                ChromeButton(.command(.zoomToFit)) {
                    Text(
                        "\(switchedOn.contains(.zoomToFit) ? "Fit" : "Zoom") \(Int((zoom * 100).rounded()))%" as String
                    )
                    .font(Theme.small).frame(maxWidth: .infinity).frame(height: 26)
                }
            }
            Spacer(minLength: 0)
            rows(.help)
        }
        .padding([.horizontal, .bottom], 8)
        .panel(lineOn: .trailing)
        .keepingPicture()
    }

    private func heading(_ title: String) -> some View {
        Heading(title: title).padding(.leading, 8).padding(.bottom, 4).frame(height: 26, alignment: .bottom)
    }

    private func rows(_ commands: Command...) -> some View {
        ForEach(commands, id: \.self) { command in
            ToolbarRow(
                action: .command(command), symbol: command.label.symbol, title: command.label.title,
                isOn: switchedOn.contains(command))
        }
    }

    private func menu(_ kind: Chooser.Kind, _ symbol: String, _ title: String, isOn: Bool) -> some View {
        ToolbarRow(action: .open(kind), symbol: symbol, title: title, isOn: isOn)
    }

    private func stepper(_ down: Command, _ up: Command, @ViewBuilder middle: () -> some View) -> some View {
        HStack(spacing: 0) {
            SymbolButton(down)
            middle()
            SymbolButton(up)
        }
        .background(RoundedRectangle(cornerRadius: 6).fill(Theme.raised))
        .padding(.vertical, 3)
    }
}

/// Of plain values, so that a switch updates its own row alone.
private struct ToolbarRow: View {
    let action: Action
    let symbol: String
    let title: String
    let isOn: Bool

    var body: some View {
        ChromeButton(action, isOn: isOn) {
            HStack(spacing: 8) {
                Image(systemName: symbol).frame(width: 20)
                Text(title).frame(maxWidth: .infinity, alignment: .leading)
                if case .open = action {
                    Image(systemName: "chevron.right").font(.system(size: 8, weight: .bold)).foregroundColor(
                        Theme.faintText)
                }
            }
            .padding(.horizontal, 6)
            .frame(minHeight: 22, maxHeight: 25)
        }
    }
}
