import Combine
@_exported import Platform

/// What UIKit's stand-ins need from their screen. It is set on the main thread, before scene code runs.
package final class UIKitHost: ScreenPart, @unchecked Sendable {
    /// The simulated screen in points, as it is oriented now.
    package var screenSize: CGSize = CGSize(width: 393, height: 852)
    package var screenScale: CGFloat = 3
    package var cornerRadius: CGFloat = 0
    /// The container insets, without the keyboard.
    package var safeAreaInsets: UIEdgeInsets = .zero
    package var isPad: Bool = false
    package var isDark: Bool = false
    package var isRightToLeft: Bool = false
    package var accessibility: Set<AccessibilitySetting> = []
    package var contentSize: UIContentSizeCategory = .large
    /// The size of a text style, or nil for the default size. An unspecified category is the screen's.
    package var textStyleSize: (UIFont.TextStyle, UIContentSizeCategory) -> CGFloat? = { _, _ in nil }
    /// The advance of one line of text.
    package var measureText: (String, UIFont) -> CGFloat? = { _, _ in nil }
    /// A text as it wraps in some width.
    package var wrapText: (String, UIFont, CGFloat) -> (width: CGFloat, lineCount: Int)? = {
        _, _, _ in nil
    }
    /// The size of a picture in points, or nil where it cannot be loaded.
    package var measureImage: (UIImage.Source) -> CGSize? = { _ in .zero }
    /// A display list of some size as a PNG file, at some pixels per point.
    nonisolated(unsafe) package static var encodePicture: (DisplayList, CGSize, CGFloat) -> Data? = { _, _, _ in nil }
    /// A picture stretched over a rectangle, smoothly or not.
    package var drawImage: (UIImage, CGRect, Bool) -> DisplayList = { _, _, _ in [] }
    /// A text wrapped in a rectangle.
    package var drawText: (String, UIFont, UIColor, CGRect) -> DisplayList = { _, _, _, _ in
        []
    }
    /// A text with attributes, wrapped in some width.
    package var measureStyled: (StyledString, CGFloat) -> CGSize = { _, _ in .zero }
    /// The size of the SwiftUI control that is drawn for a view: in some width, or else its ideal one.
    package var measureFace: @MainActor (UIView, CGFloat?) -> CGSize = { _, _ in CGSize(width: -1, height: -1) }
    /// Makes changes in an animation, and calls back when it has ended. Nil until a UIKit view is shown.
    package var animate: (@MainActor (UIView.Timing, () -> Void, @escaping () -> Void) -> Void)?
    /// Takes the focus from the text field that has it.
    package var resignFirstResponder: () -> Void = {}

    /// The appearance proxies, by their class.
    package var proxies: [ObjectIdentifier: UIView] = [:]
    /// The controllers that others have presented, from back to front.
    package var presented: [UIViewController] = [] { didSet { presentedDidChange() } }
    /// The windows over the main one.
    package var overlays: [UIWindow] = [] { didSet { presentedDidChange() } }
    package var windowStyle: UIUserInterfaceStyle = .unspecified {
        didSet { if windowStyle != oldValue { presentedDidChange() } }
    }
    /// The time on the screen's clock, in seconds.
    package var now: @MainActor () -> Double = { 0 }
    package var presentedDidChange: () -> Void = {}

    package init() {}
}
