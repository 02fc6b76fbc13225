/// Sheets and popovers.
package struct SheetMetrics: Sendable {
    // Measured.

    /// How much of the screen behind shows above a large sheet.
    package var peek: CGFloat = 10
    package var mediumFraction: CGFloat = 0.56
    /// How far a sheet below its greatest height floats from the edges of the screen.
    package var floatingMargin: CGFloat = 0

    // Estimates.

    package var cornerRadius: CGFloat = 10
    package var sizeOnPad: CGSize = CGSize(width: 540, height: 620)
    package var grabber: CGSize = CGSize(width: 36, height: 5)
    package var dimming: (light: Double, dark: Double) = (0.12, 0.29)
    package var popoverArrow: CGSize = CGSize(width: 28, height: 13)
    package var popoverCornerRadius: CGFloat = 13
    package var popoverColor: ColorSource = .shade(0xFBFBFB, 0x262626)
    package var popoverShadow: Shadow = Shadow(opacity: 0.2, radius: 30, y: 0)

    /// Where a large sheet starts, under a top inset.
    package func top(under inset: CGFloat) -> CGFloat { max(inset, 30) + peek }

    /// An estimate, for a sheet that does not dim its page.
    package var shadow: Shadow = Shadow(opacity: 0.15, radius: 8, y: 0)
}
