/// Switches, sliders, steppers, indicators and boxes.
package struct ControlMetrics: Sendable {
    // Measured.

    package var switchSize: CGSize = CGSize(width: 51, height: 31)
    package var switchWidthInLayout: CGFloat = 49
    package var thumbSize: CGSize = CGSize(width: 27, height: 27)
    package var sliderHeight: CGFloat = 31
    package var sliderTrackHeight: CGFloat = 4
    package var stepperHalf: CGSize = CGSize(width: 47, height: 32)
    package var stepperCornerRadius: CGFloat = 8
    package var dividerHeight: CGFloat = 18
    /// That of a `Divider`, which did not grow paler with the separators of iOS 26.
    package var dividerColor: ColorSource = .adaptive(
        light: .fixed(RGBA(hex: 0x3C3C43, alpha: 0.29)), dark: .fixed(RGBA(hex: 0x545458, alpha: 0.6)))

    // From Flutter's Cupertino constants.

    package var spinnerSide: CGFloat = 20

    // Estimates.

    package var otherSpinnerSides: (mini: CGFloat, small: CGFloat, large: CGFloat) = (10, 14, 37)
    /// Of the darkest spoke, what each older one loses, and of the palest.
    package var spokeOpacity: (first: Double, step: Double, least: Double) = (0.95, 0.16, 0.3)
    package var thumbShadows: (near: Shadow, far: Shadow) = (
        Shadow(opacity: 0.06, radius: 0.5, y: 0.5), Shadow(opacity: 0.15, radius: 4, y: 3)
    )
    package var stepperSign: CGSize = CGSize(width: 14, height: 1.67)
    package var progressHeight: CGFloat = 4
    package var gaugeHeight: CGFloat = 16
    package var boxCornerRadius: CGFloat = 8
    package var disclosureChevron: CGSize = CGSize(width: 7, height: 12)
    /// How far a control reaches into its row's padding, so that a row of the least height holds it.
    package var rowOverhang: CGFloat = 7
    /// For an image that asks for no better interpolation.
    package var pictureSampling: Bitmap.Sampling = .averaging
    package var unavailable: UnavailableMetrics = UnavailableMetrics()
    package var scrollIndicator: (width: CGFloat, leastLength: CGFloat, inset: CGFloat, opacity: Double) = (
        3, 36, 3, 0.35
    )
}
