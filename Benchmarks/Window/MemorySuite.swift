import Foundation
import TestSupport

/// The memory of the front and scene processes over 500 reloads, each of which loads a new library.
@MainActor
enum MemorySuite {
    static func run(_ bench: Bench) async throws {
        let rig = try await bench.makeRig()
        var scene = SampleScene(structure: 1000)
        let patch = try await rig.open(scene.signIn, showing: scene.color)
        var megabytes: [Double] = []
        var ours: [ProcessStatus] { rig.processes.filter { $0.executable == bench.executable.path } }
        for _ in 0..<500 {
            scene.editStructure()
            _ = try await rig.time(until: scene.color, at: patch) { try rig.save(scene.signIn) }
            megabytes.append(ResidentMemory(of: ours).megabytes)
        }
        // The scene process grows until it is replaced, so only the peaks of long stretches can be compared.
        let (early, late) = (Array(megabytes[100..<300]).percentile(95), Array(megabytes[300...]).percentile(95))
        let last = megabytes[499]
        bench.report(
            "Resident after 500 reloads", String(format: "%7.1f MB  peak %.0f", last, megabytes.percentile(100)),
            target: "at most 150 MB", holds: last <= 150)
        bench.report(
            "  With shared pages counted for each process",
            String(format: "%7.1f MB", Double(ours.reduce(0) { $0 + $1.residentBytes }) / 1e6))
        bench.report(
            "Growth from reloads 101-300 to 301-500", String(format: "%+7.1f MB", late - early),
            target: "at most 2%", holds: late <= early * 1.02)
    }
}
