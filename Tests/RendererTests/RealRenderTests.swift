import CairoRenderer
import SwiftUI
import Testing

/// Every expected number here was read from a public render made by Apple's SwiftUI. docs/fidelity.md names them.
@MainActor
@Suite struct RealRenderTests {
    private static let lines = [
        "Lorem ipsum dolor sit amet, consectetur ", "adipiscing elit, sed do eiusmod tempor ",
        "incididunt ut labore et dolore magna aliqua. Ut ", "enim ad minim veniam, quis nostrud ",
        "exercitation ullamco laboris nisi ut aliquip ex ea ", "commodo consequat. Duis aute irure dolor in ",
        "reprehenderit in voluptate velit esse cillum ", "dolore eu fugiat nulla pariatur. Excepteur sint ",
        "occaecat cupidatat non proident, sunt in culpa ", "qui officia deserunt mollit anim id est laborum.",
    ]
    private let paragraph = Text(lines.joined())
    private let sentence = Text(lines.joined().prefix(123))

    @Test func linesBreakAtTheSameWords() {
        #expect(Specimen(paragraph, width: 361, scale: 1).lines == Self.lines)
        #expect(
            Specimen(paragraph, width: 168, height: 68, scale: 1).lines == [
                "Lorem ipsum dolor sit ", "amet, consectetur ", "adipiscing elit, sed…",
            ])
        #expect(
            Specimen(sentence, width: 384, scale: 1).lines[1] == "adipiscing elit, sed do eiusmod tempor incididunt ")
    }

    @Test func sizesAreWithinAPoint() {
        let title = Text("Iceland wayfarers fam, austin taxidermy pok pok bruh viral try-hard").font(.largeTitle)
        let cases: [(Specimen, width: CGFloat, height: CGFloat)] = [
            (Specimen(paragraph, width: 361, scale: 1), 360, 219),
            (Specimen(paragraph.fixedSize(), scale: 1), 3320, 21),
            (Specimen(paragraph, width: 168, height: 68, scale: 1), 168, 65),
            (Specimen(Text("Hello, world!"), scale: 1), 95, 21),
            (Specimen(Text("Simple Text"), scale: 1), 88, 21), (Specimen(Text("SwiftUI"), scale: 1), 55, 21),
            (Specimen(title, width: 390, scale: 2), 370.5, 123),
            (Specimen(Image(systemName: "heart.fill"), scale: 1), 21, 18),
        ]
        for (specimen, width, height) in cases {
            #expect(
                abs(specimen.size.width - width) <= 1 && specimen.size.height == height,
                "\(specimen.size), not \(width)x\(height)")
        }
    }

    @Test func bodyTextsInAStackAreTwoPointsApart() {
        let leaves = Specimen(VStack { ForEach(0..<2) { Text("Item \($0)") } }).leaves
        #expect(abs(leaves[1].frame.minY - leaves[0].frame.minY - 22.33) < 0.01)
    }

    @Test func inkLiesWithinAPointOfWhereItDoesOnIOS() throws {
        let globe = VStack(spacing: 8) {
            Image(systemName: "globe").imageScale(.large)
            sentence
        }
        let headings = VStack(spacing: 24) {
            VStack(spacing: 8) {
                Text("Hello PreviewSnapshots").font(.title)
                Text("Welcome to PreviewSnapshots").font(.subheadline)
            }
            sentence
        }
        let cases: [(Specimen, ink: [Int])] = [
            (Specimen(Text("Hello, world!"), width: 127, height: 53, scale: 1), [18, 20, 109, 35]),
            (Specimen(Text("Hello, world!"), width: 300, height: 200, scale: 3), [312, 281, 587, 328]),
            (Specimen(Text("Hello!").font(.largeTitle), scale: 1), [161, 188, 239, 212]),
            (Specimen(globe.padding(8), scale: 1), [13, 153, 383, 248]),
            (Specimen(headings.multilineTextAlignment(.center).padding(8), scale: 1), [15, 133, 386, 273]),
        ]
        for (specimen, expected) in cases {
            let ink = try specimen.picture().ink()
            let errors = zip([ink.x, ink.y, ink.maxX, ink.maxY], expected).map { abs($0 - $1) }
            #expect(errors.allSatisfy { $0 <= Int(specimen.host.environment.displayScale) }, "\(ink), not \(expected)")
        }
    }

    @Test func largeBoldTextIsWithinAPoint() throws {
        let bold = Text("Colors of the rainbow\nfound in one sentence.").font(.system(size: 30, weight: .bold))
        let ink = try Specimen(bold, width: 330, height: 80).picture().ink()
        #expect(abs(ink.width - 939) <= 3 && abs(ink.height - 175) <= 3, "\(ink)")
    }

    @Test func symbolsHaveTheirInkSizes() throws {
        let cases: [(String, Image.Scale, width: Double, height: Double)] = [
            ("checkmark.circle.fill", .medium, 17, 17), ("star.fill", .medium, 18.67, 18),
            ("square.and.arrow.up", .medium, 15, 19),
            ("globe", .large, 22, 22),
        ]
        for (name, scale, width, height) in cases {
            let ink = try Specimen(Image(systemName: name).imageScale(scale), width: 40, height: 40).picture().ink()
            #expect(
                abs(Double(ink.width) / 3 - width) <= 0.7 && abs(Double(ink.height) / 3 - height) <= 0.7,
                "\(name): \(ink)")
        }
    }
}
