/// Navigation bars, toolbars, search fields and tab bars.
package struct BarMetrics: Sendable {
    // Measured.

    package var height: CGFloat = 44
    package var largeTitleHeight: CGFloat = 52
    package var largeTitleBottomPadding: CGFloat = 7.67
    package var tabBarHeight: CGFloat = 49
    package var tabIconBoxHeight: CGFloat = 37
    package var tabTitleBottom: CGFloat = 47.67
    /// Its dark form is an estimate.
    package var keyboardBarColor: ColorSource = .shade(0xF9F9F9, 0x323232)

    // From Flutter's Cupertino constants.

    package var margin: CGFloat = 16

    // Estimates.

    /// On screens of more than 402 points.
    package var wideMargin: CGFloat = 20
    package var heightOnPad: CGFloat = 50
    package var heightInSheet: CGFloat = 56
    /// On a phone that lies on its side.
    package var shortHeight: CGFloat = 32
    package var itemSpacing: CGFloat = 18
    package var searchHeight: CGFloat = 52
    package var searchFieldHeight: CGFloat = 36
    package var searchFieldCornerRadius: CGFloat = 10
    package var searchScopesHeight: CGFloat = 44
    package var tabIconSize: (stacked: CGFloat, inline: CGFloat) = (18, 14)
    package var tabTitleSize: (stacked: CGFloat, inline: CGFloat) = (10, 13)
    package var unselectedTabWhite: Double = 0.57
    package var badgeHeight: CGFloat = 18
    package var dotOpacityOnPlate: Double = 0.3
    package var pageDot: (side: CGFloat, spacing: CGFloat, plateHeight: CGFloat) = (7.67, 10, 25.67)
    /// The share of the width by which the page beneath moves.
    package var pushParallax: CGFloat = 0.3

    package func margin(screenWidth: CGFloat) -> CGFloat { screenWidth > 402 ? wideMargin : margin }
}
