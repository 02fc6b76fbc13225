/// The keys. The keyboard's height is the device's, and its dark colours are estimates.
package struct KeyboardMetrics: Sendable {
    // Measured.

    package var backdrop: ColorSource = .shade(0xD1D4DA, 0x2B2B2D)
    package var letterKey: ColorSource = .shade(0xFFFFFF, 0x6B6B6D)
    package var functionKey: ColorSource = .shade(0xABB1BC, 0x464648)
    package var keyShadow: ColorSource = .shade(0x888A8E, 0x101011)
    package var keyCornerRadius: CGFloat = 5
    package var cornerRadius: CGFloat = 0
    package var keyGap: CGFloat = 6
    package var rowGap: CGFloat = 12
    package var bottomStripHeight: CGFloat = 79

    // Estimates.

    package var stripIcons: ColorSource = .shade(0x50555C, 0xE6E6E8)

    // From thread 48088 of Apple's developer forums.

    /// Of a critically damped spring, from a mass of 3 and a stiffness of 1000.
    package var slideFrequency: Double = (1000.0 / 3).squareRoot()
}
