/// A colour in sRGB, not premultiplied, with components from 0 to 1.
package struct RGBA: Hashable, Codable, Sendable {
    package var red: Double
    package var green: Double
    package var blue: Double
    package var alpha: Double

    package static let black: RGBA = RGBA(hex: 0x000000)
    package static let white: RGBA = RGBA(hex: 0xFFFFFF)
    package static let clear: RGBA = RGBA(hex: 0x000000, alpha: 0)

    package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
        (self.red, self.green, self.blue, self.alpha) = (red, green, blue, alpha)
    }

    package init(hex: UInt32, alpha: Double = 1) {
        self.init(
            red: Double(hex >> 16 & 0xFF) / 255, green: Double(hex >> 8 & 0xFF) / 255, blue: Double(hex & 0xFF) / 255,
            alpha: alpha)
    }
}
