import Foundation
import TestSupport

/// A project in a scratch folder, open in a previewer of its own, with a patch of colour in two of its views.
@MainActor
final class ProjectUnderTest {
    /// Paths within the project.
    struct Places {
        var previewed: String
        /// A file of another module, whose first view is on the screen.
        var inOtherModule: String?
        /// Another file with a preview.
        var otherView: String?
    }

    /// A file whose first view is drawn beneath a patch.
    final class Marked {
        let url: URL
        var scene: SampleScene
        var storedProperties = 0
        var comments = 0
        /// Counts the edits of the view's own body, which the patch lies over.
        var ownEdits = 0
        var point = CGPoint.zero
        private let original: String

        init(_ url: URL, shade: Int) throws {
            (self.url, scene) = (url, SampleScene(shade: shade))
            original = try String(contentsOf: url, encoding: .utf8)
            guard original.contains(Self.body) else {
                throw CommandFailure(description: "\(url.path) has no `\(Self.body)`")
            }
        }

        private static let body = "var body: some View {"

        var text: String {
            let properties = (0..<storedProperties).map { "private let added\($0) = 0\n" }.joined()
            let marked = """
                \(Self.body)
                \(String(repeating: "// A comment\n", count: comments))
                    unmarked.overlay(alignment: .topLeading) { \(scene.patch)\(scene.modifiers) }
                }
                \(properties)@ViewBuilder private var unmarked: some View { let _ = { (edit\(ownEdits): Int) in edit\(ownEdits) }
                """
            return original.replacing(Self.body, with: marked, maxReplacements: 1)
        }
    }

    let root: URL
    let previewed: Marked
    let inOtherModule: Marked?
    let otherView: Marked?
    private let rig: WindowRig

    init(root: URL, places: Places, bench: Bench) async throws {
        self.root = root
        rig = try await bench.makeRig()
        previewed = try Marked(root.appendingPathComponent(places.previewed), shade: 0)
        inOtherModule = try places.inOtherModule.map { try Marked(root.appendingPathComponent($0), shade: 2000) }
        otherView = try places.otherView.map { try Marked(root.appendingPathComponent($0), shade: 4000) }
        for file in [previewed, inOtherModule, otherView].compactMap(\.self) { try rig.save(file.text, to: file.url) }
        // Leaves the system's modules in the cache.
        _ = try await rig.open(SampleScene(shade: 6000).signIn, showing: SampleScene(shade: 6000).color)
    }

    /// The resident memory of the previewer and all that it started.
    var megabytes: Double { Double(rig.processes.reduce(0) { $0 + $1.residentBytes }) / 1e6 }

    /// The milliseconds from starting the previewer to its first picture, and the most memory meanwhile.
    func timeLaunch(of file: Marked) async throws -> (time: Double, megabytes: Double) {
        rig.close()
        try await waitUntil("the window to go") { rig.display.color(at: CGPoint(x: 200, y: 200)) == 0 }
        let start = ContinuousClock.now
        try rig.launch(["--zoom", "1"], path: file.url)
        var (peak, looks) = (0.0, 0)
        file.point = try await waitFor("the first picture\n\(rig.errors)", limit: .seconds(600)) {
            looks += 1
            if looks % 25 == 0 { peak = max(peak, megabytes) }
            return rig.display.firstPoint(of: file.scene.color)
        }
        return (start.millisecondsAgo, peak)
    }

    /// The milliseconds from saving an edit to its picture.
    func timeEdit(of file: Marked, _ edit: (Marked) -> Void) async throws -> Double {
        file.point = try await waitFor("the patch of \(file.url.lastPathComponent)") {
            rig.display.firstPoint(of: file.scene.color)
        }
        edit(file)
        let text = file.text
        return try await rig.time(until: file.scene.color, at: file.point) { try rig.save(text, to: file.url) }
    }

    func close() {
        rig.close()
    }
}
