import Foundation
import SceneCompiler
import Testing

@testable import Previewer

/// Settings, screenshots, the list of previews and the editor: all that touches the user's files.
final class UserFileTests {
    private let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)

    init() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    }

    deinit {
        try? FileManager.default.removeItem(at: folder)
    }

    @Test func settingsComeBack() throws {
        let url = folder.appending(path: "new/window.json")
        var file = SettingsFile(url: url)
        try file.save()
        #expect(!FileManager.default.fileExists(atPath: url.path))
        file.settings = SavedSettings(device: "iphone-se", zoom: 1.5, width: 800, height: 600)
        try file.save()
        #expect(SettingsFile(url: url).settings == file.settings)
        let location = SettingsFile.location(environment: ["XDG_STATE_HOME": "relative", "HOME": "/home/ada"])
        #expect(location.path == "/home/ada/.local/state/swift-preview/window.json")
    }

    @Test func aDamagedOrNewerFileIsReportedAndLeft() throws {
        let cases = [
            ("", "damaged"), ("{\"version\": 1, \"zo", "damaged"), ("{\"version\": 1, \"zoom\": -3}", "damaged"),
            ("{\"version\": 1, \"width\": 9999999}", "damaged"), ("{\"version\": 2, \"zoom\": \"fit\"}", "newer"),
        ]
        let url = folder.appending(path: "window.json")
        for (content, word) in cases {
            try Data(content.utf8).write(to: url)
            var file = SettingsFile(url: url)
            #expect(file.problem?.contains(word) == true && file.settings == SavedSettings())
            file.settings.zoom = 2
            try file.save()
            #expect(try Data(contentsOf: url) == Data(content.utf8))
        }
    }

    @Test func screenshotsStayInTheirFolderAndReplaceNothing() throws {
        let files = try (0..<2).map {
            try ScreenshotFolder(url: folder).save(Data([$0]), describedBy: ["A", "../../é $(x)"])
        }
        #expect(files.map(\.path) == ["A-é-x.png", "A-é-x-2.png"].map { folder.appending(path: $0).path })
        #expect(try files.map { try Data(contentsOf: $0) } == [Data([0]), Data([1])])
        #expect(throws: (any Error).self) { try ScreenshotFolder(url: files[0]).save(Data(), describedBy: ["A"]) }
    }

    @Test func previewsAreListedSearchedAndWalked() throws {
        let (cart, login) = (folder.appending(path: "Cart.swift"), folder.appending(path: "Login.swift"))
        try Data("#Preview(\"Empty\") { Text(\"\") }\n#Preview(\"Full\") { Text(\"\") }".utf8).write(to: cart)
        try Data("#Preview(\"Empty form\") { Text(\"\") }".utf8).write(to: login)
        var list = PreviewList(try SceneListing(folder: folder), in: folder)
        #expect(list.neighbour(of: 1, in: cart, step: 1) == (login, 0))
        #expect(list.neighbour(of: 0, in: login, step: -1) == (cart, 1))
        #expect(list.neighbour(of: 0, in: login, step: 1) == (cart, 0))

        list.query = "EMPTY"
        #expect(list.rows.map(\.title) == ["Cart.swift", "Empty", "Login.swift", "Empty form"])
        list.moveCursor(by: 1)
        list.moveCursor(by: 1)
        #expect(list.cursor == 3)
        list.query = "cart fu"
        #expect(list.rows.map(\.title) == ["Cart.swift", "Full"])
        list.query = "nothing"
        list.moveCursor(by: -1)
        #expect(list.rows.isEmpty && list.cursor == nil)
    }

    @Test func eachEditorGetsTheLineInItsOwnWay() {
        let file = "/a b/$(x){line}.swift"
        let cases: [([String: String], [String])] = [
            ([:], ["xdg-open", file]),
            (["EDITOR": "nvim"], ["x-terminal-emulator", "-e", "nvim", "+7", file]),
            (["EDITOR": "nvim", "VISUAL": "/usr/bin/code -r"], ["/usr/bin/code", "-r", "--goto", file + ":7"]),
            (["VISUAL": "kate"], ["kate", "--line", "7", file]),
            (["VISUAL": "kate", "SWIFT_PREVIEW_EDITOR": "ed {file}@{line}"], ["ed", file + "@7"]),
        ]
        for (environment, command) in cases {
            #expect(Editor.command(for: SourcePlace(file: file, line: 7), environment: environment) == command)
        }
    }
}
