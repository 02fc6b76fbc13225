import Foundation
import TestSupport

/// Random saves, good and broken, made in every way and at every pace. The window must end on the right picture.
@MainActor
enum SoakSuite {
    private static let saveCount = 2000

    /// Statements that bring a scene down when its body runs.
    private static let faults = [
        "let _ = { fatalError(\"soak\") }() as Void", "let _ = [1][email.count + 1]", "let _ = { exit(3) }() as Void",
        "let _ = { while email.isEmpty {} }()",
    ]

    static func run(_ bench: Bench) async throws {
        let rig = try await bench.makeRig()
        var random = SeededGenerator(seed: 1)
        var scene = SampleScene()
        _ = try await rig.open(scene.signIn, showing: scene.color)
        for count in 1...saveCount {
            try save(edit(&scene, using: &random), in: rig, using: &random)
            try await Task.sleep(for: .milliseconds([0, 0, 2, 10, 40, 120, 300].randomElement(using: &random) ?? 0))
            guard count.isMultiple(of: 100) else { continue }
            scene.editLiteral()
            try rig.save(scene.signIn)
            try await rig.waitForColor(scene.color)
        }
        bench.report("Saves survived, checked at every hundredth", "\(saveCount)")

        let soaked = try await picture(in: rig, around: scene.color)
        rig.close()
        try await waitUntil("the window to go") { rig.display.bounds(of: scene.color) == nil }
        rig.environment["XDG_CACHE_HOME"] = rig.folder.path
        _ = try await rig.open(scene.signIn, showing: scene.color)
        let differing = zip(soaked, try await picture(in: rig, around: scene.color)).count { $0 != $1 }
        bench.report(
            "Last picture against a fresh start's", "\(differing) pixels differ", target: "none", holds: differing == 0)
    }

    /// The form and the gradient around it, clear of the status bar's clock.
    private static func picture(in rig: WindowRig, around color: UInt32) async throws -> [UInt32] {
        try await rig.pause()
        return rig.display.colors(in: try await rig.waitForColor(color).insetBy(dx: -170, dy: -220))
    }

    private static func edit(_ scene: inout SampleScene, using random: inout SeededGenerator) -> String {
        switch Int.random(in: 0..<10, using: &random) {
        case 0..<3: scene.editLiteral()
        case 3..<6: scene.editStructure()
        case 6: return String(scene.signIn.prefix(Int.random(in: 0..<600, using: &random)))
        case 7: return scene.signIn.replacing("Text(", with: "Txet(")
        case 8:
            return scene.signIn.replacing("ZStack {", with: "ZStack {\n" + (faults.randomElement(using: &random) ?? ""))
        default: break
        }
        return scene.signIn
    }

    private static func save(_ source: String, in rig: WindowRig, using random: inout SeededGenerator) throws {
        let aside = rig.sceneFile.appendingPathExtension("tmp")
        switch Int.random(in: 0..<3, using: &random) {
        case 0:
            try rig.save(source)
        case 1:
            try rig.save(source, to: aside)
            rename(aside.path, rig.sceneFile.path)
        default:
            rename(rig.sceneFile.path, aside.path)
            try rig.save(source)
        }
    }
}
