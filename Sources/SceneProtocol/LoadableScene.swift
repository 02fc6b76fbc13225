import SourceTables
import Support

/// All that a scene process needs of a build in order to show it, even one that has just started.
package struct LoadableScene: Codable, Sendable {
    package let library: String
    /// The C function that registers the library's previews.
    package let entryPoint: String
    /// The C function that takes `URLSession` offline, which only a scene that uses one has.
    package let offlineEntryPoint: String
    /// The value of each literal slot.
    package let literals: LiteralTable
    package let lines: LineMap
    /// By file name.
    package let modifiers: [String: ModifierChains]
    /// Of the text of each preview, by its first line.
    package let digests: [Int: String]
    package let modules: [String]
    /// The libraries of the project's packages, whose code is the scene's too.
    package let packages: [String]
    /// By their modules' names.
    package let bundles: [String: ResourceBundle]
    package let resourceFolder: String
    package let developmentRegion: String?
    package let accentColor: String?

    package init(
        library: String, entryPoint: String, offlineEntryPoint: String, literals: LiteralTable,
        lines: LineMap, modifiers: [String: ModifierChains], digests: [Int: String], modules: [String],
        packages: [String], bundles: [String: ResourceBundle], resourceFolder: String, developmentRegion: String?,
        accentColor: String?
    ) {
        self.accentColor = accentColor
        self.modules = modules
        self.packages = packages
        self.bundles = bundles
        self.library = library
        self.entryPoint = entryPoint
        self.offlineEntryPoint = offlineEntryPoint
        self.literals = literals
        self.lines = lines
        self.modifiers = modifiers
        self.digests = digests
        self.resourceFolder = resourceFolder
        self.developmentRegion = developmentRegion
    }
}
