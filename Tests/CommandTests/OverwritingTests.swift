import CairoRenderer
import Foundation
import TestSupport
import Testing

/// No command replaces a file that the user did not name for it.
@Suite(.serialized)
struct OverwritingTests {
    private let fixtures = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(
        path: "Fixtures/Format1")

    @Test func renderingAllReplacesOnlyEarlierRenders() async throws {
        let logo = try PixelBuffer(width: 8, height: 8).png()
        let box = try Sandbox(["A.swift": "#Preview(\"first\") { Color.red }\n#Preview(\"logo\") { Image(\"logo\") }"])
        for name in ["logo.png", ".other/first.png"] { try box.write(logo, to: name) }
        #expect(try await box.run("render", "A.swift", "--all", "-o", ".").isRefusal("the scene reads it", status: 2))
        #expect(try await box.run("render", "A.swift", "--all", "-o", ".other").isRefusal("did not draw it", status: 2))
        #expect(try ["logo.png", ".other/first.png"].allSatisfy { try Data(contentsOf: box[$0]) == logo })
        #expect(!box.contents().contains("first.png"))
        for size in ["10x10", "20x20"] {
            _ = try await box.run("render", "A.swift", "--all", "--size", size, "-o", ".new").result
        }
        #expect(try PixelBuffer(png: Data(contentsOf: box[".new/first.png"])).width == 40)
    }

    @Test func anEditorConfigurationThatCannotBeReadStays() async throws {
        let (box, foreign) = (try Sandbox(), Data([0x7B, 0x22, 0xE9, 0x22, 0x7D]))
        try box.write(foreign, to: "buildServer.json")
        #expect(try await box.run("setup-editor").isRefusal("was not written by swift-preview", status: 2))
        #expect(try Data(contentsOf: box["buildServer.json"]) == foreign)
    }

    @Test func eachVariantHasItsOwnReference() async throws {
        let box = try Sandbox(["A.swift": "#Preview(\"P\") { Color.primary }"])
        let variants = [
            [], ["--dark"], ["--locale", "PT-br", "--device", "iphone-se", "--type-size", "xLarge"],
            ["--do", "keyboard on"],
        ]
        for options in variants { _ = try await box.run(["snapshot", ".", "--record"] + options).result }
        let names = box.contents(of: "__Snapshots__")
        #expect(
            names.filter { !$0.contains(".do-keyboard-on-") } == [
                "A.P.dark.png", "A.P.iphone-se.type-size-xLarge.locale-pt_BR.png", "A.P.png",
            ])
        for options in variants {
            #expect(try await box.run(["snapshot", "."] + options).output.hasSuffix("1 matched\n"))
        }
        #expect(try await box.run("snapshot", ".", "--rtl").output.hasSuffix("1 missing\n"))

        let dark = try Data(contentsOf: box["__Snapshots__/A.P.dark.png"])
        #expect(
            PNGChunks(dark)?.text("swift-preview")?.hasPrefix(#"{"format":2,"settings":["--dark"],"version":"#) == true)
        let newer = PNGChunks.adding(
            #"{"format":3}"#, as: "swift-preview", to: try PixelBuffer(width: 1, height: 1).png())
        for (foreign, reason) in [(dark, "recorded with --dark"), (newer, "a newer swift-preview")] {
            try box.write(foreign, to: "__Snapshots__/A.P.png")
            #expect(try await box.run("snapshot", ".", "--record").output.contains(reason))
            #expect(try Data(contentsOf: box["__Snapshots__/A.P.png"]) == foreign)
        }
    }

    @Test func referencesOfFormat1StillCompare() async throws {
        let box = try Sandbox()
        try FileManager.default.copyItem(at: fixtures, to: box["old"])
        // Its text was kerned otherwise.
        #expect(try await box.run("snapshot", "old/Card.swift", "--tolerance", "3").output.hasSuffix("1 matched\n"))
        #expect(
            try await box.run("snapshot", "old/Dark.swift", "--dark", "--size", "60x40").output.hasSuffix("1 matched\n")
        )
        #expect(try await box.run("snapshot", "old/Dark.swift", "--size", "60x40").output.hasSuffix("1 mismatch\n"))
    }
}
