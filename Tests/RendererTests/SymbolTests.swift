import CairoRenderer
import Support
import SwiftUI
import TestSupport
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
        let names = ["bell", "bell.circle", "bell.circle.fill", "bell.square", "bell.slash", "bell.badge", "42.circle"]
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
        #expect(try (60...61).contains(picture(circle.font(.system(size: 30))).ink().width))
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

    @Test(arguments: [
        ("no.such.symbol", ""), ("../../etc/passwd", ""), ("checkmark.fill", " (did you mean \"checkmark\"?)"),
        ("magnifyinglass", " (did you mean \"magnifyingglass\"?)"), ("apple.classical.pages", " (it is new in iOS 26)"),
    ])
    func aNameThatIOSLacksDrawsNothingAndIsReported(name: String, hint: String) {
        let stage = Stage { Image(systemName: name).named("symbol") }
        #expect(stage.frame("symbol").suffix(2) == [0, 0])
        #expect(stage.reports.map(\.name) == ["no symbol named \"\(name)\"" + hint])
    }

    /// Recorded by iamcgn/swiftui-web, in ios/symbol/basic.
    @Test func framesFollowTheNameTheFontAndTheScale() {
        let star = Image(systemName: "star")
        let cases: [(any View, CGFloat, CGFloat)] = [
            (star, 22, 20), (Image(systemName: "wifi"), 22.5, 16), (Image(systemName: "chevron.forward"), 12.5, 16.5),
            (star.font(.largeTitle), 43.5, 40.5), (star.imageScale(.large), 28, 27), (star.bold(), 22.5, 21.5),
        ]
        for (view, width, height) in cases {
            let frame = Stage { AnyView(view).named("symbol") }.frame("symbol")
            #expect(abs(frame[2] - width) <= 1 && abs(frame[3] - height) <= 1, "\(frame)")
        }
    }

    @Test(arguments: ["wifi", "cellularbars", "speaker.wave.3.fill"])
    func aVariableValueDimsTheStepsAboveIt(name: String) throws {
        let approximations = try Specimen.approximations {
            let inks = try [0, 0.5, 1].map { try darkness(Image(systemName: name, variableValue: $0)) }
            #expect(inks[0] < inks[1] && inks[1] < inks[2])
        }
        #expect(approximations.isEmpty)
    }

    @Test func aCustomSymbolFollowsTheFont() throws {
        let template = """
            <svg xmlns="http://www.w3.org/2000/svg" width="3300" height="2200"><g id="Guides" stroke="blue">
            <line id="Baseline-M" x1="0" x2="3000" y1="1126" y2="1126"/><line id="Capline-M" x1="0" x2="3000" y1="1055.54" y2="1055.54"/>
            <line id="left-margin" x1="1390" x2="1390" y1="1000" y2="1200"/><line id="right-margin" x1="1510" x2="1510" y1="1000" y2="1200"/>
            </g><g id="Regular-M" transform="translate(1400 1126)"><path d="M0 0h100v-70H0z"/></g></svg>
            """
        let project = try Sandbox([
            "A.xcassets/box.symbolset/box.svg": template,
            "A.xcassets/box.symbolset/Contents.json": #"{"symbols": [{"filename": "box.svg"}]}"#,
        ])
        let typesetter = CairoTypesetter()
        typesetter.useResources(in: project.folder.path)
        let picture = try #require(typesetter.resources).picture(.named("box"), for: AssetTraits())
        #expect(abs(picture.size.width - 120) < 0.1 && abs(picture.size.height - 82) < 0.1 && picture.isTemplate)
        #expect(abs((picture.symbolBaseline ?? 0) - 76) < 0.1)
        withExtendedLifetime(project) {}
    }
}
