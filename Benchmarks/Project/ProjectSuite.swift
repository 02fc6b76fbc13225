import Foundation

/// The same preview in a generated package of two sizes.
@MainActor
enum ProjectSuite {
    static func run(_ bench: Bench) async throws {
        let projects = [
            try await SampleProject(files: 400, bench: bench), try await SampleProject(files: 4000, bench: bench),
        ]
        var times = [Times](repeating: Times(), count: projects.count)
        for (index, project) in projects.enumerated() {
            try await bench.pause()
            times[index].launches.append(try await project.timeLaunch())
        }
        // The two take turns, so that a drift in the machine's speed is not read as a cost of size.
        for _ in 0..<21 {
            for (index, project) in projects.enumerated() {
                try await bench.pause()
                times[index].bodies.append(try await project.timeEdit { $0.editStructure() })
                try await bench.pause()
                times[index].literals.append(try await project.timeEdit { $0.editLiteral() })
            }
        }

        let (small, large) = (times[0], times[1])
        try await bench.report("400 files: first picture", times: small.launches, limit: 15)
        try await bench.report("400 files: edit of the view's body", times: small.bodies, limit: 1.5)
        try await bench.report("400 files: edit of a literal", times: small.literals, limit: 0.1)
        try await bench.report("4,000 files: first picture", times: large.launches)
        try await bench.report("4,000 files: edit of a literal", times: large.literals)
        let ratio = large.bodies.percentile(50) / small.bodies.percentile(50)
        bench.report(
            "4,000 files: edit of the body, against 400", String(format: "%.2f times", ratio),
            target: "at most 1.1", holds: ratio <= 1.1)
    }

    private struct Times {
        var launches: [Double] = []
        var bodies: [Double] = []
        var literals: [Double] = []
    }
}
