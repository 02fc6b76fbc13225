/// Liquid Glass. The greys and saturations are OpenUIKit's measurements of the iOS 26.1 simulator.
package struct GlassRecipes: Sendable {
    package enum Kind: Sendable {
        /// That of the system's bars and their items.
        case bar
        case regular, clear
        /// That of alerts, menus and floating sheets.
        case panel
    }

    // Measured.
    package var blurRadius: CGFloat = 2.25
    package var rimOpacity: Double = 0.37
    package var tintOverBlack: Double = 0.875
    package var shadow: Shadow = Shadow(opacity: 0.075, radius: 10, y: 4)
    package var panelShadow: Shadow = Shadow(opacity: 0.09, radius: 22, y: 8)
    // From the layers of macOS 26.
    package var highlightOpacity: Double = 0.5
    // Estimates.
    package var panelBlurRadius: CGFloat = 14
    package var darkRimShare: Double = 0.4
    /// Of a dark line around the rim.
    package var edgeOpacity: Double = 0

    /// - Parameter side: The shorter side of the glass.
    package func lens(_ kind: Kind, isDark: Bool, side: CGFloat) -> Lens {
        let (saturation, black, white): (Double, Double, Double) =
            switch (kind, isDark) {
            case (.bar, false): (5.65, 220, 253)
            case (.regular, false): (2, 175, 251)
            case (.panel, false): (2, 180, 254)
            case (.panel, true): (2, 19, 100)
            case (.bar, true), (.regular, true): (2.2, 24, 91)
            case (.clear, _): (1, 19, 255)
            }
        // The blur grows to three times itself between sides of 48 and 160.
        let growth = 1 + 2 * min(max((side - 48) / 112, 0), 1)
        var lens = Lens(
            blurRadius: kind == .panel ? panelBlurRadius : blurRadius * growth, saturation: saturation,
            overBlack: black / 255, overWhite: white / 255)
        lens.refraction = CGSize(width: min(side / 4, 20), height: min(0.8 * side, 60))
        return lens
    }
}
