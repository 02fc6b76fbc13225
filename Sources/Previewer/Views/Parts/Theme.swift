import SwiftUI

/// The window's own look. It stays dark and grey, so that the scene is the only thing with colour.
enum Theme {
    static let backdropHex: UInt32 = 0x17181C
    static let panel = color(0x222329)
    static let raised = color(0x31333B)
    static let line = color(0x3A3C45)
    static let text = color(0xE9EAEE)
    static let faintText = color(0x9A9DA9)
    static let accent = color(0x62A8FF)
    static let success = color(0x4CCB78)
    static let warning = color(0xFFB340)
    static let error = color(0xFF6B63)

    static let body: Font = .system(size: 13)
    static let strong: Font = .system(size: 13, weight: .semibold)
    static let small: Font = .system(size: 12)
    static let heading: Font = .system(size: 10, weight: .semibold)

    static func color(_ hex: UInt32) -> Color {
        let rgb = RGBA(hex: hex)
        return Color(red: rgb.red, green: rgb.green, blue: rgb.blue)
    }
}
