import SwiftUI

/// What the scene printed and what was said of it, each with its line.
struct ConsoleView: View {
    nonisolated static let rowCapacity = 7
    nonisolated static let height: CGFloat = barHeight + CGFloat(rowCapacity) * rowHeight + 4
    private nonisolated static let barHeight: CGFloat = 28
    private nonisolated static let rowHeight: CGFloat = 20

    let page: ConsoleLog.Page

    var body: some View {
        VStack(spacing: 0) {
            HStack(spacing: 0) {
                Heading(title: "Console")
                Spacer()
                SymbolButton(.clearConsole)
                SymbolButton(symbol: "xmark", action: .command(.console), tip: "Close")
            }
            .frame(height: Self.barHeight)
            ForEach(page.lines.indices, id: \.self) { row(page.lines[$0]) }
            if page.lines.isEmpty {
                Text("Nothing has been printed.").font(Theme.small).foregroundColor(Theme.faintText).padding(.top, 40)
            }
        }
        .padding(.leading, 12).padding(.trailing, 8)
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .top)
        .overlay(alignment: .trailing) { ScrollIndicator(rows: page.window).padding(.top, Self.barHeight) }
        .panel(lineOn: .top)
        .keepingPicture()
    }

    private func row(_ line: ConsoleLog.Line) -> some View {
        HStack(spacing: 6) {
            Text(line.text).font(.system(size: 11, design: .monospaced)).lineLimit(1)
                .foregroundColor([.warning: Theme.warning, .error: Theme.error][line.kind] ?? Theme.text)
                .hotspot(Hotspot(.copy(line.text), tip: line.text))
            if line.count > 1 {
                Text("×\(line.count)" as String).font(Theme.small).foregroundColor(Theme.faintText).fixedSize()
            }
            Spacer(minLength: 0)
            if let place = line.place { SourceLink(place: place).fixedSize() }
        }
        .frame(height: Self.rowHeight)
    }
}
