import Foundation

package struct BuildOptions: Codable, Sendable {
    /// Where the declarations that a scene file lacks are looked for.
    package enum Project: Codable, Equatable, Sendable {
        case automatic
        /// The file alone.
        case none
        case folder(URL)
    }

    package var project: Project
    /// Whether more builds will follow. If so, literals get slots and a compiler is started ahead of need.
    package var isLive: Bool
    /// The simulated version of iOS: major and minor.
    package var systemVersion: [Int] = [26, 5]
    /// Whether previews get what the project's `App` puts into its environment.
    package var borrowsEnvironment: Bool = false
    /// The default is `$XDG_CACHE_HOME/swift-preview`.
    package var cacheFolder: URL?

    package init(project: Project = .automatic, isLive: Bool = false, cacheFolder: URL? = nil) {
        self.project = project
        self.isLive = isLive
        self.cacheFolder = cacheFolder
    }
}
