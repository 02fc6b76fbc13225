/// The floating bars of iOS 26 and later.
package struct GlassBarMetrics: Sendable {
    // Measured by OpenUIKit and swiftui-web.
    package var itemHeight: CGFloat = 44
    package var bottomItemHeight: CGFloat = 48
    package var itemGap: CGFloat = 12
    package var textPadding: CGFloat = 16
    /// Symbols that share a capsule: the least width of each, the gap between two, and what is left at each end.
    package var symbols: (width: CGFloat, gap: CGFloat, end: CGFloat) = (36, 16, 4)
    package var leastTop: CGFloat = 10
    package var tabBar: (height: CGFloat, bottom: CGFloat, tabWidth: CGFloat, padding: CGFloat) = (62, 21, 86, 8)
    package var tabCenters: (icon: CGFloat, title: CGFloat) = (24, 45)
    package var tabSelection: ColorSource = .adaptive(
        light: .fixed(RGBA(hex: 0, alpha: 0.07)), dark: .fixed(RGBA(hex: 0xFFFFFF, alpha: 0.13)))
    package var tabInk: ColorSource = .shade(0x191919, 0xF3F3F3)
    /// From the sides and the bottom of the screen to the search field.
    package var searchMargin: CGFloat = 28
    package var activeSearchMargin: CGFloat = 12
    package var edgeBlurRadius: CGFloat = 1.85
    /// The wash under a bar: how strong it is at each distance beyond the bar's inner edge.
    package var edgeWash: [(distance: CGFloat, opacity: Double)] = [(-40, 0.82), (0, 0.1), (8, 0)]
    // Estimates.
    package var topInSheet: CGFloat = 16
    /// Between the tab bar, its accessory and a tab that stands apart.
    package var tabGap: CGFloat = 8
    package var subtitleHeight: CGFloat = 14
    package var hardEdgeOpacity: Double = 0.9
}
