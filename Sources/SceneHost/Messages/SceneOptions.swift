import Foundation
import SceneCompiler

/// How a scene is built and run, whatever screen it is shown on.
package struct SceneOptions: Sendable {
    package var project: BuildOptions.Project
    package var allowsNetwork: Bool
    /// Lists the sources that each build took, on standard error.
    package var isVerbose: Bool
    /// In place of the user's own build cache.
    package var cacheFolder: URL?

    package init(
        project: BuildOptions.Project = .automatic, allowsNetwork: Bool = false, isVerbose: Bool = false,
        cacheFolder: URL? = nil
    ) {
        self.project = project
        self.allowsNetwork = allowsNetwork
        self.isVerbose = isVerbose
        self.cacheFolder = cacheFolder
    }

    package func builder(for file: URL, isLive: Bool) -> SceneBuilder {
        SceneBuilder(file: file, options: BuildOptions(project: project, isLive: isLive, cacheFolder: cacheFolder))
    }
}

extension SceneBuild {
    /// A line for each source that was compiled, saying why.
    package var sourceNotes: [String] { sources.map { "\($0.path): note: compiled: \($0.reason)" } }
}
