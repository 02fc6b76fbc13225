/// A picture measured in pixels.
public final class CGImage: Sendable {
    /// The same picture, with one point to a pixel.
    package let picture: UIImage

    package init(_ picture: UIImage) {
        self.picture = picture
    }

    public var width: Int { Int(picture.size.width.rounded()) }
    public var height: Int { Int(picture.size.height.rounded()) }

    public var bitsPerComponent: Int { 8 }
    public var bitsPerPixel: Int { 32 }
    public var bytesPerRow: Int { width * 4 }
    public var alphaInfo: CGImageAlphaInfo { .premultipliedLast }
    public var bitmapInfo: CGBitmapInfo { CGBitmapInfo(rawValue: alphaInfo.rawValue) }
    public var colorSpace: CGColorSpace? { CGColorSpaceCreateDeviceRGB() }

    public func cropping(to rect: CGRect) -> CGImage? {
        let bounds = CGRect(origin: .zero, size: picture.size)
        let part = rect.integral.intersection(bounds)
        guard !part.isEmpty else { return nil }
        let items = UIKitHost.current.drawImage(picture, bounds.offsetBy(dx: -part.minX, dy: -part.minY), false)
        return UIImage(drawing: items, size: part.size, scale: 1).map(CGImage.init)
    }
}

extension UIImage {
    public convenience init(cgImage: CGImage, scale: CGFloat = 1, orientation: Orientation = .up) {
        if orientation != .up { Fidelity.ignore("an image's orientation", lasts: true) }
        let (pixels, scale) = (cgImage.picture.size, scale > 0 ? scale : 1)
        self.init(
            source: cgImage.picture.source, size: CGSize(width: pixels.width / scale, height: pixels.height / scale),
            scale: scale)
    }

    /// It has no effect: a picture is decoded when it is first drawn.
    public func preparingForDisplay() -> UIImage? { self }

    public func byPreparingForDisplay() async -> UIImage? { preparingForDisplay() }

    public var cgImage: CGImage? {
        let bounds = CGRect(x: 0, y: 0, width: size.width * scale, height: size.height * scale)
        if case .data = source, tint == nil { return CGImage(UIImage(source: source, size: bounds.size)) }
        guard source != .empty else { return nil }
        return UIImage(drawing: UIKitHost.current.drawImage(self, bounds, true), size: bounds.size, scale: 1).map(
            CGImage.init)
    }
}
