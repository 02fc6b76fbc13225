import PreviewSession
import SwiftUI

/// Names what the stage shows, and offers the kinds of comparison while several screens are up.
struct HeaderView: View {
    static let switches: [Command] = [.pin, .gallery]

    let fileName: String
    let previews: [String]
    let preview: Int
    let comparison: Comparison?
    let switchedOn: Set<Command>

    var body: some View {
        HStack(spacing: 2) {
            SymbolButton(.previousPreview)
            SymbolButton(.nextPreview)
            HStack(spacing: 8) {
                if comparison != .previews, previews.indices.contains(preview) {
                    Text(previews[preview]).font(Theme.strong).layoutPriority(1)
                }
                Text(fileName).foregroundColor(comparison == .previews ? Theme.text : Theme.faintText)
            }
            .lineLimit(1)
            .padding(.leading, 6)
            Spacer(minLength: 8)
            if let comparison {
                ForEach(Comparison.allCases, id: \.self) { kind in
                    ChipButton(title: kind.title, action: .compare(kind), isOn: kind == comparison)
                }
            } else if previews.count > 1 {
                Text("\(preview + 1) of \(previews.count)" as String)
                    .font(Theme.small).foregroundColor(Theme.faintText).fixedSize().padding(.trailing, 4)
            }
            if comparison == nil {
                ForEach(Self.switches, id: \.self) { SymbolButton($0, isOn: switchedOn.contains($0)) }
            }
        }
        .padding(.horizontal, 8)
        .frame(maxHeight: .infinity)
        .panel(lineOn: .bottom)
        .keepingPicture()
    }
}
