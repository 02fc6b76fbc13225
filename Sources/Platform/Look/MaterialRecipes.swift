/// Blur and saturation are from public notes on CoreMaterial's recipes. The tints are estimates from its curves.
package struct MaterialRecipes: Sendable {
    package struct Recipe: Sendable {
        private let blurRadius: CGFloat
        private let saturation: (light: Double, dark: Double)
        private let tint: (light: RGBA, dark: RGBA)

        init(blur: CGFloat, saturation: (Double, Double), light: (UInt32, Double), dark: (UInt32, Double)) {
            (blurRadius, self.saturation) = (blur, saturation)
            tint = (RGBA(hex: light.0, alpha: light.1), RGBA(hex: dark.0, alpha: dark.1))
        }

        /// From the greys that it shows over white and over black.
        init(
            blur: CGFloat, saturation: (Double, Double), lightGreys light: (white: Int, black: Int),
            darkGreys dark: (white: Int, black: Int)
        ) {
            func tint(_ greys: (white: Int, black: Int)) -> RGBA {
                let share = 1 - Double(greys.white - greys.black) / 255
                let grey = Double(greys.black) / 255 / share
                return RGBA(red: grey, green: grey, blue: grey, alpha: share)
            }
            (blurRadius, self.saturation, self.tint) = (blur, saturation, (tint(light), tint(dark)))
        }

        package func paint(isDark: Bool) -> Paint {
            .material(
                blurRadius: blurRadius, saturation: isDark ? saturation.dark : saturation.light,
                tint: isDark ? tint.dark : tint.light)
        }
    }

    package var ultraThin: Recipe = Recipe(
        blur: 22.5, saturation: (1.1, 1.1), light: (0xE4E4E4, 0.39), dark: (0x484848, 0.43))
    package var thin: Recipe = Recipe(
        blur: 30, saturation: (1.35, 1.35), light: (0xEDEDED, 0.6), dark: (0x303030, 0.63))
    package var regular: Recipe = Recipe(
        blur: 30, saturation: (1.5, 1.5), light: (0xF3F3F3, 0.81), dark: (0x262626, 0.8))
    package var thick: Recipe = Recipe(
        blur: 45, saturation: (1.5, 1.5), light: (0xF5F5F5, 0.96), dark: (0x202020, 0.98))
    package var bar: Recipe = Recipe(blur: 22.5, saturation: (1.1, 2), light: (0xF4F4F4, 0.73), dark: (0x191919, 0.73))
}
