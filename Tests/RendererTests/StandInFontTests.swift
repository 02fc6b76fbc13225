import SwiftUI
import TestSupport
import Testing

@MainActor
struct StandInFontTests {
    @Test(arguments: ["", "Georgia", "Palatino", "Didot", "Times New Roman", "Helvetica", "Courier"])
    func everyStyleOfAStandInLeavesInk(name: String) throws {
        let base: Font = name.isEmpty ? .system(size: 40, design: .serif) : .custom(name, size: 40)
        let blank = try Stage(.bare(width: 100, height: 60)) { Color.clear }.picture()
        for font in [base, base.bold(), base.italic(), base.bold().italic()] {
            let picture = try Stage(.bare(width: 100, height: 60)) { Text(verbatim: "Ag").font(font) }.picture()
            #expect(!picture.hasSamePixels(as: blank), "\(font)")
        }
    }
}
