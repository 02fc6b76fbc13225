import CairoRenderer
import Support
import SwiftUI
import TestSupport
import Testing

@MainActor
@Suite final class ResourceTests {
    private let folder = NSTemporaryDirectory() + "resources-" + UUID().uuidString
    private let typesetter = CairoTypesetter()

    deinit {
        try? FileManager.default.removeItem(atPath: folder)
    }

    private func write(_ path: String, _ data: Data) throws {
        let url = URL(fileURLWithPath: folder + "/" + path)
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: url, options: .atomic)
    }

    private func write(_ path: String, _ text: String) throws {
        try write(path, Data(text.utf8))
    }

    private func png(_ hex: UInt32, side: CGFloat) throws -> Data {
        try Rasterizer.picture(of: [box(0, 0, side, side, hex)], size: CGSize(width: side, height: side), scale: 1)
            .png()
    }

    /// Loads the folder anew, as a reload does.
    private func show(_ view: @autoclosure () -> some View, scale: CGFloat = 2) -> Specimen {
        typesetter.useResources(in: folder)
        Resources.install(typesetter.resources)
        Reported.reset()
        return Specimen(view(), width: 300, height: 100, scale: scale, typesetter: typesetter)
    }

    private func middle(_ specimen: Specimen) throws -> UInt32 {
        let picture = try specimen.picture()
        return picture[picture.width / 2, picture.height / 2] & 0xFF_FFFF
    }

    @Test func theAppearanceCountsForMoreThanTheDevice() throws {
        try write(
            "A.xcassets/ink.colorset/Contents.json",
            """
            {"colors": [
              {"idiom": "iphone", "appearances": [{"value": "dark"}], "color": {"components": {"white": "1.0"}}},
              {"idiom": "mac", "color": {"components": {"white": "0x40"}}},
              {"idiom": "Universal", "color": {"components": {"white": "0x80"}}}]}
            """)
        #expect(try middle(show(Color("ink"))) == 0x808080)
    }

    @Test func aSetsVariantsFollowTheScreen() throws {
        let variants = [
            #""idiom": "universal""#, #""idiom": "ipad""#, #""locale": "de""#, #""height-class": "compact""#,
        ]
        for (index, _) in variants.enumerated() {
            try write("A.xcassets/v.imageset/\(index).png", png(0, side: CGFloat(index + 1)))
        }
        let images = variants.enumerated().map { #"{"filename": "\#($0).png", \#($1)}"# }.joined(separator: ",")
        try write("A.xcassets/v.imageset/Contents.json", #"{"images": [\#(images)]}"#)
        try write("loose@2x.png", png(0, side: 20))
        typesetter.useResources(in: folder)
        func width(_ name: String = "v", _ change: (inout AssetTraits) -> Void) throws -> CGFloat? {
            var traits = AssetTraits()
            change(&traits)
            return try typesetter.resources?.picture(.named(name), for: traits).size.width
        }
        #expect(
            try [
                width { _ in }, width { $0.isPad = true }, width { $0.locale = "de_AT" }, width { $0.locale = "fr" },
                width { $0.hasRegularHeight = false },
            ] == [1, 2, 3, 1, 4])
        #expect(try width("loose.png") { _ in } == 10)
    }

    @Test func aPictureForOneDirectionIsMirroredForTheOther() throws {
        try write(
            "A.xcassets/a.imageset/a.png",
            Rasterizer.picture(of: [box(0, 0, 10, 20, 0xFF0000)], size: CGSize(width: 40, height: 20), scale: 1).png())
        try write(
            "A.xcassets/a.imageset/Contents.json",
            #"{"images": [{"filename": "a.png", "language-direction": "left-to-right"}]}"#)
        let mirrored = Image("a").environment(\.layoutDirection, .rightToLeft)
        #expect(try middle(show(mirrored.frame(width: 10, alignment: .trailing))) == 0xFF0000)
        #expect(try middle(show(Image("a").frame(width: 10, alignment: .leading))) == 0xFF0000)
    }

    @Test func markdownIsCommonMarksInlinePart() {
        let texts = [
            "Fish &amp; chips": "Fish & chips", "# a\n\n    b  \n- *c*": "# a\n\n    b  \n- c",
            " a_b_c 2 * 3 <b> ": " a_b_c 2 * 3 <b> ",
            "**a\nb** `*c*` ~~d~~ \\*": "a\nb *c* d *", "[a](https://a.example/(b)) x": "a x",
        ]
        for (source, plain) in texts { #expect(Markdown.runs(of: source).map(\.text).joined() == plain) }
        #expect(
            Markdown.runs(of: "see www.example.com\nand a@b.example.").compactMap(\.link) == [
                "http://www.example.com", "mailto:a@b.example",
            ])
        #expect(Markdown.runs(of: "***a***").map { $0.isStrong && $0.isEmphasized } == [true])
        #expect(Markdown.runs(of: "# a\nb\nc", hasBlocks: true).map(\.text) == ["ab c"])
    }

    @Test func slicingIsReported() throws {
        try write("A.xcassets/bubble.imageset/a.png", png(0xFF0000, side: 9))
        try write(
            "A.xcassets/bubble.imageset/Contents.json",
            #"{"images": [{"filename": "a.png", "resizing": {"mode": "9-part"}}]}"#)
        #expect(
            try middle(show(Image("bubble"))) == 0xFF0000 && Reported.approximations == [#"the slicing of "bubble""#])
    }

    @Test func anImageSetIsChosenByScaleAndAppearance() throws {
        let set = "App/Assets.xcassets/Icons/logo.imageset/"
        try write("App/Assets.xcassets/Icons/Contents.json", #"{"properties": {"provides-namespace": true}}"#)
        try write(
            set + "Contents.json",
            #"""
            {"images": [{"scale": "1x"}, {"filename": "a.png", "scale": "2x"}, {"filename": "b.png", "scale": "3x"},
              {"filename": "c.png", "scale": "2x", "appearances": [{"appearance": "luminosity", "value": "dark"}]}]}
            """#)
        try write(set + "a.png", png(0xFF0000, side: 40))
        try write(set + "b.png", png(0x00FF00, side: 60))
        try write(set + "c.png", png(0x0000FF, side: 40))
        let logo = Image("Icons/logo")
        #expect(show(logo).size == CGSize(width: 20, height: 20))
        #expect(try [2, 3, 1].map { try middle(show(logo, scale: $0)) } == [0xFF0000, 0x00FF00, 0x00FF00])
        #expect(try middle(show(logo.colorScheme(.dark))) == 0x0000FF)
        #expect(try middle(show(logo.renderingMode(.template).foregroundColor(.black))) == 0)
        #expect(show(logo.resizable().scaledToFit()).size == CGSize(width: 100, height: 100))
        #expect(try middle(show(Image("icons/LOGO"))) == 0xFF0000 && Reported.warnings.joined().contains("letter case"))
        #expect(
            (typesetter.project?.usedFiles ?? []) == [
                folder + "/" + set + "Contents.json", folder + "/" + set + "a.png",
            ])
        try write(set + "a.png", png(0x123456, side: 40))
        #expect(try middle(show(logo)) == 0x123456)
    }

    @Test func svgTemplatesSlicesAndTiles() throws {
        try write(
            "A.xcassets/v.imageset/Contents.json",
            #"{"images": [{"filename": "v.svg"}], "properties": {"template-rendering-intent": "template"}}"#)
        let svg =
            #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 20"><rect width="5" height="20" fill="red"/></svg>"#
        try write("A.xcassets/v.imageset/v.svg", svg)
        #expect(show(Image("v")).size == CGSize(width: 10, height: 20))
        #expect(try show(Image("v").resizable()).picture()[100, 100] == 0xFF00_0000)
        #expect(try show(Image("v").renderingMode(.original).resizable()).picture()[100, 100] == 0xFFFF_0000)
        let sliced = Image("v").resizable(capInsets: EdgeInsets(top: 0, leading: 7, bottom: 0, trailing: 1))
        let tiled = try show(Image("v").resizable(resizingMode: .tile)).picture()
        #expect(
            try [5, 12, 300].map { try show(sliced).picture()[$0, 100] } == [0xFF00_0000, 0xFFFF_FFFF, 0xFFFF_FFFF])
        #expect([tiled[405, 100], tiled[415, 100]] == [0xFF00_0000, 0xFFFF_FFFF])
    }

    @Test func aMissingOrBrokenPictureGivesANamedPlaceholder() throws {
        try write("A.xcassets/bad.imageset/Contents.json", #"{"images": [{"filename": "bad.jpg"}]}"#)
        try write("A.xcassets/bad.imageset/bad.jpg", "not a picture")
        try write("A.xcassets/worse.imageset/Contents.json", "{")
        // A thumbnail ends, and the picture itself does not.
        try write("cut.jpg", Data([0xFF, 0xD8, 0xFF, 0xE1, 0, 6, 0xFF, 0xD8, 0xFF, 0xD9, 0xFF, 0xDA, 0, 2, 7]))
        try write("cut.png", png(0xFF0000, side: 40).dropLast(30))
        let reasons = [
            "cut.jpg": "the JPEG file is cut short", "cut.png": "the PNG file is damaged",
            "bad": "bad.imageset/bad.jpg: damaged", "worse": "worse.imageset/Contents.json: not valid", "none": "",
        ]
        for (name, reason) in reasons {
            #expect(try !show(Image(name).resizable()).picture().ink().isEmpty)
            let message = Reported.approximations.joined()
            #expect(
                message.hasPrefix("missing image \"\(name)\"") && (reason.isEmpty || message.contains(reason)),
                "\(message)")
        }
    }

    @Test func colourSetsInEverySpelling() throws {
        func components(_ red: String, _ green: String, _ blue: String, space: String = "srgb") -> String {
            #"{"color-space": "\#(space)", "components": {"red": \#(red), "green": \#(green), "blue": \#(blue), "alpha": "1.000"}}"#
        }
        let cases: [(String, UInt32)] = [
            (components(#""1.000""#, #""0.200""#, "0.0"), 0xFF3300),
            (components(#""255""#, #""1""#, #""16""#), 0xFF0110),
            (components(#""0x12""#, #""0xAB""#, #""0x01""#), 0x12AB01),
            (components("0.5", "0.25", "0.25", space: "display-p3"), 0x893B3E),
            (#"{"platform": "ios", "reference": "systemIndigoColor"}"#, 0x5856D6),
            (#"{"reference": "secondarySystemBackgroundColor"}"#, 0xF2F2F7),
            (#"{"color-space": "gray-gamma-22", "components": {"white": "0.200"}}"#, 0x333333),
        ]
        // A system colour follows the screen's version, which would otherwise be that of the test before.
        let runtime = ScreenRuntime()
        runtime.look = OSVersion.iOS18.look
        for (color, expected) in cases {
            try write(
                "A.xcassets/c.colorset/Contents.json", #"{"colors": [{"idiom": "universal", "color": \#(color)}]}"#)
            #expect(try distance(runtime.enter { try middle(show(Color("c"))) }, expected) <= 1, "\(color)")
        }
        try write("A.xcassets/AccentColor.colorset/Contents.json", #"{"colors": [{"idiom": "universal"}]}"#)
        #expect(try middle(show(Color.accentColor)) == 0x007AFF && Reported.approximations.isEmpty)
        try write("A.xcassets/AccentColor.colorset/Contents.json", #"{"colors": [{"color": \#(cases[0].0)}]}"#)
        #expect(try middle(show(Color.accentColor)) == 0xFF3300)
        Resources.install(nil)
    }

    @Test func aColourForAnotherAppearanceIsNeverTheDefault() throws {
        func variant(_ white: String, _ appearance: String? = nil) -> String {
            let appearances = appearance.map { #"{"value": "\#($0)"}"# } ?? ""
            return #"{"appearances": [\#(appearances)], "color": {"components": {"white": "\#(white)"}}}"#
        }
        let variants = [variant("0x11", "tinted"), variant("0x22", " Dark"), variant("0x33")].joined(separator: ",")
        try write("A.xcassets/c.colorset/Contents.json", #require(#"{"colors": [\#(variants)]}"#.data(using: .utf16)))
        #expect(try [middle(show(Color("c"))), middle(show(Color("c").colorScheme(.dark)))] == [0x333333, 0x222222])
        Resources.install(nil)
    }

    @Test func aDamagedFontAndAForeignStringTableAreNamed() throws {
        try write("Brand.ttf", "version https://git-lfs.github.com/spec/v1")
        try write("en.lproj/Localizable.strings", #require("a = b;\nc = \"é\";".data(using: .isoLatin1)))
        #expect(show(Text("a").font(.custom("Brand", size: 20))).lines == ["a"])
        for cause in ["Brand.ttf is damaged", "Localizable.strings: line 2 is not UTF-8"] {
            #expect(Reported.approximations.contains { $0.contains(cause) }, "\(Reported.approximations)")
        }
        Resources.install(nil)
    }

    @Test func stringTablesFollowTheLocale() throws {
        try write("de.lproj/Localizable.strings", #"/* a */ "Hello" = "Grüß dich"; "%@ has %lld" = "%2$lld hat %1$@";"#)
        try write("fr.lproj/Localizable.strings", #require(#""Hello" = "Allô";"#.data(using: .utf16)))
        let plural = [
            "%lld cats": [
                "NSStringLocalizedFormatKey": "%#@n@", "n": ["one": "eine Katze", "other": "%lld Katzen"],
            ] as [String: Any]
        ]
        try write(
            "de.lproj/Localizable.stringsdict",
            PropertyListSerialization.data(fromPropertyList: plural, format: .xml, options: 0))
        try write(
            "Localizable.xcstrings",
            #"""
            {"sourceLanguage": "en", "strings": {"%lld cats": {"localizations": {"ru": {"variations": {"plural": {
              "one": {"stringUnit": {"value": "%lld кошка"}}, "few": {"stringUnit": {"value": "%lld кошки"}}}}}}},
              "Hello": {"localizations": {"en": {"stringUnit": {"value": "Hi"}}}}}}
            """#)
        let view = VStack(spacing: 0) {
            Text("Hello")
            Text("\("Bo") has \(2)")
            Text("\(1) cats")
            Text("\(22) cats")
        }
        let expected = [
            "de_AT": ["Grüß dich", "2 hat Bo", "eine Katze", "22 Katzen"],
            "fr": ["Allô", "Bo has 2", "1 cats", "22 cats"],
            "ja": ["Hi", "Bo has 2", "1 cats", "22 cats"],
            "ru_RU": ["Hello", "Bo has 2", "1 кошка", "22 кошки"],
        ]
        for (locale, lines) in expected {
            #expect(show(view.environment(\.locale, Locale(identifier: locale))).lines == lines)
        }
        #expect(String(localized: "Hello") == "Hi" && NSLocalizedString("Hello", comment: "") == "Hi")
        try write("de.lproj/Localizable.strings", #""Hello" = "#)
        #expect(show(Text("Hello").environment(\.locale, Locale(identifier: "de"))).lines == ["Hello"])
        #expect(
            Reported.approximations == [
                "broken string table \(folder)/de.lproj/Localizable.strings: not a valid string table"
            ])
        Resources.install(nil)
    }

    @Test func aFontIsFoundByItsPostScriptOrFamilyName() throws {
        try write("readme.txt", "")
        let text = { (name: String) in Text("iiiii").font(.custom(name, fixedSize: 20)) }
        #expect(
            show(text("DejaVu Sans")).size.width < 25
                && Reported.approximations.joined().hasPrefix("font \"DejaVu Sans\""))
        try write(
            "Fonts/Any.ttf", Data(contentsOf: URL(fileURLWithPath: "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")))
        for name in ["DejaVuSans", "DejaVu Sans"] {
            #expect(show(text(name)).size == CGSize(width: 28, height: 23.5) && Reported.approximations.isEmpty)
        }
    }

    @Test func theMainBundleFindsFilesAnywhereButInOtherProjects() throws {
        try write("Data/menu.json", "[]")
        try write("Other/Package.swift", "")
        try write("Other/secret.json", "[]")
        _ = show(EmptyView())
        let home = try Sandbox()
        defer { withExtendedLifetime(home) {} }
        BundleCopy.begin(of: folder, in: home["bundle"].path, linksLargeFiles: false)
        let copy = try #require(Bundle.main.url(forResource: "menu", withExtension: "json"))
        #expect(try copy.path.hasPrefix(home.folder.path) && Data(contentsOf: copy) == Data("[]".utf8))
        #expect(Bundle.main.path(forResource: "Menu.json", ofType: nil) == copy.path)
        #expect(Bundle.main.url(forResource: "secret", withExtension: "json") == nil)
    }

    @Test func asyncImageLoadsAFileAndLeavesTheNetworkAlone() throws {
        try write("a.png", png(0x00FF00, side: 30))
        #expect(try middle(show(AsyncImage(url: URL(fileURLWithPath: self.folder + "/a.png")))) == 0x00FF00)
        let remote = AsyncImage(url: URL(string: "https://example.invalid/a.png")) {
            $0
        } placeholder: {
            Text("Loading")
        }
        #expect(show(remote).lines == ["Loading"] && Reported.approximations.joined().contains("--network"))
    }

    @Test func assetsGetXcodesGeneratedNames() throws {
        let names = [
            "my-logo_2": "myLogo2", "URLIcon": "urlIcon", "BrandColor": "brand", "404": "_404", "AB test": "abTest",
            "Color": "color",
        ]
        for (name, expected) in names {
            #expect(AssetSymbols.identifier(for: name[...], isType: false, dropping: "Color") == expected)
        }
        for set in ["Brand.colorset", "red.colorset", #"a"b\(c).imageset"#] {
            try write("A.xcassets/\(set)/Contents.json", "{}")
        }
        let source = AssetSymbols.source(forCatalogs: [folder + "/A.xcassets"])
        #expect(
            source.contains("extension Color { static var `brand`")
                && !source.contains("extension Color { static var `red`"))
        #expect(
            source.contains(
                #"static var `aBC`: ImageResource { ImageResource(name: "a\"b\\(c)", bundle: ._own(in: #fileID)) }"#))
    }
}
