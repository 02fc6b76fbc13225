import CairoRenderer
import Support
import SwiftUI
import Testing

@MainActor
@Suite struct SymbolTests {
    private func picture(_ view: some View) throws -> PixelBuffer {
        try Specimen(view, width: 50, height: 50, scale: 2).picture()
    }

    private func darkness(_ view: some View) throws -> Int {
        let picture = try picture(view)
        return (0..<10_000).reduce(0) { $0 + 255 - Int(picture[$1 % 100, $1 / 100] & 255) }
    }

    @Test func everyRowOfTheTableDrawsAtAboutTheFontsSize() throws {
        let rows = try String(contentsOf: Installation.asset("symbols.tsv"), encoding: .utf8).split(separator: "\n")
            .filter { !$0.hasPrefix("#") }.map { $0.prefix { $0 != "\t" }.split(separator: " ") }
        #expect(Set(rows.joined()).count == rows.joined().count && rows.joined().count >= 600)
        for name in rows.map({ String($0[0]) }) {
            let symbol = Specimen.typesetter.symbol(named: name, font: FontSpec(size: 100), scale: 1)
            let ink = symbol.stencil.bounds
            #expect(!symbol.isPlaceholder && (60...180).contains(max(ink.width, ink.height)), "\(name): \(ink)")
        }
    }

    @Test func variantsAreComposed() throws {
        let names = [
            "fork.knife", "fork.knife.circle", "fork.knife.circle.fill", "fork.knife.square", "fork.knife.slash",
            "fork.knife.badge.plus", "42.circle",
        ]
        let approximations = try Specimen.approximations {
            let inks = try names.map { try darkness(Image(systemName: $0)) }
            #expect(Set(inks).count == names.count && inks[2] > inks[1])
        }
        #expect(approximations.isEmpty)
        #expect(
            try picture(Image(systemName: "bell").symbolVariant(.slash.fill)).hasSamePixels(
                as: picture(Image(systemName: "bell.slash.fill"))))
    }

    @Test func symbolsFollowWeightScaleAndResizing() throws {
        for name in ["plus", "bell"] {
            #expect(try darkness(Image(systemName: name).fontWeight(.bold)) > darkness(Image(systemName: name)) * 5 / 4)
        }
        let circle = Image(systemName: "circle")
        #expect(try picture(circle.font(.system(size: 30))).ink().width == 60)
        #expect(try picture(circle.imageScale(.small)).ink().width < picture(circle).ink().width)
        #expect(
            try picture(circle.resizable().frame(width: 40, height: 20)).ink()
                == PixelRect(x: 10, y: 30, width: 80, height: 40))
    }

    @Test func aSymbolIsCentredOnTheCapitalsBesideIt() throws {
        let row = HStack(alignment: .firstTextBaseline, spacing: 10) {
            Image(systemName: "circle")
            Text("H")
        }
        for picture in [try picture(row), try picture(Text("\(Image(systemName: "circle"))  H"))] {
            let (symbol, letter) = (
                picture.ink(in: PixelRect(x: 0, y: 0, width: 56, height: 100)),
                picture.ink(in: PixelRect(x: 60, y: 0, width: 40, height: 100))
            )
            #expect(abs(symbol.cgRect.midY - letter.cgRect.midY) <= 1)
        }
    }

    @Test func aPaletteColoursTheMarkAndItsEnclosure() throws {
        let picture = try picture(Image(systemName: "plus.circle.fill").font(.largeTitle).foregroundStyle(.black, .red))
        #expect(picture[50, 50] == 0xFF00_0000 && picture[35, 35] == 0xFFFF_3B30)
    }

    @Test func anUnknownNameKeepsItsSpaceAndIsReported() throws {
        for name in ["no.such.symbol", "../../etc/passwd", "fill", "circle..fill"] {
            let approximations = try Specimen.approximations { () throws in
                #expect(try picture(Image(systemName: name)).ink().width >= 30)
            }
            #expect(approximations == ["unknown symbol \"\(name)\""])
        }
    }
}
