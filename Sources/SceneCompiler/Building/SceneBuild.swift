import SourceTables
import Support

/// All that a scene process needs in order to show a scene, even one that has just started.
package struct SceneBuild: Codable, Equatable, Sendable {
    /// A `#Preview`, a `PreviewProvider` or a snippet, as written. A provider may unfold into several when it runs.
    package struct Preview: Codable, Equatable, Sendable {
        package var name: String?
        package var line: Int
        /// Of its source text, by which one without a name is known again after it has moved.
        package var digest: String
    }

    /// The C function, without arguments or result, that registers the library's previews.
    package static let entryPoint: String = "swift_preview_register"

    /// The library's path. The file lasts while its builder does, and until a few newer ones were made.
    package var library: String = ""
    /// The value of each literal slot. It must be installed before any of the library's code runs.
    package var literals: LiteralTable = LiteralTable()
    package var lines: LineMap
    package var previews: [Preview]
    package var warnings: [Diagnostic]
    /// What was replaced by a placeholder, by name. Any entry makes the file degraded.
    package var approximated: [String]
    /// The members that trap for want of a value. If the scene reaches one, it can be built again without it.
    package var deadEnds: Set<String>
    /// By `#fileID`-style file name: the last path component.
    package var modifiers: [String: ModifierChains] = [:]
    /// The sources that were compiled, and why.
    package var sources: [TakenSource] = []
    /// The names of the modules in the library.
    package var modules: [String]
    /// The libraries that `resolve` has built for the project.
    package var packages: [String] = []
    /// Those of the targets that have their own, by their modules' names.
    package var bundles: [String: ResourceBundle] = [:]
    /// Where the scene's resources are looked for: the project's folder, or else the file's own.
    package var resourceFolder: String = "/"
    /// The language that the project was written in, where it says.
    package var developmentRegion: String?
    /// The name of the colour set that tints it, where it says.
    package var accentColor: String?
}

extension SceneBuild {

    /// The dead end that a trap's message names, if any.
    package func deadEnd(namedIn message: String) -> String? {
        deadEnds.first { message.contains("needs a value from \($0), ") }
    }
}

/// A file that a build took declarations from.
package struct TakenSource: Codable, Equatable, Sendable {
    package var path: String
    package var reason: String
}
