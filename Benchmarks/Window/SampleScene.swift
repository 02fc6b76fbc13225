import Foundation

/// The scenes that are edited. Each shows a patch whose colour tells which edit the picture comes from.
struct SampleScene {
    /// Changes only the literals of the patch's colour.
    var shade = 0
    /// Changes the code of a body to something that no other value gives.
    var structure = 0

    /// The patch's colour as 0xRRGGBB. Nothing else on screen comes near it.
    var color: UInt32 { 0xFA0000 | UInt32(shade / 200 % 40 + 10) << 8 | UInt32(shade % 200 + 50) }

    mutating func editLiteral() {
        shade += 1
    }

    mutating func editStructure() {
        shade += 1
        structure += 1
    }

    /// A sign-in screen of 20 lines.
    var signIn: String {
        """
        import SwiftUI

        struct SignIn: View {
            @State private var email = ""
            var body: some View {
                ZStack {
                    LinearGradient(colors: [.indigo, .teal], startPoint: .top, endPoint: .bottom).ignoresSafeArea()
                    VStack(spacing: 16) {
                        \(patch)
                        Text("Welcome").font(.largeTitle)\(modifiers)
                        TextField("Email", text: $email).textFieldStyle(.roundedBorder)
                        Button("Sign in") { email = "" }
                    }
                    .padding()
                    .background(.regularMaterial, in: RoundedRectangle(cornerRadius: 16))
                    .padding()
                }
            }
        }
        #Preview { SignIn() }

        """
    }

    /// Ten views in 500 lines. Edits fall in the body of the first.
    var tenViews: String {
        let list = (0..<10).map { "        Card\($0)()" }.joined(separator: "\n")
        return "import SwiftUI\n\n" + (0..<10).map(card).joined()
            + "#Preview {\n    VStack(spacing: 0) {\n\(list)\n    }\n    .frame(height: 700, alignment: .top)\n}\n"
    }

    var patch: String {
        let (green, blue) = (Double(color >> 8 & 0xFF) / 255, Double(color & 0xFF) / 255)
        return String(format: "Color(red: 0.9804, green: %.4f, blue: %.4f).frame(width: 40, height: 40)", green, blue)
    }

    /// Spells `structure` in base 4 with modifiers that leave the picture alone.
    var modifiers: String {
        let digits = [".opacity(1)", ".offset(x: 0)", ".zIndex(0)", ".layoutPriority(0)"]
        return String(structure, radix: 4).compactMap(\.wholeNumberValue).map { digits[$0] }.joined()
    }

    private func card(_ index: Int) -> String {
        """
        struct Card\(index): View {
            @State private var count = \(index)
            @State private var isOpen = false

            var body: some View {
                VStack(alignment: .leading, spacing: 4) {
                    HStack(spacing: 12) {
                        \(index == 0 ? patch : "Circle().fill(.blue).frame(width: 40, height: 40)")
                        VStack(alignment: .leading) {
                            Text("Card \(index)")
                                .font(.headline)\(index == 0 ? modifiers : "")
                            Text("Tapped \\(count) times")
                                .font(.caption)
                                .foregroundStyle(.secondary)
                        }
                        Spacer()
                        Button(isOpen ? "Less" : "More") {
                            isOpen.toggle()
                            count += 1
                        }
                    }
                    if isOpen {
                        details
                    }
                }
                .padding(.horizontal, 16)
                .padding(.vertical, 8)
                .background(Color.gray.opacity(0.1))
                .clipShape(RoundedRectangle(cornerRadius: 12))
            }

            private var details: some View {
                HStack {
                    ForEach(0..<3, id: \\.self) { star in
                        Image(systemName: star < count ? "star.fill" : "star")
                            .foregroundStyle(.orange)
                    }
                    Divider()
                    Text("Details of card \(index)")
                        .font(.footnote)
                }
                .frame(height: 24)
                .overlay(alignment: .topTrailing) {
                    Circle().fill(.green).frame(width: 6, height: 6)
                }
            }
        }


        """
    }
}
