import CairoRenderer
import SwiftUI

/// The icon for the task bar, as in `assets/desktop`. Drawing it is far quicker than loading an SVG library at launch.
enum AppIcon {
    static let side = 64

    /// Rows of 0xAARRGGBB.
    static var pixels: [UInt32]? {
        func box(_ rect: CGRect, radius: CGFloat, _ paint: Paint) -> DisplayItem {
            .fill(Path(roundedRect: rect, cornerRadius: radius), paint, FillStyle())
        }
        let dark = Paint.color(RGBA(hex: 0x202127))
        let screen = Paint.gradient(
            [Paint.Stop(color: RGBA(hex: 0x6E6CF5), location: 0), Paint.Stop(color: RGBA(hex: 0x2EC5D9), location: 1)],
            .linear(start: CGPoint(x: 0, y: 16), end: CGPoint(x: 0, y: 112)))
        let guides = Path { path in
            for y in [35, 96] { path.addLines([CGPoint(x: 20, y: y), CGPoint(x: 108, y: y)]) }
        }
        let items = [
            box(CGRect(x: 6, y: 6, width: 116, height: 116), radius: 26, dark),
            box(CGRect(x: 36, y: 14, width: 56, height: 100), radius: 14, .color(RGBA(hex: 0xF2F2F7))),
            box(CGRect(x: 39, y: 17, width: 50, height: 94), radius: 11, screen),
            box(CGRect(x: 56, y: 22, width: 16, height: 5), radius: 2.5, dark),
            box(CGRect(x: 47, y: 50, width: 34, height: 28), radius: 6, .color(.white)),
            .stroke(guides, .color(RGBA(hex: 0xFF9F0A)), StrokeStyle(lineWidth: 3, lineCap: .round, dash: [5, 6.85])),
        ]
        let picture = try? Rasterizer.picture(
            of: items, size: CGSize(width: 128, height: 128), scale: CGFloat(side) / 128)
        return picture.map { picture in (0..<side * side).map { picture[$0 % side, $0 / side] } }
    }
}
