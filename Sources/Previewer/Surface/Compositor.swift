import CairoRenderer
import Drawing
import X11Window

/// Puts the window's picture together from two layers: the screens' pixels, and over them all that the window draws
/// itself, with holes where the screens show. A scene's frame therefore costs one copy and one blend of what changed.
@MainActor
final class Compositor {
    /// A screen's pixels, and where in the window they go.
    struct Layer {
        var bitmap: Bitmap
        var rect: CGRect
    }

    private let window: DesktopWindow
    private let chromeRasterizer = Rasterizer()
    private let blender = Rasterizer()
    private var chrome: PixelBuffer?

    init(window: DesktopWindow) {
        self.window = window
    }

    /// Redraws the upper layer, and returns what changed in it.
    func setChrome(_ list: DisplayList, scale: CGFloat) -> PixelRect {
        let (width, height) = (window.frameBuffer.width, window.frameBuffer.height)
        if chrome?.width != width || chrome?.height != height {
            chrome = try? PixelBuffer(width: width, height: height)
        }
        return chrome.flatMap { chromeRasterizer.draw(list, scale: scale, into: $0) } ?? .zero
    }

    func present(_ damage: PixelRect, screens: [Layer]) {
        let output = window.frameBuffer
        guard let chrome, (chrome.width, chrome.height) == (output.width, output.height) else { return }
        let area = damage.intersection(chrome.bounds)
        guard !area.isEmpty,
            let target = try? PixelBuffer(
                pixels: output.pixels + area.y * output.bytesPerRow + area.x * 4, width: area.width,
                height: area.height, stride: output.bytesPerRow)
        else { return }
        let layers = screens + [Layer(bitmap: chrome.bitmap(), rect: chrome.bounds.cgRect)]
        let items = layers.map {
            DisplayItem.bitmap($0.bitmap, in: $0.rect.offsetBy(dx: -CGFloat(area.x), dy: -CGFloat(area.y)))
        }
        blender.draw(items, scale: 1, into: target)
        window.present(area.cgRect)
    }
}
