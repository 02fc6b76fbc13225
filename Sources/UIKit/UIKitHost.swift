@_exported import Drawing

/// What UIKit's stand-ins need from the program around them. It is set on the main thread, before scene code runs.
package enum UIKitHost {
    /// The simulated screen in points, as it is oriented now.
    nonisolated(unsafe) package static var screenSize: CGSize = CGSize(width: 393, height: 852)
    nonisolated(unsafe) package static var screenScale: CGFloat = 3
    /// The container insets, without the keyboard.
    nonisolated(unsafe) package static var safeAreaInsets: UIEdgeInsets = .zero
    nonisolated(unsafe) package static var isPad: Bool = false
    nonisolated(unsafe) package static var isDark: Bool = false
    /// The size of a text style at the current Dynamic Type size, or nil for the default size.
    nonisolated(unsafe) package static var textStyleSize: (UIFont.TextStyle) -> CGFloat? = { _ in nil }
    /// The advance of one line of text.
    nonisolated(unsafe) package static var measureText: (String, UIFont) -> CGFloat? = { _, _ in nil }
    /// A text as it wraps in some width.
    nonisolated(unsafe) package static var wrapText: (String, UIFont, CGFloat) -> (width: CGFloat, lineCount: Int)? = {
        _, _, _ in nil
    }
    /// The size of a picture in points, or nil where it cannot be loaded.
    nonisolated(unsafe) package static var measureImage: (UIImage.Source) -> CGSize? = { _ in .zero }
    /// A display list of some size as a PNG file, at some pixels per point.
    nonisolated(unsafe) package static var encodePicture: (DisplayList, CGSize, CGFloat) -> Data? = { _, _, _ in nil }
    /// A picture stretched over a rectangle, smoothly or not.
    nonisolated(unsafe) package static var drawImage: (UIImage, CGRect, Bool) -> DisplayList = { _, _, _ in [] }
    /// A text wrapped in a rectangle.
    nonisolated(unsafe) package static var drawText: (String, UIFont, UIColor, CGRect) -> DisplayList = { _, _, _, _ in
        []
    }
    /// Takes the focus from the text field that has it.
    nonisolated(unsafe) package static var resignFirstResponder: () -> Void = {}
    /// Tells the user the name of API that would show on iOS and is not drawn.
    nonisolated(unsafe) package static var reportIgnored: (String) -> Void = { _ in }
}
