/// A project's pictures, colours, strings and files. It may be asked from any thread.
///
/// The names of pictures, colours and tables are `ResourceName`s.
package protocol ResourceProvider: AnyObject, Sendable {
    var folder: String { get }

    /// The language that the project was written in.
    var developmentRegion: String { get }
    /// The languages that it has resources in.
    var localizations: [String] { get }

    /// Those that suit a locale, best first.
    func localizations(for locale: String) -> [String]
    /// Those of a bundle that the app holds, or that the scene has opened.
    func bundle(at path: String) -> any ResourceProvider
    func picture(_ source: PictureSource, for traits: AssetTraits) throws(ResourceError) -> Picture
    func color(named name: String, for traits: AssetTraits) -> RGBA?
    func translation(of key: String, table: String?, locale: String, isPad: Bool) -> Translation?
    /// The files whose path ends in `name`; for an empty name, all with the extension.
    func paths(ofFile name: String, extension: String) -> [String]
    /// Notes that the scene depends on a file, and returns its path.
    func use(_ path: String) -> String
    /// The file of a catalog's data set.
    func path(ofData name: String) -> String?
    /// The PostScript names of the project's fonts, by family.
    var fontNames: [String: [String]] { get }
    /// Tells `handler` of a name that was found in another letter case, and of files that are broken.
    func reportProblems(to handler: @escaping @Sendable (_ message: String, _ isVisible: Bool) -> Void)
}

/// What decides among the variants of an asset.
package struct AssetTraits: Hashable, Sendable {
    package var isDark: Bool
    /// Pixels per point of the screen.
    package var scale: CGFloat
    package var isPad: Bool = false
    package var locale: String = "en_US"
    package var isRightToLeft: Bool = false
    package var hasHighContrast: Bool = false
    package var hasRegularWidth: Bool = false
    package var hasRegularHeight: Bool = true

    package init(isDark: Bool = false, scale: CGFloat = 1) {
        self.isDark = isDark
        self.scale = scale
    }
}

package enum PictureSource: Hashable, Sendable {
    case named(String)
    case file(String)
    case data(Data)
}

package enum ResourceError: Error, Equatable {
    case missing
    /// The message holds the path and the cause.
    case broken(String)
}

/// A decoded picture.
package struct Picture: @unchecked Sendable {
    /// In points.
    package var size: CGSize
    /// Whether its image set asks for it to be drawn in the foreground colour.
    package var isTemplate: Bool = false
    /// Whether its image set names parts that keep their size when it is stretched.
    package var isSliced: Bool = false
    /// Whether its image set has it only for the other direction of writing.
    package var isMirrored: Bool = false
    /// From the top, for a custom symbol. Its size is then that beside a font of 100 points.
    package var symbolBaseline: CGFloat?
    /// What about it is not drawn as on iOS.
    package var approximation: String?
    /// Whether all of its pixels are in memory, so that asking for more of them costs nothing.
    package var isKeptWhole: Bool = false
    /// About how much memory it keeps.
    package let byteCount: Int
    /// The pixels that best suit a drawing of the given size in pixels.
    package let bitmap: (CGSize) -> Bitmap?

    package init(size: CGSize, byteCount: Int, bitmap: @escaping (CGSize) -> Bitmap?) {
        self.size = size
        self.byteCount = byteCount
        self.bitmap = bitmap
    }
}
