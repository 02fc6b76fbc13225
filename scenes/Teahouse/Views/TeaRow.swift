import SwiftUI

struct TeaRow: View {
    let tea: Tea

    var body: some View {
        HStack(spacing: 16) {
            Image(.cup)
                .resizable()
                .frame(width: 44, height: 44)
                .foregroundStyle(Color.leaf)
            VStack(alignment: .leading) {
                Text(tea.name).font(.headline)
                Text("Steep for \(tea.minutes) minutes at \(tea.celsius) °C")
                    .font(.subheadline)
                    .foregroundStyle(.secondary)
            }
            Spacer()
        }
        .padding()
        .background(.background, in: RoundedRectangle(cornerRadius: 16))
    }
}

#Preview("Row") {
    TeaRow(tea: Tea.samples[0])
}
