import CairoRenderer
import Foundation
import TestSupport
import Testing

@testable import Previewer

/// The executable under Xvfb, driven by xdotool. One at a time, since each runs a compiler and an X server.
@Suite(.serialized)
struct RealWindowTests {
    @Test func reloadsAndRecoversFromErrorsAndCrashes() async throws {
        let rig = try await WindowRig.make()
        try rig.save(Marker.scene(Marker.first))
        try rig.launch()
        let patch = try await rig.waitForColor(Marker.first) { $0.size == CGSize(width: 393, height: 759) }
        try await rig.waitForTitle("Patch – Scene.swift")

        try rig.save(Marker.scene(Marker.second))
        try await rig.waitForColor(Marker.second) { $0 == patch }

        let faults = [
            ("import SwiftUI\n#Preview {\n    Txet(\"a\")\n}\n", "Scene.swift:3:5: error:"),
            ("import SwiftUI\nfunc word() -> String { fatalError(\"boom\") }\n#Preview { Text(word()) }\n", "boom"),
            ("import SwiftUI\nfunc word() -> String { while true {} }\n#Preview { Text(word()) }\n", "respond"),
        ]
        for (source, complaint) in faults {
            try rig.save(source)
            try await rig.waitForError(complaint)
            try await waitUntil("the picture to dim") { rig.display.color(at: patch.middle) != Marker.second }
            let dimmed = rig.display.color(at: patch.middle)
            #expect(dimmed >> 16 > 100 && dimmed >> 8 & 0xFF < 40, "the last good picture shows through")
            try await rig.waitForColor(0x31333B) { $0.maxY > patch.maxY - 60 && $0.maxX > patch.midX }
            try rig.save(Marker.scene(Marker.second))
            try await rig.waitForColor(Marker.second) { $0 == patch }
        }
        #expect(try await rig.end { try await rig.press("ctrl+q") } == 0)
    }

    @Test func keysAndButtonsChangeTheScreen() async throws {
        let rig = try await WindowRig.make()
        try rig.save(Marker.scene(Marker.first))
        try rig.launch()
        let patch = try await rig.waitForColor(Marker.first)
        func press(_ keys: String, giving width: CGFloat, _ height: CGFloat) async throws {
            try await rig.press(keys)
            try await rig.waitForColor(Marker.first) { abs($0.width - width) <= 2 && abs($0.height - height) <= 2 }
        }
        try await press("ctrl+k", giving: 393, 457)
        try await rig.click(await ChromeTests.middle(of: .command(.keyboard)))
        try await rig.waitForColor(Marker.first) { $0 == patch }

        try await rig.display.xdotool("key", "Caps_Lock", "Num_Lock")
        try await press("ctrl+e", giving: 393, 852)
        try await rig.display.xdotool("key", "Caps_Lock", "Num_Lock")
        try await press("ctrl+e", giving: 393, 759)

        let statusBar = CGPoint(x: patch.minX + 110, y: patch.minY - 6)
        #expect(rig.display.color(at: statusBar) == 0xFFFFFF)
        try await rig.press("ctrl+d")
        try await waitUntil("a dark screen") { rig.display.color(at: statusBar) == 0 }
        try await rig.press("ctrl+g")
        try await waitUntil("a band") { rig.display.color(at: statusBar) != 0 }
        try await rig.press("ctrl+g")

        try await press("ctrl+l", giving: 734, 372)
        try await press("ctrl+l", giving: 393, 759)
        try await press("ctrl+minus", giving: 354, 683)
        try await press("ctrl+0", giving: 393, 759)

        try await rig.display.xdotool("search", "--class", "swift-preview", "windowsize", "900", "600")
        try await rig.waitForColor(Marker.first) { $0.height < 470 && $0.width < 250 && $0.midX > 500 }
        // The nearer devices have almost the same shape, which a fitted screen does not tell apart.
        for _ in 0..<5 { try await rig.press("ctrl+Prior") }
        let other = try await rig.waitForColor(Marker.first) {
            abs($0.width / $0.height - 375 / 647) < 0.01
        }
        #expect(try await rig.end { try await rig.press("ctrl+q") } == 0)

        try await waitUntil("the window to go") { rig.display.bounds(of: Marker.first) == nil }
        try rig.launch()
        try await rig.waitForColor(Marker.first) {
            abs($0.height - other.height) <= 2 && abs($0.midX - other.midX) <= 2
        }
        #expect(
            try String(contentsOf: rig.folder.appending(path: "state/swift-preview/window.json"), encoding: .utf8)
                .contains("iphone-se"))
    }

    @Test func typesComposesPastesAndKeepsState() async throws {
        func form(_ color: UInt32) -> String {
            """
            import SwiftUI
            struct Form1: View {
                @State private var text = ""
                var body: some View {
                    let _ = print("\(color) has <\\(text)>")
                    TextField("Name", text: $text).background(\(Marker.code(color)))\(color == Marker.first ? "" : ".opacity(1)")
                }
            }
            """
        }
        let rig = try await WindowRig.make()
        // An input method that is named but not running.
        rig.environment["XMODIFIERS"] = "@im=absent"
        try await rig.display.start(["setxkbmap", "us", "-variant", "intl", "-option", "compose:menu"]).finish()
        try rig.save(form(Marker.first))
        try rig.launch()
        let field = try await rig.waitForColor(Marker.first)
        try await rig.click(field.middle)
        try await rig.waitForColor(Marker.first) { $0.minY < field.minY - 150 }
        try await rig.display.xdotool("key", "A", "b", "x", "BackSpace", "dead_acute", "e", "Multi_key", "s", "s")
        try await rig.waitForPrint("<Abéß>")

        let clip = rig.folder.appending(path: "clip")
        try rig.save("→ü", to: clip)
        let owner = try rig.display.start(["xclip", "-quiet", "-selection", "clipboard", clip.path])
        try await waitUntil("xclip to own the clipboard") { owner.errors.contains("Waiting") }
        try await rig.press("ctrl+v")
        try await rig.waitForPrint("<Abéß→ü>")

        try rig.save(form(Marker.second))
        try await rig.waitForPrint("\(Marker.second) has <Abéß→ü>")
        try await rig.press("ctrl+r")
        try await rig.waitForColor(Marker.second) { $0.minY == field.minY }
        withExtendedLifetime(owner) {}
    }

    @Test func screenshotsAreWhatTheWindowShows() async throws {
        let rig = try await WindowRig.make()
        // Busy enough that the picture needs the clipboard's incremental transfer.
        try rig.save(
            """
            ZStack {
                AngularGradient(colors: (0..<200).map { Color(hue: Double($0 * 37 % 100) / 100, saturation: 1, brightness: 0.8) }, center: .center)
                Text("Same pixels").padding().background(.thinMaterial)
            }.padding(2).background(Rectangle().fill(\(Marker.code(Marker.first))))
            """)
        let folder = rig.folder.appending(path: "shots")
        try rig.launch(["--size", "400x400", "--zoom", "2", "--no-shm", "--screenshot-dir", folder.path])
        let screen = try await rig.waitForColor(Marker.first)
        for name in ["Scene-screenshot.png", "Scene-screenshot-2.png"] {
            try await rig.press("ctrl+s")
            try await rig.waitForPrint(name)
        }
        let png = try Data(contentsOf: folder.appending(path: "Scene-screenshot.png"))
        let picture = try PixelBuffer(png: png)
        #expect(CGSize(width: picture.width, height: picture.height) == screen.size)
        // The lowest rows are under the notice of the screenshot.
        let shown = rig.display.colors(in: CGRect(x: screen.minX, y: screen.minY, width: 800, height: 700))
        #expect(
            stride(from: 0, to: shown.count, by: 7).count { shown[$0] != picture[$0 % 800, $0 / 800] & 0xFFFFFF } == 0)

        #expect(png.count > 200_000)
        try await rig.press("ctrl+c")
        try await waitUntil("the picture on the clipboard") {
            let reader = try rig.display.start(["xclip", "-selection", "clipboard", "-target", "image/png", "-out"])
            try await reader.finish()
            return reader.outputData == png
        }
    }

    @Test func browsesAFolderAndShowsPreviewsSideBySide() async throws {
        let rig = try await WindowRig.make(displayOptions: ["-extension", "MIT-SHM"])
        try rig.save(Marker.scene(Marker.first, name: "Red") + "#Preview(\"Pink\") { \(Marker.code(Marker.second)) }\n")
        try rig.launch(path: rig.sceneFolder)
        try await rig.waitForColor(Marker.first)
        try await rig.press("Next")
        try await rig.waitForColor(Marker.second)

        try await rig.press("ctrl+m")
        let left = try await rig.waitForColor(Marker.first)
        try await rig.waitForColor(Marker.second) { $0.minX > left.maxX }
        try await rig.press("ctrl+k")
        for color in [Marker.first, Marker.second] { try await rig.waitForColor(color) { $0.height == 458 } }
        try await rig.press("ctrl+m")

        try rig.save(Marker.scene(Marker.third, name: "Yellow"), to: rig.sceneFolder.appending(path: "Added.swift"))
        try await rig.display.xdotool("key", "ctrl+p", "y", "e", "l")
        try await waitUntil("the new file to be found", every: .milliseconds(200)) {
            try await rig.display.xdotool("key", "ctrl+p", "Down", "Return")
            return try await rig.title.contains("Yellow – Added.swift")
        }
        try await rig.waitForColor(Marker.third)
    }

    @Test func sideBySideKeepsStateAndScreenshotsKeepTheirNames() async throws {
        let rig = try await WindowRig.make()
        try rig.save(
            """
            #Preview("One") { \(Marker.code(Marker.third)) }
            #Preview("Two") {
                @Previewable @State var isTapped = false
                (isTapped ? \(Marker.code(Marker.second)) : \(Marker.code(Marker.first))).onTapGesture { isTapped = true }
            }
            """)
        try rig.launch(["--preview", "2", "--size", "200x200", "--screenshot-dir", rig.folder.path])
        try await rig.click(rig.waitForColor(Marker.first).middle)
        try await rig.waitForColor(Marker.second)

        try await rig.display.xdotool("key", "--delay", "0", "ctrl+s", "ctrl+m", "ctrl+s")
        try await rig.waitForPrint("Scene-previews-screenshot.png")
        let pictures = try ["Two", "previews"].map {
            try PixelBuffer(png: Data(contentsOf: rig.folder.appending(path: "Scene-\($0)-screenshot.png")))
        }
        #expect(pictures[0].width == 400 && pictures[1].width > 800)
        let left = try await rig.waitForColor(Marker.third)
        try await rig.waitForColor(Marker.second) { $0.minX > left.maxX }

        try await rig.press("ctrl+m")
        try await waitUntil("one screen") { rig.display.bounds(of: Marker.third) == nil }
        try await rig.waitForColor(Marker.second)
    }

    @Test func inspectsExperimentsAndOpensTheEditor() async throws {
        func scene(extra: String) -> String {
            """
            import SwiftUI\(extra)
            #Preview {
                \(Marker.code(Marker.first))
                    .padding(60)
            }
            """
        }
        let rig = try await WindowRig.make()
        rig.environment["SWIFT_PREVIEW_EDITOR"] = "echo edit {file} at {line}"
        try rig.save(scene(extra: ""))
        try rig.launch()
        let patch = try await rig.waitForColor(Marker.first)
        try await rig.press("ctrl+i")
        try await rig.click(patch.middle)
        try await rig.waitForColor(0x1E8BFF) { $0.width > 200 }
        try await rig.press("Return")
        try await rig.waitForPrint("Scene.swift at 3")

        try rig.save(scene(extra: "\nlet unused = 1\n"))
        try await waitUntil("the selection to follow the reload", every: .milliseconds(200)) {
            try await rig.press("Return")
            return rig.previewer?.output.contains("Scene.swift at 5") == true
        }

        try await rig.press("Up")
        try await rig.waitForColor(0x1E8BFF) { $0.height > patch.height + 100 }
        try await rig.press("space")
        try await rig.waitForColor(Marker.first) { $0.width > 380 }
        try await rig.press("ctrl+i")
        try await rig.waitForColor(Marker.first) { $0 == patch }
        #expect(try String(contentsOf: rig.sceneFile, encoding: .utf8) == scene(extra: "\nlet unused = 1\n"))
    }

    @Test func endsCleanlyInEveryWay() async throws {
        let rig = try await WindowRig.make()
        try rig.save(Marker.scene(Marker.first))
        func open() async throws -> BackgroundProcess {
            try await waitUntil("the last window to go") { rig.display.bounds(of: Marker.first) == nil }
            let previewer = try rig.launch()
            try await rig.waitForColor(Marker.first)
            return previewer
        }
        _ = try await open()
        let window = try #require(UInt(try await rig.display.xdotool("search", "--class", "swift-preview")))
        #expect(try await rig.end { CloseButton.click(on: window, display: rig.display.name) } == 0)

        let killed = try await open()
        #expect(try await rig.end { kill(killed.id, SIGKILL) } == 128 + SIGKILL)
        try await waitUntil("its shared memory to go") {
            let segments = try FileHandle(forReadingAtPath: "/proc/sysvipc/shm")?.readToEnd() ?? Data()
            return !String(decoding: segments, as: UTF8.self).split(separator: "\n").contains {
                $0.split(separator: " ")[4] == "\(killed.id)"
            }
        }

        _ = try await open()
        #expect(try await rig.end { kill(rig.display.server.id, SIGTERM) } == 2)
        #expect(rig.errors == "swift-preview: error: the connection to the display was lost\n")
    }

    @Test func refusesToStartWithOneLine() async throws {
        let rig = try await WindowRig.make()
        func refusal(_ path: URL, status: Int32 = 2) async throws -> String {
            let previewer = try rig.launch(path: path)
            #expect(try await previewer.finish() == status)
            #expect(previewer.errors.count { $0 == "\n" } == 1)
            return previewer.errors
        }
        #expect(try await refusal(rig.sceneFile).contains("Scene.swift"))
        #expect(try await refusal(rig.sceneFolder).contains("preview"))
        try rig.save("let answer = 42")
        #expect(try await refusal(rig.sceneFile, status: 1).contains("nothing to preview"))
        try rig.save(Marker.scene(Marker.first))
        rig.environment["DISPLAY"] = ""
        #expect(try await refusal(rig.sceneFile).contains("DISPLAY is not set"))
    }
}
