import SwiftUI

struct MenuView: View {
    let teas: [Tea]

    var body: some View {
        VStack(alignment: .leading, spacing: 12) {
            Text("Today's teas").font(.largeTitle.bold())
            ForEach(teas) { TeaRow(tea: $0) }
            Spacer()
        }
        .padding()
        .background(Color.paper)
    }
}

#Preview("English") {
    MenuView(teas: Tea.samples)
}

#Preview("German") {
    MenuView(teas: Tea.samples).environment(\.locale, Locale(identifier: "de"))
}
