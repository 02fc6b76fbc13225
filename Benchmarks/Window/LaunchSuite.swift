import Foundation
import TestSupport

/// From the start of the process to the scene's pixels in the X server.
@MainActor
enum LaunchSuite {
    static func run(_ bench: Bench) async throws {
        let rig = try await bench.makeRig()
        // Other suites share the cache, and must not have seen these edits.
        var scene = SampleScene(structure: 100)
        let patch = try await rig.open(scene.signIn, showing: scene.color)
        var (unchanged, new): ([Double], [Double]) = ([], [])
        for _ in 0..<11 {
            try await bench.pause()
            unchanged.append(try await relaunch(rig, with: scene, patch: patch))
            scene.editStructure()
            new.append(try await relaunch(rig, with: scene, patch: patch))
        }
        try await bench.report("Launch, file unchanged since last time", times: unchanged, limit: 0.6)
        try await bench.report("Launch, new file", times: new, limit: 1.5)
    }

    private static func relaunch(_ rig: WindowRig, with scene: SampleScene, patch: CGPoint) async throws -> Double {
        try await rig.pause()
        rig.close()
        try await waitUntil("the window to go") { rig.display.color(at: patch) == 0 }
        try rig.save(scene.signIn)
        try await rig.pause()
        return try await rig.time(until: scene.color, at: patch) { try rig.launch(["--zoom", "1"]) }
    }
}
