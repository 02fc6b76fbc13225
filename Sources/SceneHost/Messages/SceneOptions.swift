import SceneCompiler

/// How a scene is built and run, whatever screen it is shown on.
package struct SceneOptions: Sendable {
    package var project: BuildOptions.Project
    package var allowsNetwork: Bool
    /// Lists the sources that each build took, on standard error.
    package var isVerbose: Bool

    package init(project: BuildOptions.Project = .automatic, allowsNetwork: Bool = false, isVerbose: Bool = false) {
        self.project = project
        self.allowsNetwork = allowsNetwork
        self.isVerbose = isVerbose
    }
}

extension SceneBuild {
    /// A line for each source that was compiled, saying why.
    package var sourceNotes: [String] { sources.map { "\($0.path): note: compiled: \($0.reason)" } }
}
