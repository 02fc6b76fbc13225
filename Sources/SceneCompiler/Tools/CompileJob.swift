import Foundation

/// One run of the compiler: the objects of some units of a module, or else that module's binary interface.
struct CompileJob {
    /// With less source than this, a second compiler costs more to start than it saves. With more, progress would
    /// stand still for long, and a run might come near its time limit.
    private static let bytesPerJob = 5000...80_000
    static let mostAtOnce = min(ProcessInfo.processInfo.activeProcessorCount, 8)

    let module: Int
    /// Empty for the interface.
    var units: [CompilationUnit] = []
    /// Where a warm compiler, which was started before its unit was known, leaves the object.
    var warmObject: String?

    var isInterface: Bool { units.isEmpty }
    /// Whether it is likely to call for another round, or others wait for it.
    var isUrgent: Bool { units.first?.isDoubtful ?? true }

    /// Jobs of about equal size for these units, and enough of them for every core.
    static func batches(of units: [CompilationUnit]) -> [CompileJob] {
        func size(_ units: [CompilationUnit]) -> Int { units.reduce(0) { $0 + $1.source.count } }
        let share = min(max(size(units) / mostAtOnce + 1, bytesPerJob.lowerBound), bytesPerJob.upperBound)
        // One error costs a job all its objects, so the doubtful units are kept apart, and go first.
        return Dictionary(grouping: units) { $0.module * 2 + ($0.isDoubtful ? 1 : 0) }.flatMap { _, units in
            let count = min(units.count, max(1, (size(units) + share / 2) / share))
            var jobs = [CompileJob](repeating: CompileJob(module: units[0].module), count: count)
            var loads = [Int](repeating: 0, count: count)
            for unit in units.sorted(by: { $0.source.count > $1.source.count }) {
                let lightest = loads.indices.min { loads[$0] < loads[$1] } ?? 0
                jobs[lightest].units.append(unit)
                loads[lightest] += unit.source.count
            }
            return jobs
        }.sorted {
            ($0.units[0].isDoubtful ? 1 : 0, size($0.units), $0.module) > (
                $1.units[0].isDoubtful ? 1 : 0, size($1.units), $1.module
            )
        }
    }
}
