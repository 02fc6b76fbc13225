import SwiftUI

/// A recipe for a picture, in pixels from the bottom left.
public final class CIImage: NSObject, @unchecked Sendable {
    public let extent: CGRect
    /// Given whether pixels are blended where they are scaled.
    let items: (_ isSmooth: Bool) -> DisplayList

    /// Whether colours have been mixed on the way to it. That is done in sRGB here, and on iOS by default in linear light.
    private(set) var isMixed: Bool = false

    func mixed(if condition: Bool = true) -> CIImage {
        let twin = CIImage(extent: extent, items: items)
        twin.isMixed = isMixed || condition
        return twin
    }

    init(extent: CGRect, items: @escaping (Bool) -> DisplayList) { (self.extent, self.items) = (extent, items) }

    public override convenience init() { self.init(extent: .zero) { _ in [] } }

    /// `options` has no effect: every picture is upright and in sRGB.
    public convenience init(cgImage: CGImage, options: [CIImageOption: Any]? = nil) {
        let extent = CGRect(origin: .zero, size: cgImage.picture.size)
        self.init(extent: extent) {
            [.group(.transform(.flipping(extent)), UIKitHost.current.drawImage(cgImage.picture, extent, $0))]
        }
    }

    public convenience init?(image: UIImage, options: [CIImageOption: Any]? = nil) {
        guard let picture = image.cgImage else { return nil }
        self.init(cgImage: picture, options: options)
    }

    public convenience init?(data: Data, options: [CIImageOption: Any]? = nil) {
        guard let image = UIImage(data: data) else { return nil }
        self.init(image: image, options: options)
    }

    public convenience init?(contentsOf url: URL, options: [CIImageOption: Any]? = nil) {
        self.init(data: FileManager.default.contents(atPath: url.path) ?? Data(), options: options)
    }

    public convenience init(color: CIColor) {
        self.init(extent: .infinite) { _ in
            [
                .fill(
                    Path(CGRect(x: -16_384, y: -16_384, width: 32_768, height: 32_768)), .color(color.rgba), FillStyle()
                )
            ]
        }
    }

    public static func empty() -> CIImage { CIImage() }

    /// `highQualityDownsample` has no effect: pictures are always scaled down smoothly.
    public func transformed(by transform: CGAffineTransform, highQualityDownsample: Bool = false) -> CIImage {
        with(.transform(transform), extent: extent.isInfinite ? extent : extent.applying(transform))
    }

    public func cropped(to rect: CGRect) -> CIImage {
        with(.clip(Path(rect), FillStyle()), extent: extent.isInfinite ? rect : extent.intersection(rect))
    }
    public func samplingNearest() -> CIImage {
        CIImage(extent: extent) { [items] _ in items(false) }.mixed(if: isMixed)
    }
    public func composited(over other: CIImage) -> CIImage {
        CIImage(extent: extent.union(other.extent)) { [items] in other.items($0) + items($0) }.mixed(
            if: isMixed || other.isMixed)
    }

    public func applyingGaussianBlur(sigma: Double) -> CIImage {
        with(
            .blur(radius: max(0, sigma), isOpaque: extent.isInfinite),
            extent: extent.isInfinite ? extent : extent.insetBy(dx: -3 * sigma, dy: -3 * sigma)
        ).mixed()
    }

    /// Its edges are not drawn out: a blur of it stays opaque instead.
    public func clampedToExtent() -> CIImage { CIImage(extent: .infinite, items: items).mixed(if: isMixed) }

    public func applyingFilter(_ name: String, parameters: [String: Any] = [:]) -> CIImage {
        CIFilter(name: name, parameters: parameters.merging([kCIInputImageKey: self]) { $1 })?.outputImage ?? .empty()
    }

    func with(_ effect: Effect, extent: CGRect? = nil) -> CIImage {
        CIImage(extent: extent ?? self.extent) { [items] in [.group(effect, items($0))] }.mixed(if: isMixed)
    }

    /// A part of it, from the top left.
    func upright(in rect: CGRect) -> DisplayList { [.group(.transform(.flipping(rect)), items(true))] }

    func bitmap(in rect: CGRect) -> PixelGrid? {
        guard case let rect = rect.integral, !rect.isEmpty, max(rect.width, rect.height) <= 16_384 else { return nil }
        return PixelGrid(drawing: upright(in: rect), width: Int(rect.width), height: Int(rect.height))
    }
}

public enum CIImageOption: Hashable, Sendable { case colorSpace, applyOrientationProperty }

extension CGAffineTransform {
    fileprivate static func flipping(_ rect: CGRect) -> Self {
        Self(a: 1, b: 0, c: 0, d: -1, tx: -rect.minX, ty: rect.maxY)
    }
}

extension UIImage {
    public convenience init(ciImage: CIImage, scale: CGFloat = 1, orientation: Orientation = .up) {
        if let picture = CIContext().createCGImage(ciImage, from: ciImage.extent) {
            self.init(cgImage: picture, scale: scale, orientation: orientation)
        } else {
            self.init()
        }
    }

    /// Every picture here is made of pixels.
    public var ciImage: CIImage? { nil }
}
