import TestSupport

/// From the write of a file to the new pixels in the X server.
@MainActor
enum ReloadSuite {
    static func run(_ bench: Bench) async throws {
        let literals = try await times(bench, of: \.signIn) { $0.editLiteral() }
        try await bench.report("Only literals changed", times: literals, limit: 0.08)
        let small = try await times(bench, of: \.signIn) { $0.editStructure() }
        try await bench.report("Any other edit of a 20-line screen", times: small, limit: 0.6)
        let large = try await times(bench, of: \.tenViews) { $0.editStructure() }
        try await bench.report("One body among ten views in 500 lines", times: large, limit: 1.2)
    }

    private static func times(
        _ bench: Bench, of source: KeyPath<SampleScene, String>, edit: (inout SampleScene) -> Void
    ) async throws -> [Double] {
        let rig = try await bench.makeRig()
        var scene = SampleScene()
        let patch = try await rig.open(scene[keyPath: source], showing: scene.color)
        var times: [Double] = []
        for _ in 0..<21 {
            try await bench.pause()
            edit(&scene)
            let text = scene[keyPath: source]
            times.append(try await rig.time(until: scene.color, at: patch) { try rig.save(text) })
        }
        return times
    }
}
