/// Says how each build relates to the one before, which is what the scene process has as far as it was told.
struct BuildReporter {
    private var shown: (key: Digest, build: SceneBuild)?
    /// The sources behind the last result, and its failure if it was one.
    private var reported: (sources: Digest, failure: BuildFailure?)?

    /// The values in the running scene's slots.
    var literals: [Int: String] { shown?.build.literals.bySlot ?? [:] }

    func hasShown(_ sources: Digest) -> Bool { reported?.sources == sources && reported?.failure == nil }

    mutating func report(_ failure: BuildFailure, of sources: Digest) -> BuildResult {
        defer { reported = (sources, failure) }
        return reported?.sources == sources && reported?.failure == failure ? .unchanged : .failed(failure)
    }

    /// - Parameters:
    ///   - isInPlace: Whether making the views again is enough, where the library is the running one.
    ///   - freshLibrary: Gives the library's path otherwise.
    mutating func report(
        _ build: SceneBuild, key: Digest, of sources: Digest, isInPlace: () -> Bool, cancellation: Cancellation,
        freshLibrary: () throws -> String
    ) throws -> BuildResult {
        var build = build
        let result: BuildResult
        if let shown, shown.key == key, isInPlace() {
            build.library = shown.build.library
            result = hasShown(sources) && build.hasResources(of: shown.build) ? .unchanged : .literals(build)
        } else {
            build.library = try freshLibrary()
            result = .library(build)
        }
        try cancellation.check()
        (shown, reported) = ((key, build), (sources, nil))
        return result
    }
}
