/// A project's pictures, colours, strings and files. It may be asked from any thread.
package protocol ResourceProvider: AnyObject, Sendable {
    var folder: String { get }

    /// - Parameter scale: Pixels per point of the screen, by which an image set's file is chosen.
    func picture(_ source: PictureSource, isDark: Bool, scale: CGFloat) throws(ResourceError) -> Picture
    func color(named name: String, isDark: Bool) -> RGBA?
    func translation(of key: String, table: String?, locale: String) -> Translation?
    /// The files whose path ends in `name`; for an empty name, all with the extension.
    func paths(ofFile name: String, extension: String) -> [String]
    /// Tells `handler` of a name that was found in another letter case, and of files that are broken.
    func reportProblems(to handler: @escaping @Sendable (_ message: String, _ isVisible: Bool) -> Void)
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
