/// `ContentUnavailableView`. The defaults are estimates.
package struct UnavailableMetrics: Sendable {
    package var iconSize: CGFloat = 48
    package var iconGap: CGFloat = 16
    package var descriptionPadding: (top: CGFloat, bottom: CGFloat) = (4, 0)
    package var actionsGap: CGFloat = 16
    package var padding: (top: CGFloat, side: CGFloat, bottom: CGFloat) = (16, 32, 16)
    /// Whether a real picture gave the places of an icon, a title and a description. The icon then follows the type size.
    package var isMeasured: Bool = false
}
