/// What a build means for the picture that the same builder's previous result gave.
package enum BuildResult: Codable, Sendable {
    /// A library to load, at a path that no earlier result had.
    case library(SceneBuild)
    /// The loaded library still serves: install the new literals and lines, and make the views again.
    case literals(SceneBuild)
    /// The sources have the same bytes as at the previous result, whether that was a success or a failure.
    case unchanged
    case failed(BuildFailure)
}

/// The mistakes that kept a scene from compiling.
package struct BuildFailure: Codable, Equatable, Sendable {
    /// At least one is an error.
    package var diagnostics: [Diagnostic]
    /// The names of Apple's API that the scene uses and this previewer lacks.
    package var missing: [String] = []

    package init(diagnostics: [Diagnostic], missing: [String] = []) {
        self.diagnostics = diagnostics
        self.missing = missing
    }
}

/// How far a build is.
package enum BuildProgress: Codable, Equatable, Sendable {
    case readingProject(files: Int)
    /// - Parameter module: The one that is being worked on, once one is.
    case compiling(module: String?, done: Int, total: Int)
    case linking
}
