/// The sizes of iOS's bars, in points.
enum BarMetrics {
    static let height: CGFloat = 44
    static let heightOnPad: CGFloat = 50
    static let heightInSheet: CGFloat = 56
    /// On a phone that lies on its side.
    static let shortHeight: CGFloat = 32
    static let largeTitleHeight: CGFloat = 52
    static let searchHeight: CGFloat = 52
    static let tabBarHeight: CGFloat = 49
    static let itemSpacing: CGFloat = 18

    static func margin(screenWidth: CGFloat) -> CGFloat { screenWidth > 402 ? 20 : 16 }
}

extension EnvironmentValues {
    /// The larger phones keep bars of full height in landscape.
    var hasShortBars: Bool { verticalSizeClass == .compact && horizontalSizeClass == .compact }

    var isPad: Bool { horizontalSizeClass == .regular && verticalSizeClass == .regular }

    var barMargin: CGFloat { BarMetrics.margin(screenWidth: screenSize.width) }

    /// Bars take no fonts or colours from around them, and their text hardly grows with the type size.
    mutating func enterBar() {
        let size = min(max(dynamicTypeSize, .large), .xxLarge)
        textSettings = TextSettings()
        (dynamicTypeSize, lineLimit) = (size, 1)
    }
}
