import CairoRenderer
import Foundation
import TestSupport
import Testing

@Suite(.serialized)
struct PictureCommandTests {
    private static let scene = """
        import SwiftUI
        #Preview("Red/../one") { Color(red: 1, green: 0, blue: 0).accessibilityIdentifier("fill") }
        #Preview("Noisy") {
            let _ = print("noise")
            Text("\\(Date().timeIntervalSince1970) \\(Set(1...9).map { $0 }) \\(TimeZone.current.secondsFromGMT()) \\(Int.random(in: 0...999)) \\(UUID())")
        }
        """

    private let box: Sandbox

    init() throws { box = try Sandbox(["A.swift": Self.scene]) }

    @Test func renderDrawsTheScreenOfTheDevice() async throws {
        #expect(try await box.run("render", "A.swift", "-o", "a.png").status == 0)
        let picture = try PixelBuffer(png: Data(contentsOf: box["a.png"]))
        #expect(picture.width == 1179 && picture.height == 2556)
        #expect(picture[2, 59 * 3 - 1] == 0xFFFF_FFFF && picture[2, 59 * 3] == 0xFFFF_0000)
        let framed = try PixelBuffer(png: await box.run("render", "A.swift", "--bezel", "--scale", "1", "-o", "-").data)
        #expect(framed.width > 393 && framed[0, 0] == 0 && framed[200, 400] == 0xFFFF_0000)
    }

    @Test func theSameInputGivesTheSameBytesAndPrintStaysOutOfThem() async throws {
        var pictures: Set<Data> = []
        for environment in [["TZ": "Asia/Tokyo", "LC_ALL": "tr_TR.UTF-8"], ["TZ": "America/Lima"]] {
            let outcome = try await box.run(
                "render", "A.swift", "--preview", "noisy", "--size", "300x200", "-o", "-", environment: environment)
            #expect(outcome.errors.contains("noise") && (try? PixelBuffer(png: outcome.data)) != nil)
            pictures.insert(outcome.data)
        }
        #expect(pictures.count == 1)
    }

    @Test func foundationFollowsTheScreenAndRemembersNothing() async throws {
        try box.write(
            #"""
            let runs = UserDefaults.standard.integer(forKey: "runs") + 1
            func remember() -> Int {
                UserDefaults.standard.set(runs, forKey: "runs")
                _ = UserDefaults.standard.synchronize()
                return UserDefaults.standard.integer(forKey: "runs")
            }
            #Preview {
                let day = Date().formatted(date: .numeric, time: .omitted)
                Text(verbatim: "\(remember()) \(day) \(1234.5.formatted()) \(Calendar.current.firstWeekday)")
                    .accessibilityIdentifier("out")
            }
            """#, to: "B.swift")
        for (locale, text) in ["en_US": "1 1/9/2025 1,234.5 1", "de_DE": "1 9.1.2025 1.234,5 2"] {
            let shown = try await box.run("layout", "B.swift", "--json", "--locale", locale).text(of: "out")
            #expect(shown == text)
        }
    }

    @Test func layoutPrintsFrames() async throws {
        let outcome = try await box.run("layout", "A.swift", "--json", "--keyboard")
        #expect(try outcome.views()["fill"]?["frame"] as? [Int] == [0, 59, 393, 458])
    }

    @Test func everyFormatIsWritten() async throws {
        try await box.run("render", "A.swift", "--all", "--size", "20x30", "-o", "all/new")
        #expect(box.contents(of: "all/new") == ["Noisy.png", "Red-one.png"])
        try await box.run("render", "A.swift", "-o", "a.SVG")
        try await box.run("render", "A.swift", "--sheet", "appearance", "-o", "a.pdf")
        try await box.run("record", "A.swift", "--size", "60x400", "-o", "a.gif", steps: ["keyboard on"])
        for (name, start) in ["a.SVG": "<?xml", "a.pdf": "%PDF", "a.gif": "GIF89a"] {
            #expect(try Data(contentsOf: box[name]).starts(with: start.utf8))
        }
        let sheet = try PixelBuffer(
            png: await box.run("render", "A.swift", "--sheet", "previews", "--size", "100x50", "-o", "-").data)
        #expect(sheet.width == 2 * (2 * 100 + 3 * 24) && sheet[100, 150] == 0xFFFF_0000)
    }

    @Test func aPreviewsLayoutSizesItsPicture() async throws {
        try box.write(
            """
            #Preview(traits: .sizeThatFitsLayout) { Color.red.frame(width: 30, height: 20).padding(5) }
            #Preview(traits: .fixedLayout(width: 50, height: 60)) { Color.red }
            """, to: "B.swift")
        try await box.run("render", "B.swift", "--all", "--scale", "1", "-o", "out")
        let pictures = try box.contents(of: "out").map { try PixelBuffer(png: Data(contentsOf: box["out/" + $0])) }
        #expect(pictures.map { [$0.width, $0.height] } == [[40, 30], [50, 60]])
    }

    @Test func aFailureLeavesTheOldPictureAlone() async throws {
        try box.write("good", to: "a.png")
        let outcome = try await box.run("render", "A.swift", "--scale", "40", "-o", "a.png")
        #expect(outcome.status == 1 && outcome.errors.contains("16,384"))
        #expect(try String(contentsOf: box["a.png"], encoding: .utf8) == "good")
    }

    @Test func whatIsMissingGetsOneLineAndStatusTwo() async throws {
        try box.link("full.png", to: "/dev/full")
        let outcomes = [
            "No such file": try await box.run("render", "B.swift", "-o", "a.png"),
            "no folder": try await box.run("render", "A.swift", "-o", "none/a.png"),
            ".png, .svg or .pdf": try await box.run("render", "A.swift", "-o", "A.swift"),
            "No space left": try await box.run("render", "A.swift", "--size", "9x9", "-o", "full.png"),
            "2 'Noisy'": try await box.run("layout", "A.swift", "--preview", "3"),
            "no previews": try await box.run("check", ".logs"),
        ]
        for (message, outcome) in outcomes {
            #expect(outcome.isRefusal(message, status: 2), "\(outcome)")
        }
    }

    @Test func snapshotsAreRecordedOnlyWhenAsked() async throws {
        func snapshot(_ option: String = "--all") async throws -> Int32 {
            try await box.run("snapshot", ".", "--size", "10x10", option).status
        }
        #expect(try await snapshot() == 1 && box.contents(of: "__Snapshots__").isEmpty)
        #expect(try await snapshot("--record") == 0)
        #expect(try await snapshot() == 0)

        let reference = box["__Snapshots__/A.Red-one.size-10x10.png"]
        let altered = try PixelBuffer(png: Data(contentsOf: reference))
        altered[3, 4] = 0xFFFE_0000
        try altered.png().write(to: reference)
        #expect(try await snapshot() == 1)
        let difference = try PixelBuffer(png: Data(contentsOf: box["__Snapshots__/A.Red-one.size-10x10.diff.png"]))
        #expect([3, 47, 91].map { difference[$0, 4] } == [0xFFFE_0000, 0xFFFF_0000, 0xFFFF_0040])
        #expect(try await snapshot("--tolerance=0.25") == 0)
        #expect(box.contents(of: "__Snapshots__") == ["A.Noisy.size-10x10.png", "A.Red-one.size-10x10.png"])
    }

    @Test func checkGoesOnAfterAFailure() async throws {
        try box.write("#Preview {\n    Text(nothing)\n}", to: "0.swift")
        try box.write("#Preview { Image(systemName: \"no.such.symbol\") }", to: "B.swift")
        let outcome = try await box.run("check", ".", "--json", "--no-project")
        let files = try #require(try outcome.json()["files"] as? [[String: Any]])
        #expect(outcome.status == 1 && files.map { $0["status"] as? String } == ["failed", "ok", "degraded"])
        #expect((files[0]["diagnostics"] as? [[String: Any]])?.first?["line"] as? Int == 2)
        #expect(files[1]["previews"] as? Int == 2 && files[1]["path"] as? String == "./A.swift")
    }
}
