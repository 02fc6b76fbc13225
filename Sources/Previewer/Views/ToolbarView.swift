import SwiftUI

/// The buttons. They stand in a column because a phone leaves width to spare, and no height.
struct ToolbarView: View {
    let deviceName: String
    let os: OSVersion
    let zoom: Double
    let switchedOn: Set<Command>

    var body: some View {
        VStack(alignment: .leading, spacing: 1) {
            heading("Device")
            stepper(.previousDevice, .nextDevice) {
                Text(deviceName).font(Theme.small).lineLimit(1).frame(maxWidth: .infinity)
            }
            rows(.system, .landscape, .dark, .keyboard, .safeArea, .guides)
            heading("Scene")
            rows(.browse, .sideBySide, .inspector, .network, .appEnvironment, .reset)
            heading("Picture")
            rows(.screenshot, .copyScreenshot)
            stepper(.zoomOut, .zoomIn) {
                ChromeButton(.command(.zoomToFit)) {
                    Text(
                        "\(switchedOn.contains(.zoomToFit) ? "Fit" : "Zoom") \(Int((zoom * 100).rounded()))%" as String
                    )
                    .font(Theme.small).frame(maxWidth: .infinity).frame(height: 26)
                }
            }
            Spacer(minLength: 0)
            rows(.help, .quit)
        }
        .padding([.horizontal, .bottom], 8)
        .panel(lineOn: .trailing)
    }

    private func heading(_ title: String) -> some View {
        Heading(title: title).padding(.leading, 8).padding(.bottom, 5).frame(height: 30, alignment: .bottom)
    }

    private func rows(_ commands: Command...) -> some View {
        ForEach(commands, id: \.self) { command in
            ChromeButton(.command(command), isOn: switchedOn.contains(command)) {
                HStack(spacing: 8) {
                    Image(systemName: command.label.symbol).frame(width: 20)
                    Text(command == .system ? "iOS \(os.rawValue)" : command.label.title)
                }
                .padding(.horizontal, 6)
                .frame(maxWidth: .infinity, alignment: .leading).frame(height: 24)
            }
        }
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
